"""What pages show beside the things themselves: previews, counts, faces and offers."""

from campaigns.actions.invitations import invite_create, invite_revoke
from campaigns.actions.notes import page_create
from campaigns.actions.portraits import portrait_set
from campaigns.actions.sessions import scene_set, session_start
from tests.api.calls import Caller, roll_body
from tests.editor.support import LANTERN_STREET
from tests.pictures.support import add
from tests.support.cast import make_cast, picture
from tests.support.rolling import roll, side


def test_each_listed_game_starts_a_campaign(outsider):
    api = Caller(outsider)
    games = api.results("games/")
    assert {"d100", "2d10", "d20"} < {game["key"] for game in games}
    assert all(game["name"] and game["summary"] for game in games)
    api("POST", "campaigns/", {"name": "New", "system": games[-1]["key"]}, 201)


def test_an_invitation_is_read_before_it_is_accepted(d100, outsider):
    invitation, guest = invite_create(actor=d100.gm), Caller(outsider)
    path = f"/invitations/{invitation.code}/"
    assert guest("GET", path) == {
        "campaign_name": "The Long Dark",
        "invited_by": "gm",
        "role": "player",
        "claims": None,
        "is_member": False,
    }
    assert Caller(d100.player)("GET", path)["is_member"]
    Caller(d100.player, campaign_id=d100.campaign.id).refused("GET", path, status=403)

    invite_revoke(actor=d100.gm, invitation_id=invitation.id)
    assert guest.refused("GET", path) == (None, "closed")


def test_reading_unknown_invitations_counts_as_guessing(outsider):
    guest = Caller(outsider)
    statuses = [guest.send("GET", f"invitations/guess-{n}/").status_code for n in range(11)]
    assert statuses == [404] * 10 + [429]


def test_a_note_is_drawn_for_its_reader(d100):
    lair = page_create(actor=d100.gm, title="Lair", for_gms=True)
    body = "To the **[[Lair]]** <script>\n\n::: secret\nA trap\n:::"
    road = page_create(actor=d100.gm, title="Road", body=body)
    gm, player = Caller(d100.gm), Caller(d100.player)

    def secrets_in(answer):
        assert "<strong>" in answer["html"]
        assert "<script>" not in answer["html"]
        return lair.get_absolute_url() in answer["html"], "A trap" in answer["html"]

    assert secrets_in(gm("GET", f"notes/{road.id}/html/")) == (True, True)
    assert secrets_in(player("GET", f"notes/{road.id}/html/")) == (False, False)
    player.refused("GET", f"notes/{lair.id}/html/", status=404)
    assert secrets_in(gm("POST", "notes/preview/", {"body": body})) == (True, True)
    as_a_player = {"body": body, "as_a_player": True}
    assert secrets_in(gm("POST", "notes/preview/", as_a_player)) == (False, False)
    Caller(d100.spectator).refused("POST", "notes/preview/", as_a_player, 403)


def test_shelves_and_suggestions_know_only_what_their_reader_does(d100):
    page_create(actor=d100.gm, title="Mill", category="Place", tags=["north"])
    page_create(actor=d100.gm, title="Mine", category="place", tags=["doom"], for_gms=True)
    gm, player = Caller(d100.gm), Caller(d100.player)
    assert gm("GET", "pages/shelves/")["categories"] == [{"name": "Place", "pages": 2}]
    assert player("GET", "pages/shelves/") == {
        "categories": [{"name": "Place", "pages": 1}],
        "tags": [{"name": "north", "pages": 1}],
    }
    assert len(gm.results("links/suggestions/?q=mi")) == 2
    assert player.results("links/suggestions/?q=mi") == [
        {"label": "Mill", "kind": "Place", "insert": "[[Mill]]"}
    ]


def test_showings_are_listed_for_those_who_were_shown_them(d100):
    gm, path = Caller(d100.gm), f"pictures/{add(d100.gm).id}/show/"
    for_all = gm("POST", path, {"caption": "Map"}, 201)
    for_one = gm("POST", path, {"caption": "Clue", "to": str(d100.player.id)}, 201)
    assert Caller(d100.player).results("showings/") == [for_one, for_all]
    assert Caller(d100.other_player).results("showings/") == [for_all]
    assert gm.results("showings/?on_display=true") == [for_all]


