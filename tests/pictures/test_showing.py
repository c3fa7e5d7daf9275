"""“Show to the table”."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.notes import page_create, page_delete, page_update
from campaigns.actions.sessions import scene_set, session_end, session_start
from campaigns.events.batches import Batch
from campaigns.events.kinds import EVENT_KINDS
from rolls.access.visibility import onlooker
from tests.api.calls import Caller
from tests.pictures.support import add
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.html import soup, text
from tests.support.rolling import roll, side
from wiki.actions.pictures import picture_delete
from wiki.actions.showings import page_show, picture_show
from wiki.models import Showing


@pytest.fixture
def mill(d100):
    return page_create(actor=d100.gm, title="Mill", body=f"It creaks.\n\n{add(d100.gm).markdown()}")


def in_the_log(cast, viewer):
    table = soup(client_of(viewer).get(cast.url("table")))
    return [heading.text for heading in table.select(".showing h3")]


def display(cast):
    return soup(client_of(cast.gm).get(cast.url("table_display")))


def on_display(cast):
    return " ".join(display(cast).select_one("#shown").text.split())


def last_frame(viewer):
    event = viewer.campaign.events.latest("id")
    assert event.reaches(viewer)
    return EVENT_KINDS[event.kind].html(Batch(viewer.campaign, [event]), event, viewer)


def test_a_page_is_in_the_log_on_the_display_and_in_the_record(d100, mill):
    gm, session = client_of(d100.gm), session_start(actor=d100.gm)
    assert "open it" not in gm.get(d100.url("page_show", mill.id)).text.lower()
    gm.post(d100.url("page_show", mill.id), {"to": "everyone"})

    assert in_the_log(d100, d100.spectator) == ["Mill"]
    assert on_display(d100) == "Mill It creaks."
    assert display(d100).select("#shown img")
    assert not display(d100).select("#shown a, .showing a, .showing button")
    assert soup(gm.get(d100.url("session_record", session.id))).select(".showing img")
    assert b"**gm** shows: Mill\n" in body(gm.get(d100.url("session_record_md", session.id)))
    assert [each["title"] for each in Caller(d100.player).results("log/?q=MILL")] == ["Mill"]


def test_the_display_fetches_no_card_as_its_gm(d100):
    hidden = roll(d100.gm, side(d100.guard), audience="gm")
    page = page_create(actor=d100.gm, title="Mill", body=hidden.get_absolute_url())
    page_show(actor=d100.gm, note_id=page.id)
    assert not display(d100).select("#shown [hx-get]")


def test_a_closed_page_is_opened_only_by_a_form_that_said_so(d100, mill):
    gm, address = client_of(d100.gm), d100.url("page_show", mill.id)
    page_update(actor=d100.gm, note_id=mill.id, readers=[d100.other_player.id])

    stale = gm.post(address, {"to": d100.player.id})
    assert (stale.status_code, Showing.objects.count()) == (400, 0)
    assert "lets those whom you choose read it" in text(stale, ".notice.warning")
    assert gm.post(address, {"to": "", "open_page": "on"}).status_code == 400
    gm.post(address, {"to": d100.player.id, "open_page": "on"})
    mill.refresh_from_db()
    assert set(mill.readers) == {d100.player.id, d100.other_player.id}
    assert (in_the_log(d100, d100.player), in_the_log(d100, d100.other_player)) == (["Mill"], [])

    gm.post(address, {"to": "everyone", "open_page": "on"})
    mill.refresh_from_db()
    assert not mill.is_restricted


def test_the_display_has_one_at_a_time_until_the_scene_ends(d100, mill):
    gm = client_of(d100.gm)
    session = session_start(actor=d100.gm)
    first = page_show(actor=d100.gm, note_id=mill.id)
    gm.post(d100.url("picture_show", add(d100.gm).id), {"to": "everyone", "caption": "The key"})
    page_show(actor=d100.gm, note_id=mill.id, to=d100.player.id)
    assert on_display(d100) == "The key"
    for clear in (
        lambda: gm.post(d100.url("showing_put_away", first.id)),
        lambda: scene_set(actor=d100.gm, scene="The road"),
        lambda: session_end(actor=d100.gm, session_id=session.id),
    ):
        gm.post(d100.url("showing_put_up", first.id))
        assert on_display(d100) == "Mill It creaks."
        clear()
        assert on_display(d100) == ""
    gm.post(d100.url("showing_take_back", first.id))
    assert in_the_log(d100, d100.spectator) == ["The key"]


def test_open_tables_follow_a_rename(d100, mill):
    page_show(actor=d100.gm, note_id=mill.id)
    page_update(actor=d100.gm, note_id=mill.id, title="Ruin")
    d100.campaign.refresh_from_db()
    assert "Ruin" in last_frame(d100.player)
    assert "<h2>Ruin</h2>" in last_frame(onlooker(d100.campaign))


@pytest.mark.parametrize("how", ["closed", "deleted", "picture deleted"])
def test_what_is_closed_or_deleted_leaves_open_tables(d100, mill, how):
    if how == "picture deleted":
        showing = picture_show(actor=d100.gm, picture_id=add(d100.gm).id)
        picture_delete(actor=d100.gm, picture_id=showing.picture_id)
    else:
        showing = page_show(actor=d100.gm, note_id=mill.id)
        if how == "closed":
            page_update(actor=d100.gm, note_id=mill.id, readers=[d100.player.id])
        else:
            page_delete(actor=d100.gm, note_id=mill.id)
    d100.campaign.refresh_from_db()
    frame = last_frame(onlooker(d100.campaign))
    assert f'id="showing-{showing.id}" data-gone' in frame
    assert "hidden" in frame
    assert in_the_log(d100, d100.player) == []


def test_more_showings_take_no_more_queries(d100, mill):
    player = client_of(d100.player)

    def queries():
        page_show(actor=d100.gm, note_id=mill.id)
        picture_show(actor=d100.gm, picture_id=add(d100.gm).id, to=d100.player.id)
        with CaptureQueriesContext(connection) as made:
            player.get(d100.url("table"))
        return len(made)

    assert queries() == queries() == queries()


def test_the_api(d100, mill):
    gm, player, to = Caller(d100.gm), Caller(d100.player), str(d100.player.id)
    page_update(actor=d100.gm, note_id=mill.id, for_gms=True)
    show_page = f"pages/{mill.id}/show/"
    assert gm.refused("POST", show_page, {}) == ("open_page", "invalid")
    assert gm.refused("POST", show_page, {"to": str(d100.gm.id)}) == ("to", "invalid")
    shown = gm("POST", show_page, {"to": to, "open_page": True}, 201)
    path = f"showings/{shown['id']}/"
    assert player("GET", path) == shown
    assert (shown["to"], shown["page"], shown["picture"]["width"]) == (to, str(mill.id), 40)
    assert gm.refused("PATCH", path, {"is_on_display": True}) == ("is_on_display", "invalid")
    player("DELETE", path, status=403)
    gm("DELETE", path, status=204)

    shown = gm("POST", f"pictures/{shown['picture']['id']}/show/", {"caption": "Map"}, 201)
    assert (shown["to"], shown["title"], shown["is_on_display"]) == (None, "Map", True)
    gm("PATCH", f"showings/{shown['id']}/", {"is_on_display": False})
    assert [(each["kind"], each["is_on_display"]) for each in player.results("log/")] == [
        ("showing", False)
    ]


def test_the_log_holds_only_so_many(d100, mill, monkeypatch):
    monkeypatch.setattr("wiki.actions.showings.MOST_SHOWINGS", 1)
    page_show(actor=d100.gm, note_id=mill.id)
    answer = client_of(d100.gm).post(d100.url("page_show", mill.id), {"to": "everyone"})
    assert "at most 1 pages and pictures" in text(answer, ".errorlist")
