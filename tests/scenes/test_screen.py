from datetime import timedelta
from functools import partial

from django.utils import timezone

from campaigns.actions.characters import character_delete, character_update
from campaigns.actions.lists import counter_create
from campaigns.actions.notes import note_write
from campaigns.actions.plans import session_plan
from campaigns.actions.sessions import session_start
from tests.support.cast import client_of
from tests.support.html import soup, text

IN_THE_DRAWER = {"HX-Request": "true"}


def test_only_a_gms_table_has_the_screen(d100):
    def openers(member, page="table"):
        return soup(client_of(member).get(d100.url(page))).select("#screen-opener, #screen")

    assert len(openers(d100.gm)) == 2
    assert openers(d100.player) == openers(d100.gm, "table_display") == []


def test_it_has_the_preparation_of_the_live_session_or_else_of_the_next(d100):
    gm, client = d100.gm, client_of(d100.gm)
    assert "Plan a session" in text(client.get(d100.url("screen")))

    (planned,) = session_plan(actor=gm, planned_for=timezone.now() + timedelta(days=7))
    note_write(actor=gm, session_id=planned.id, for_gms=True, body="The bridge is *out*")
    assert text(client.get(d100.url("screen")), ".prose") == "The bridge is out"

    live = session_start(actor=gm)
    note_write(actor=gm, session_id=live.id, for_gms=True, body="Wolves")
    assert text(client.get(d100.url("screen")), ".prose") == "Wolves"


def test_it_lists_the_npcs_and_shows_one_with_the_gms_notes(cast):
    client = client_of(cast.gm)
    note_write(actor=cast.gm, character_id=cast.guard.id, for_gms=True, body="Takes bribes")
    listed = client.get(cast.url("screen"), {"section": "npcs"})
    assert text(listed, ".screen-list") == "Gate guard Secret"

    shown = text(client.get(soup(listed).select_one(".screen-list a")["href"]))
    assert "Takes bribes" in shown
    assert {"d100": "Senses 18", "2d10": "Wits Hard"}[cast.campaign.system] in shown


def test_an_npcs_health_is_there_once_it_has_been_set(d100):
    counter_create(actor=d100.gm, name="Health")
    look = partial(client_of(d100.gm).get, d100.url("screen_npc", d100.guard.id))
    assert (text(look(), ".gauge"), text(look(), "#screen-counters")) == ("", "Set Health")
    character_update(actor=d100.gm, character_id=d100.guard.id, maximums={"health": 12})
    assert text(look(), ".gauge b") == "12"


def test_a_drawer_that_is_open_on_a_deleted_npc_goes_back_to_the_list(d100):
    address = d100.url("screen_npc", d100.guard.id)
    character_delete(actor=d100.gm, character_id=d100.guard.id)
    drawer = client_of(d100.gm).get(address, headers=IN_THE_DRAWER)
    assert "no NPCs yet" in text(drawer, "#screen-content")


def test_an_unknown_section_is_not_found(d100):
    answer = client_of(d100.gm).get(d100.url("screen"), {"section": "snacks"})
    assert answer.status_code == 404
