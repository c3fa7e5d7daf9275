"""The stream, from the real server."""

import threading
from contextlib import ExitStack, contextmanager
from unittest import mock

import httpx
import pytest
from django.db import connection

from campaigns import limits
from campaigns.access.events import latest_cursor
from campaigns.actions.members import member_remove, member_set_role
from campaigns.actions.sessions import scene_set
from rolls.actions.audiences import roll_set_audience
from rolls.live import delivery
from rolls.table import events
from tests.support.cast import client_of, make_cast
from tests.support.rolling import roll, side


@pytest.fixture
def cast(site):
    return make_cast("2d10")


class Reader:
    def __init__(self, response):
        self.lines, self.cursor = response.iter_lines(), None

    def next(self, passing_over=("ping", "notices")):
        """The next frame's kind and data, or None at the end of the stream."""
        fields = {}
        for line in self.lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = fields.get(name, "") + value
            elif fields["event"] in passing_over:
                fields = {}
            else:
                self.cursor = fields.get("id", self.cursor)
                return fields["event"], fields["data"]
        return None

    def until_ready(self):
        return list(iter(self.next, ("ready", "{}")))


@pytest.fixture
def listen(site, cast):
    @contextmanager
    def listen(client, headers=None, **query):
        cookies = {name: morsel.value for name, morsel in client.cookies.items()}
        with (
            httpx.Client(cookies=cookies, timeout=30, trust_env=False, verify=False) as http,
            http.stream("GET", site + cast.url("table_stream"), params=query, headers=headers) as r,
        ):
            yield Reader(r)

    return listen


def test_a_roll_arrives_and_a_secret_one_leaves_no_frame(cast, listen):
    with listen(client_of(cast.other_player)) as stream:
        assert stream.until_ready() == []
        for audience in ("private", "blind", "gm"):
            roll(cast.gm, side(cast.vex), audience=audience)
        made = roll(cast.player, side(cast.vex), label="a\n\nevent: reload\rdata: x")
        kind, data = stream.next()
        assert (kind, f'id="roll-{made.id}"' in data) == ("roll", True)
        scene_set(actor=cast.gm, scene="The gate")
        kind, data = stream.next()
        assert (kind, "The gate" in data) == ("session", True)


def test_it_resumes_with_nothing_missed_or_doubled(cast, listen, monkeypatch):
    monkeypatch.setattr(delivery, "BATCH_SIZE", 2)
    client = client_of(cast.player)
    with listen(client) as stream:
        stream.until_ready()
        roll(cast.player, side(cast.vex))
        stream.next()
    missed = [roll(cast.player, side(cast.vex)) for _ in range(5)]
    with listen(client, headers={"Last-Event-ID": stream.cursor}) as stream:
        frames = stream.until_ready()
    assert [str(each.id) in data for each, (_, data) in zip(missed, frames, strict=True)] == [
        True
    ] * 5


def test_a_roll_hidden_later_leaves_the_screen_and_is_not_replayed(cast, listen):
    cursor = latest_cursor(cast.spectator)
    made = roll(cast.gm, side(cast.vex), label="Oops")
    roll_set_audience(actor=cast.gm, roll_id=made.id, audience="gm")
    with listen(client_of(cast.spectator), after=cursor) as stream:
        assert {data.strip() for _, data in stream.until_ready()} == {
            f'<template id="roll-{made.id}" data-gone></template>'
        }


def test_a_secret_events_id_is_as_unknown_as_nonsense(cast, listen):
    roll(cast.gm, side(cast.vex), audience="gm")
    for cursor in (latest_cursor(cast.gm), "nonsense"):
        with listen(client_of(cast.player), after=cursor) as stream:
            assert [stream.next(), stream.next()] == [("reload", "{}"), None]


@pytest.mark.parametrize("change", ["removed", "demoted", "signed out", "disabled"])
def test_losing_access_ends_the_stream_at_once(cast, listen, change):
    client, other_device = client_of(cast.player), client_of(cast.player)
    with listen(client) as stream, listen(other_device) as other:
        stream.until_ready(), other.until_ready()
        if change == "removed":
            member_remove(actor=cast.gm, member_id=cast.player.id)
        elif change == "demoted":
            member_set_role(actor=cast.gm, member_id=cast.player.id, role="spectator")
        elif change == "signed out":
            client.post("/sign-out/")
        else:
            type(cast.player.user).objects.filter(id=cast.player.user_id).update(is_active=False)
        assert [stream.next(), stream.next()] == [("reload", "{}"), None]
        roll(cast.gm, side(cast.vex))
        assert other.next()[0] == ("roll" if change == "signed out" else "reload")


def test_streams_cost_no_thread_or_connection_and_the_next_replaces_the_oldest(cast, listen):
    client = client_of(cast.spectator)
    with ExitStack() as stack:
        streams = []
        for _ in range(limits.STREAMS + 1):
            streams.append(stack.enter_context(listen(client)))
            streams[-1].until_ready()
        assert [streams[0].next(), streams[0].next()] == [("replaced", "{}"), None]
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            )
            assert cursor.fetchone()[0] < limits.STREAMS
        assert threading.active_count() < limits.STREAMS

        with mock.patch.object(events, "render_to_string", wraps=events.render_to_string) as render:
            roll(cast.player, side(cast.vex))
            assert {stream.next()[0] for stream in streams[1:]} == {"roll"}
        assert render.call_count == 1
