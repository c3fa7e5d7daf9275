"""A secret clock leaves no trace, and an open one tells nothing of a hidden roll."""

from functools import partial

from campaigns.access.events import latest_cursor
from scenes.actions.clock_feeding import clock_feed
from scenes.actions.clocks import clock_create, clock_move, clock_update
from tests.api.calls import Caller
from tests.secrecy.evening import Evening, Secret, _raw
from tests.secrecy.test_matrix import assert_alike


class Clocked(Evening):
    """`before` and `after` are played around the evening's secret."""

    def _keep(self, secret):
        with self._step(1.3):
            self.open = clock_create(actor=self.cast.gm, name="The gate", size=50, filled=9)
        with self._step(1.6):
            self.before(self)
        ids = super()._keep(secret)
        with self._step(59):
            self.after(self, ids)
        # Cursors are random, and what is secret took some of each step's ids.
        events = self.cast.campaign.events.filter(
            is_public=True, created_at__gt=self.open.fed_since
        )
        for number, event in enumerate(events.order_by("id")):
            events.filter(id=event.id).update(uuid=f"{number:032}")
        return ids

    def seen(self, secret, places, before=lambda _: None, after=lambda *_: None):
        self.before, self.after, cast = before, after, self.cast
        with self.played(secret):
            seen = self.seen_by(cast.player, audiences=[secret.audience], only=places)
            client, api = self.clients[cast.player], partial(Caller(cast.player).send, "GET")
            for clock in cast.campaign.clocks.filter(secret=True):
                assert client.get(clock.get_absolute_url()).status_code == 404
                assert api(f"clocks/{clock.id}/rolls/").status_code == 404
            with self._step(62):
                answers = {
                    "list": client.get(cast.url("clocks")),
                    "page": client.get(self.open.get_absolute_url()),
                    "API's list": api("clocks/"),
                    "API's rolls": api(f"clocks/{self.open.id}/rolls/"),
                }
            assert {each.status_code for each in answers.values()} == {200}
            return {"player": seen | {name: _raw(each) for name, each in answers.items()}}


def places(*names):
    return [f"places_table: {name}" for name in ("table", "table_display", "stream", *names)]


def test_a_secret_clock_that_rolls_feed_and_fill_leaves_no_trace(two_d10):
    evening, secret = Clocked(two_d10), Secret("everyone", gossip=True)
    only = places("session", "everyone roll 0", "everyone roll 1")

    def keep_a_clock(evening):
        clock_create(actor=two_d10.gm, name="The wyvern wakes", secret=True, tests=["any"])

    def check_that_it_filled(evening, ids):
        assert two_d10.campaign.lines.get().text == "The wyvern wakes fills"

    with_it = evening.seen(secret, only, keep_a_clock, check_that_it_filled)
    assert b"The gate" in with_it["player"]["places_table: stream"]
    assert_alike(with_it, evening.seen(secret, only))


def test_a_hidden_roll_that_the_gm_presses_looks_like_a_move_by_hand(two_d10):
    evening, gm = Clocked(two_d10), two_d10.gm

    def press(evening, ids):
        clock = clock_feed(actor=gm, clock_id=evening.open.id, roll_id=ids.roll_ids[0])
        assert clock.filled == 12

    def move(evening, ids):
        clock_move(actor=gm, clock_id=evening.open.id, steps=3)

    seen = partial(evening.seen, Secret("gm"), places())
    assert_alike(seen(after=press), seen(after=move))


def test_choosing_what_feeds_an_open_clock_tells_nobody(d100):
    clock = clock_create(actor=d100.gm, name="The gate")
    cursor = latest_cursor(d100.player)
    clock_update(actor=d100.gm, clock_id=clock.id, tests=["any"], rolled_by="npcs")
    assert latest_cursor(d100.player) == cursor
