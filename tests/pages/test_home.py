from datetime import timedelta

from django.utils import timezone

from campaigns.actions.notes import note_write
from campaigns.actions.plans import session_cancel, session_plan, session_reply
from campaigns.actions.sessions import session_end, session_start
from campaigns.models import Campaign
from rolls.actions.requests import request_open
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import roll, side, spec


def plan(cast, days, **fields):
    when = timezone.now() + timedelta(days=days)
    return session_plan(actor=cast.gm, planned_for=when, **fields)[0]


def overview(cast, member):
    return client_of(member).get(cast.url("campaign_home"))


def test_home_lists_only_my_campaigns(d100, outsider):
    assert "The Long Dark" in text(client_of(d100.player).get("/"))
    assert "The Long Dark" not in text(client_of(outsider).get("/"))


def test_home_shows_the_next_session_of_each_campaign(d100, two_d10):
    session_cancel(actor=d100.gm, session_id=plan(d100, 1).id)
    plan(d100, 9)
    expected = [plan(d100, 3), plan(two_d10, 5)]

    times = soup(client_of(d100.gm).get("/")).select(".volume time")

    assert sorted(time["datetime"] for time in times) == [
        session.planned_for.isoformat("T", "minutes") for session in expected
    ]


def test_a_planned_session_waits_until_i_answer(d100):
    session, client = plan(d100, 3), client_of(d100.player)
    session_reply(actor=d100.other_player, session_id=session.id, answer="yes")
    assert "Can you come" in text(client.get("/"), ".waiting")

    session_reply(actor=d100.player, session_id=session.id, answer="no")

    assert not soup(client.get("/")).select(".waiting")


def test_a_request_waits_only_for_the_one_who_is_asked(d100):
    request_open(actor=d100.gm, spec=spec(d100.gm, side(d100.vex), label="Hold on"))
    assert "Vex · The Long Dark" in text(client_of(d100.player).get("/"), ".waiting")
    assert not soup(client_of(d100.other_player).get("/")).select(".waiting")


def test_a_run_of_sessions_waits_as_one_line(d100):
    plan(d100, 3, count=4)
    page = client_of(d100.player).get("/")
    assert len(soup(page).select(".waiting li")) == 1
    assert "3 more to answer" in text(page)


def test_an_archived_campaign_is_set_apart_and_asks_nothing(d100):
    plan(d100, 3)
    Campaign.objects.update(archived_at=timezone.now())
    page = client_of(d100.player).get("/")
    assert "Archived The Long Dark" in text(page)
    assert not soup(page).select(".waiting, .volume")


def test_only_its_gm_is_offered_a_deleted_campaign(d100):
    assert "Deleted campaigns" not in text(client_of(d100.gm).get("/"))
    Campaign.objects.update(deleted_at=timezone.now())
    assert "Deleted campaigns" in text(client_of(d100.gm).get("/"))
    assert "Deleted campaigns" not in text(client_of(d100.player).get("/"))


def test_only_the_owner_is_offered_the_demo(outsider):
    assert "demo" not in text(client_of(outsider).get("/"))
    outsider.is_owner = True
    outsider.save()
    assert "demo" in text(client_of(outsider).get("/"), "form")


def test_the_overview_has_the_description_party_next_session_and_last_recap(cast):
    Campaign.objects.update(description="A **cold** place.")
    for recap in ("We met.", "We fled.", ""):
        session = session_start(actor=cast.gm)
        note_write(actor=cast.gm, session_id=session.id, body=recap)
        note_write(actor=cast.gm, session_id=session.id, body="The duke did it.", for_gms=True)
        session_end(actor=cast.gm, session_id=session.id)
    plan(cast, 2, title="The gate")

    page = overview(cast, cast.player)

    assert text(page, ".prose strong") == "cold"
    assert text(page, ".party a") == "Vex Zoë"
    assert "The gate" in text(page)
    assert "We fled." in text(page)
    assert "We met." not in text(page)
    assert "duke" not in text(page)


def test_last_time_is_the_last_session_that_ended(d100):
    def recap():
        return text(overview(d100, d100.player), ".panel:has(.eyebrow):has(.prose)")

    first = session_start(actor=d100.gm)
    note_write(actor=d100.gm, session_id=first.id, body="We met.")
    session_end(actor=d100.gm, session_id=first.id)
    second = session_start(actor=d100.gm)
    note_write(actor=d100.gm, session_id=second.id, body="So far, so good.")
    assert recap() == "Last time Session 1 We met."

    session_end(actor=d100.gm, session_id=second.id)
    session_end(actor=d100.gm, session_id=session_start(actor=d100.gm).id)
    assert recap() == "An earlier session Session 2 So far, so good."


def test_recent_rolls_are_only_those_that_the_viewer_may_see(cast):
    roll(cast.player, side(cast.vex), label="Over the wall")
    roll(cast.gm, side("Assassin", 5), label="In the dark", audience="gm")
    assert "In the dark" in text(overview(cast, cast.gm))
    seen = text(overview(cast, cast.other_player))
    assert "Over the wall" in seen
    assert "In the dark" not in seen


def test_an_empty_overview_tells_the_gm_what_to_do(d100):
    assert "Plan a session" in text(overview(d100, d100.gm))
    assert "Plan a session" not in text(overview(d100, d100.player))


def test_outsider_gets_404(d100, outsider):
    assert overview(d100, outsider).status_code == 404
