import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.notes import note_write
from campaigns.actions.plans import session_cancel
from campaigns.actions.sessions import scene_set, session_end, session_start
from campaigns.models import Campaign, Character, GameSession
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.threads import race


def live_session():
    return Campaign.objects.get().live_session


def flashed(client, cast):
    return text(client.get(cast.url("sessions")), "p.notice")


def test_the_gm_starts_a_session_goes_to_the_table_and_ends_it(d100):
    gm = client_of(d100.gm)
    assert gm.post(d100.url("session_start")).url == d100.url("table")
    session = live_session()
    assert str(session) == "Session 1"
    scene_set(actor=d100.gm, scene="The docks")

    page = gm.post(d100.url("session_end", session.id), follow=True)

    assert "Session 1 has ended" in text(page)
    assert soup(page).select(f'a[href="{d100.url("session_record", session.id)}"]')
    assert (live_session(), Campaign.objects.get().scene) == (None, "")


def test_a_planned_session_is_numbered_when_it_starts(d100, planned):
    session_end(actor=d100.gm, session_id=session_start(actor=d100.gm).id)
    client_of(d100.gm).post(d100.url("session_start"), {"session": planned.id})
    assert str(live_session()) == "Session 2: The gate"


def test_starting_refills_luck(two_d10):
    Character.objects.update(luck=0)
    session_start(actor=two_d10.gm)
    assert Character.objects.get(id=two_d10.vex.id).luck == 2


def test_a_second_start_is_refused(d100):
    session_start(actor=d100.gm)
    gm = client_of(d100.gm)
    gm.post(d100.url("session_start"))
    assert "Session 1 is still live" in flashed(gm, d100)
    assert GameSession.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_of_two_starts_at_once_one_wins(d100):
    results = race(*[lambda: session_start(actor=d100.gm)] * 2)
    assert {type(result) for result in results} == {GameSession, ValidationError}
    assert GameSession.objects.get() == live_session()


def test_a_stale_page_cannot_end_the_next_session(d100):
    first = session_end(actor=d100.gm, session_id=session_start(actor=d100.gm).id)
    second = session_start(actor=d100.gm)
    page = client_of(d100.gm).post(d100.url("session_end", first.id), follow=True)
    assert "Session 1 is not live" in text(page)
    assert live_session() == second


def test_only_a_planned_session_of_this_campaign_starts(d100, two_d10, planned):
    gm = client_of(d100.gm)
    assert gm.post(two_d10.url("session_start"), {"session": planned.id}).status_code == 404
    gm.post(d100.url("session_start"), {"session": "junk"})
    assert "planned sessions" in flashed(gm, d100)
    session_cancel(actor=d100.gm, session_id=planned.id)
    gm.post(d100.url("session_start"), {"session": planned.id})
    assert "cancelled" in flashed(gm, d100)
    assert not GameSession.objects.exclude(started_at=None).exists()


def test_players_neither_start_nor_end(d100):
    player = client_of(d100.player)
    assert player.post(d100.url("session_start")).status_code == 403
    session = session_start(actor=d100.gm)
    assert player.post(d100.url("session_end", session.id)).status_code == 403


def test_the_preparation_is_for_gms_and_the_recap_for_all(d100, outsider):
    session = session_start(actor=d100.gm)
    note_write(actor=d100.gm, session_id=session.id, body="An ambush", for_gms=True)
    note_write(actor=d100.player, session_id=session.id, body="We ran")
    session_end(actor=d100.gm, session_id=session.id)

    assert "An ambush" in text(client_of(d100.gm).get(session.get_absolute_url()))
    for url in (session.get_absolute_url(), d100.url("sessions")):
        seen = text(client_of(d100.spectator).get(url))
        assert "We ran" in seen
        assert "ambush" not in seen
        assert client_of(outsider).get(url).status_code == 404
