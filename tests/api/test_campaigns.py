from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions.notes import page_create
from tests.api.calls import Caller
from tests.support.cast import make_cast


def test_settings_scene_and_archiving(two_d10):
    gm = Caller(two_d10.gm)
    Caller(two_d10.player)("PATCH", "", {"name": "Mine"}, 403)
    changed = gm("PATCH", "", {"name": "Neon", "luck_enabled": False})
    assert (changed["name"], changed["luck_enabled"]) == ("Neon", False)
    assert gm("PUT", "scene/", {"scene": "The docks"})["scene"] == "The docks"
    assert gm("POST", "archive/")["archived_at"]
    gm("PUT", "scene/", {"scene": ""}, 403)
    assert gm("POST", "unarchive/")["archived_at"] is None


def test_a_deleted_campaign_can_be_found_and_restored(d100):
    gm = Caller(d100.gm)
    assert gm.refused("POST", "delete/", {"name": "Another"})[0] == "name"
    gm("POST", "delete/", {"name": "The Long Dark"}, 204)
    assert gm.results("/campaigns/") == []
    assert [each["name"] for each in gm.results("/campaigns/?deleted=true")] == ["The Long Dark"]
    Caller(d100.player)("POST", "restore/", status=404)
    assert gm("POST", "restore/")["deleted_at"] is None


def test_members_change_role_leave_and_are_removed(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    other = f"members/{d100.other_player.id}/"
    assert gm("PATCH", other, {"role": "spectator"}) == player("GET", other)
    assert player("GET", other)["role"] == "spectator"
    player("DELETE", other, status=403)
    gm("DELETE", other, status=204)
    player("POST", "leave/", status=204)
    assert gm.refused("POST", "leave/") == (None, "invalid")
    assert [member["name"] for member in gm.results("members/")] == ["gm", "spectator"]


def test_invitations_are_for_gms_and_can_be_revoked(d100, outsider):
    gm = Caller(d100.gm)
    invitation = gm("POST", "invitations/", {"role": "spectator", "max_uses": 1}, 201)
    assert invitation["code"] in invitation["link"]
    assert gm.results("invitations/") == [invitation]
    Caller(d100.player)("GET", "invitations/", status=403)
    gm("DELETE", f"invitations/{invitation['id']}/", status=204)
    Caller(outsider)("POST", f"invitations/{invitation['code']}/accept/", status=400)


def test_sessions_are_planned_answered_played_and_called_off(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    plan = {"planned_for": (timezone.now() + timedelta(days=2)).isoformat(), "count": 2}
    first, second = (
        f"sessions/{each['id']}/" for each in gm("POST", "sessions/", plan, 201)["results"]
    )
    mine = player("POST", f"{first}replies/", {"answer": "maybe"})
    assert gm.results(f"{first}replies/") == [{"member": str(d100.gm.id), "answer": "yes"}, mine]
    assert gm("PATCH", first, {"title": "The gate"})["title"] == "The gate"
    assert gm("POST", f"{second}cancel/")["cancelled_at"]
    assert gm("POST", f"{second}restore/")["cancelled_at"] is None
    assert gm("POST", f"{first}start/")["id"] == player("GET", "")["live_session"]
    assert gm("POST", f"{first}end/") == player("GET", first)
    assert gm("POST", "sessions/start/", {"title": "Encore"}, 201)["number"] == 2
    assert [session["number"] for session in player.results("sessions/")] == [None, 2, 1]


def test_a_page_is_written_found_and_not_overwritten_unknowingly(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    page = player("POST", "pages/", {"title": "Lore", "body": "    The café\n"}, 201)
    path = f"pages/{page['id']}/"
    assert page["body"] == "    The café\n"
    assert gm.results("notes/?q=CAFE") == gm.results("pages/") == [gm("GET", path)] == [page]
    gm("PATCH", path, {"body": "Burnt down", "revision": 1})
    stale = {"body": "Still open", "revision": 1}
    assert player.refused("PATCH", path, stale, 409) == ("revision", "conflict")
    gm("DELETE", path, status=204)


def test_gm_notes_stay_with_the_gms(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    session, vex = (
        f"sessions/{gm('POST', 'sessions/start/', {}, 201)['id']}/",
        f"characters/{d100.vex.id}/",
    )
    unwritten = player("GET", f"{session}recap/")
    assert (unwritten["id"], unwritten["updated_at"], unwritten["revision"]) == (None, None, 0)
    for path in (f"{session}recap/", f"{vex}background/"):
        assert player("PUT", path, {"body": "Open"}) == gm("GET", path)
    secret_page = gm("POST", "pages/", {"title": "Twist", "for_gms": True}, 201)
    player("GET", f"pages/{secret_page['id']}/", status=404)
    for path, status in [
        (f"{session}preparation/", 403),
        (f"{vex}gm-notes/", 403),
        (f"characters/{d100.guard.id}/background/", 404),
    ]:
        assert gm("PUT", path, {"body": "Secret"}) == gm("GET", path)
        player("GET", path, status=status)
        player("PUT", path, {"body": "Mine"}, status)
    assert [note["body"] for note in player.results("notes/")] == ["Open", "Open"]


@pytest.mark.parametrize(
    "path", ["/campaigns/", "members/", "characters/", "saved-tests/", "pages/", "notes/"]
)
def test_following_next_gives_every_row_once(two_d10, path):
    make_cast("d100")
    for _ in range(3):
        page_create(actor=two_d10.gm, title="Same")
        two_d10.campaign.characters.create(name="Vex")
    gm = Caller(two_d10.gm)
    gm("PUT", f"saved-tests/{gm.results('saved-tests/')[-1]['id']}/pin/")
    pages = [gm("GET", f"{path}?limit=1")]
    while address := pages[-1]["next"]:
        pages.append(gm.client.get(address).json())
    assert len(pages) > 1
    assert [row for page in pages for row in page["results"]] == gm.results(path)
