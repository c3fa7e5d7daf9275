from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError

from campaigns.actions.luck import luck_grant
from campaigns.actions.notes import note_write
from campaigns.actions.plans import session_reply
from campaigns.actions.sessions import session_end, session_start, session_undo_start
from campaigns.models import Campaign, Character, GameSession
from rolls.actions.free_dice import roll_free
from tests.api.calls import Caller
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text


def press(client, page, label):
    (button,) = (each for each in soup(page).select("main button") if label in each.text)
    form = button.find_parent("form")
    pressed = {button["name"]: button["value"]} if button.get("name") else {}
    return client.post(form.get("action", page.request["PATH_INFO"]), form_data(form) | pressed)


def test_starting_a_session_that_is_days_away_asks_first(d100, planned):
    gm = client_of(d100.gm)
    for url in d100.url("sessions"), planned.get_absolute_url():
        asked = press(gm, gm.get(url), "Start this session")
        assert "Start “The gate” now? It is planned for Wednesday 5 March 2031" in text(asked)
    assert Campaign.objects.get().live_session is None
    press(gm, asked, "Yes")
    assert Campaign.objects.get().live_session == planned


def test_tonights_session_starts_at_one_press(d100, planned):
    with time_machine.travel(planned.planned_for - timedelta(hours=1)):
        gm = client_of(d100.gm)
        press(gm, gm.get(planned.get_absolute_url()), "Start this session")
    assert Campaign.objects.get().live_session == planned


@pytest.mark.parametrize("ended", [False, True])
def test_an_undone_session_is_the_plan_that_it_was(d100, planned, ended):
    session_reply(actor=d100.player, session_id=planned.id, answer="yes")
    session_start(actor=d100.gm, session_id=planned.id)
    if ended:
        session_end(actor=d100.gm, session_id=planned.id)
    gm = client_of(d100.gm)

    press(gm, gm.get(planned.get_absolute_url()), "Undo the start")

    again = GameSession.objects.get()
    assert (again.is_planned, again.planned_for) == (True, planned.planned_for)
    assert again.replies.count() == 2
    assert str(session_start(actor=d100.gm)) == "Session 1"


def test_undoing_takes_back_the_refill_and_leaves_a_later_grant(two_d10):
    gm, vex = two_d10.gm, two_d10.vex
    first = session_end(actor=gm, session_id=session_start(actor=gm).id)
    Character.objects.filter(id=vex.id).update(luck=0)
    mistake = session_start(actor=gm)
    luck_grant(actor=gm, character_id=vex.id)

    session_undo_start(actor=gm, session_id=mistake.id)

    assert Character.objects.get(id=vex.id).luck == 1
    assert Campaign.objects.get().luck_refilled_at == first.started_at
    assert GameSession.objects.get() == first


def test_an_unplanned_session_with_notes_becomes_a_plan(d100):
    session = session_start(actor=d100.gm)
    note_write(actor=d100.gm, session_id=session.id, body="An ambush", for_gms=True)
    gm = client_of(d100.gm)
    assert "An ambush" in text(gm.get(press(gm, gm.get(d100.url("sessions")), "Undo").url))
    assert GameSession.objects.get().is_planned


def test_a_start_stands_once_there_is_a_roll_or_a_later_session(d100):
    first = session_end(actor=d100.gm, session_id=session_start(actor=d100.gm).id)
    second, gm = session_start(actor=d100.gm), client_of(d100.gm)
    stale = gm.get(second.get_absolute_url())
    roll_free(actor=d100.player, dice="1d6")

    told = gm.get(press(gm, stale, "Undo the start").url)

    assert "Session 2 has rolls" in text(told)
    assert "Undo the start" not in text(told)
    with pytest.raises(ValidationError, match="Another session has started"):
        session_undo_start(actor=d100.gm, session_id=first.id)


def test_a_gm_undoes_a_start_through_the_api(d100, planned):
    session_start(actor=d100.gm, session_id=planned.id)
    path = f"sessions/{planned.id}/undo-start/"
    answers = [Caller(who).send("POST", path) for who in (d100.player, d100.gm, d100.gm)]
    assert [answer.status_code for answer in answers] == [403, 204, 400]
    assert GameSession.objects.get().is_planned
