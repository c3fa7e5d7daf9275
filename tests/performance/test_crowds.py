"""One against many, and party rolls: each opponent adds no more work than the one before."""

import cProfile
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.events import latest_cursor
from campaigns.actions.events import event_for, event_store_once
from campaigns.actions.sessions import session_start
from rolls.actions.luck import luck_spend
from rolls.live import delivery
from tests.api.calls import Caller
from tests.support.asking import answer, ask
from tests.support.cast import client_of, join, make_cast
from tests.support.rolling import drawing, rolls, side

SIZES = (6, 12, 18)


class Crowd:
    """Vex, and heroes who each have a player. A method sets a scene, and gives what to measure."""

    def __init__(self, size):
        self.cast = cast = make_cast("2d10")
        self.gm, self.hero = Caller(cast.gm), cast.campaign.characters.create
        players = (join(cast.campaign, f"player {n}", "player") for n in range(size))
        self.heroes = [self.hero(name=each.name, player=each) for each in players]

    def post(self, path, body=None):
        def post():
            response = self.gm.send("POST", path, body)
            assert response.status_code < 300, response.content

        return post

    def group(self, others, path="rolls/group/", **fields):
        sides = [{"character": str(c.id), "traits": {"skill": "brawl"}} for c in others]
        return self.post(path, {"sides": sides, "opposed": True, **fields})

    def contest(self):
        return rolls(self.cast.gm, side(self.cast.vex), *map(side, self.heroes))

    def amend(self, verb, **body):
        return self.post(f"rolls/{self.contest()[0].id}/{verb}/", body)

    def make(self):
        return self.group([self.cast.vex, *self.heroes])

    def make_against_strangers(self):
        strangers = [self.hero(name=each.name, is_npc=True) for each in self.heroes]
        return self.group([self.cast.vex, *strangers])

    def party_roll(self):
        return self.group(self.heroes, opposed=False, difficulty="hard")

    def ask_in_private(self):
        return self.group([self.cast.guard, *self.heroes], "requests/", audience="private")

    def answer_last(self):
        sides = [side(self.cast.vex), *map(side, self.heroes)]
        request = ask(self.cast.gm, *sides, audience="private")
        for position in range(1, len(sides)):
            answer(self.cast.gm, request, position)
        return self.post(f"requests/{request.id}/sides/{request.side_list[0].id}/answer/", {})

    def cancel(self):
        request = ask(
            self.cast.gm, side(self.cast.vex), *map(side, self.heroes), audience="private"
        )
        return self.post(f"requests/{request.id}/cancel/")

    def reroll(self):
        return self.amend("reroll")

    def reroll_after_luck(self):
        made = self.contest()
        for each, position in [(made[0], 0), *((each, 1) for each in made)]:
            luck_spend(actor=self.cast.gm, roll_id=each.id, position=position, use="bonus")
        return self.post(f"rolls/{made[0].id}/reroll/", {})

    def void(self):
        return self.amend("void")

    def correct(self):
        return self.amend("correct", sides=[{"modifiers": [{"value": 1}]}])

    def set_audience(self):
        return self.amend("set-audience", audience="private")

    def spend_luck(self):
        return self.amend("spend-luck", use="bonus")

    def move(self):
        session_start(actor=self.cast.gm)
        ids = [str(each.id) for each in self.contest()]
        return self.post("rolls/move/", {"rolls": ids, "session": None})

    def refill_luck(self):
        self.cast.campaign.characters.update(luck=0)
        return self.post("sessions/start/", {})


def work_of(scene, size):
    """The calls that a write takes, and the calls and bytes that tell a GM of it."""
    crowd = Crowd(size)
    write, cast = scene(crowd), crowd.cast
    query = f"?after={latest_cursor(cast.gm)}&once=true"
    table = partial(client_of(cast.gm).get, cast.url("table_stream") + query)
    api = partial(crowd.gm.send, "GET", f"events/{query}")
    work = {}
    for name, step in {"write": write, "table": table, "API": api}.items():
        with cProfile.Profile() as profile:
            response = step()
        work[f"{name} calls"] = sum(entry.callcount for entry in profile.getstats())
        work[f"{name} bytes"] = len(response.content) if response else 0
    return work


@pytest.mark.parametrize(
    "scene",
    [
        *(Crowd.make, Crowd.make_against_strangers, Crowd.party_roll),
        *(Crowd.ask_in_private, Crowd.answer_last, Crowd.cancel),
        *(Crowd.reroll, Crowd.reroll_after_luck, Crowd.void, Crowd.correct, Crowd.set_audience),
        *(Crowd.spend_luck, Crowd.move, Crowd.refill_luck),
    ],
)
def test_work_keeps_in_step_with_the_crowd(db, monkeypatch, settings, scene):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 0
    monkeypatch.setattr(delivery, "BATCH_SIZE", 1000)
    monkeypatch.setattr(delivery, "BATCH_BYTES", 10**9)
    with drawing(*[4] * 1000):
        work_of(scene, 2)  # Fills the caches.
        small, middle, large = (work_of(scene, size) for size in SIZES)
    growing = {
        name: (small[name], middle[name], large[name])
        for name in small
        if large[name] - 2 * middle[name] + small[name] > middle[name] / 100
    }
    assert growing == {}


def test_a_reroll_takes_three_queries_for_each_opponent(db):
    def queries(size):
        crowd = Crowd(size)
        session_start(actor=crowd.cast.gm)
        reroll = crowd.reroll()
        with CaptureQueriesContext(connection) as made:
            reroll()
        return len(made)

    assert queries(12) - queries(2) == 3 * 10


def test_a_write_tells_of_the_party_once_and_only_those_concerned(d100):
    campaign, players = d100.campaign, [d100.player.id, d100.other_player.id]
    campaign.events.all().delete()
    for player in players:
        event_store_once(event_for(campaign, "party", public=False, members=[player]))
    assert list(campaign.events.values_list("is_public", "members")) == [(False, sorted(players))]
    event_store_once(event_for(campaign, "party"))
    assert campaign.events.get().is_public
