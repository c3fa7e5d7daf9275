import pytest

from accounts.tasks.running import run_short_tasks
from campaigns.actions import long_merges
from campaigns.models import Member
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.rolling import roll, side


@pytest.fixture
def merge(d100, monkeypatch):
    """Sends the form that gives the GM a place with many rolls."""
    monkeypatch.setattr(long_merges, "MANY_ROWS", 12)
    assert not long_merges.merge_is_long(d100.player)
    for _ in range(6):
        roll(d100.player, side(d100.vex))
    Member.objects.filter(id=d100.player.id).update(user=None)
    client, url = client_of(d100.gm), d100.url("member_merge", d100.player.id)
    return lambda **data: client.post(url, {"into_id": d100.gm.id, **data}, follow=True)


def reloaded(page):
    return text(page.client.get(page.request["PATH_INFO"]))


def test_a_place_with_many_rolls_is_given_by_a_task(idle_runner, d100, merge):
    page = merge(once="a")
    assert "About to start" in text(page)
    run_short_tasks()
    assert "gm now has player’s place" in reloaded(page)
    assert d100.campaign.rolls.filter(author=d100.gm).count() == 6


def test_a_program_waits_for_it(d100, merge):
    page = merge()
    assert page.redirect_chain == [(d100.url("members"), 302)]
    assert "gm now has player’s place" in text(page)


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"role": "player"}, "Only a GM can"), ({"left_at": "2026-01-01T00:00Z"}, "no longer here")],
)
def test_it_is_refused_if_the_gm_is_one_no_longer(idle_runner, d100, merge, change, reason):
    page = merge(once="a")
    Member.objects.filter(id=d100.gm.id).update(**change)
    run_short_tasks()
    assert reason in reloaded(page)
    assert not d100.campaign.rolls.filter(author=d100.gm).exists()