def test_a_gm_sees_where_a_picture_is_used_and_the_room_that_is_left(d100):
    gm, drawing = Caller(d100.gm), add(d100.gm)
    page_create(actor=d100.gm, title="Gallery", body=drawing.markdown())
    assert [each["title"] for each in gm.results(f"pictures/{drawing.id}/places/")] == ["Gallery"]
    assert gm("GET", "pictures/room/") == {"pictures": 1, "taken": drawing.size, "most": 2**30}
    for path in f"pictures/{drawing.id}/places/", "pictures/room/":
        Caller(d100.player).refused("GET", path, status=403)


def test_an_npcs_face_is_seen_once_it_fights_or_speaks_openly(d100):
    portrait_set(actor=d100.gm, character_id=d100.guard.id, picture=picture())
    gm, player, guard = Caller(d100.gm), Caller(d100.player), str(d100.guard.id)
    fight = gm("POST", "fight/", {"entries": [{"character": guard, "hidden": True}]}, 201)
    entry = f"fight/entries/{fight['entries'][0]['id']}/"

    def faces():
        paths = f"{entry}portrait/", f"speakers/{guard}/portrait/"
        return [player.send("GET", path)["Content-Type"] == "image/webp" for path in paths]

    assert faces() == [False, False]
    gm("PATCH", entry, {"hidden": False})
    assert faces() == [True, False]
    gm("POST", "posts/", {"text": "Halt!", "character": guard}, 201)
    assert faces() == [True, True]


def test_a_table_is_previewed_and_not_stored(d100):
    gm = Caller(d100.gm)
    weather = gm("POST", "tables/", {"name": "Weather", "text": "Rain\nSun"}, 201)
    preview = gm("POST", "tables/preview/", {"text": "1-3 Calm\n4-6 [[weather]]"})
    assert preview["rows"][1] == {"low": 4, "high": 6, "text": "[[Weather]]"}
    assert (preview["die"], len(gm.results("tables/"))) == ("d6", 1)

    circle = {"text": "Fog\n[[Weather]]", "table": weather["id"]}
    assert gm.refused("POST", "tables/preview/", circle)[0] == "text"
    Caller(d100.player).refused("POST", "tables/preview/", {"text": "Rain\nSun"}, 403)


def test_a_rulebook_is_checked_and_not_saved(db):
    cast = make_cast("rulebook", rulebook=LANTERN_STREET)
    gm, renamed = Caller(cast.gm), {"text": LANTERN_STREET.replace("Lantern", "Birch")}
    assert "Birch" in " ".join(gm("POST", "rulebook/preview/", renamed)["changes"])
    assert gm.refused("POST", "rulebook/preview/", {"text": "[game"}) == ("text", "mistake")
    assert gm("GET", "rulebook/")["version"] == 1
    Caller(cast.player).refused("POST", "rulebook/preview/", renamed, 403)


def test_an_answers_odds_count_its_modifiers_and_leave_it_open(d100):
    asked = Caller(d100.gm)("POST", "requests/", roll_body(d100, opposed=False), 201)
    player = Caller(d100.player, read_only=True)
    path = f"requests/{asked['id']}/sides/{asked['sides'][0]['id']}/odds/"
    (shown,) = player("GET", f"requests/{asked['id']}/")["sides"]
    assert player("POST", path, {})["results"] == [shown["odds"]]

    (helped,) = player("POST", path, {"modifiers": [{"label": "Rope", "value": 20}]})["results"]
    assert helped["chances"] != shown["odds"]["chances"]
    assert player("GET", f"requests/{asked['id']}/")["sides"] == [shown]
    Caller(d100.other_player).refused("POST", path, {}, 403)


def test_a_recaps_outline_has_only_what_everyone_saw(d100):
    session = session_start(actor=d100.gm)
    for scene, audience in ("The gate", "everyone"), ("The plot", "gm"):
        scene_set(actor=d100.gm, scene=scene)
        roll(d100.gm, side("Someone", 60, dice=[50]), audience=audience)
    outline = Caller(d100.gm)("GET", f"sessions/{session.id}/recap/outline/")["body"]
    assert ("## The gate" in outline, "plot" in outline) == (True, False)
