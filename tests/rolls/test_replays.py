"""Readers who are far behind, slow, or not reading at all, on the real server."""

import re
import socket
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, IncompleteRead
from urllib.parse import urlsplit

import psutil
import pytest
from django.conf import settings
from django.db import OperationalError

from campaigns import limits
from campaigns.access.events import visible_events
from campaigns.actions.members import member_remove
from campaigns.events.kinds import EVENT_KINDS, EventKind
from campaigns.models import Event
from rollbook.serving import stalls
from rolls.live import delivery, hub
from tests.support.cast import client_of, make_cast, token_of
from tests.support.rolling import roll, side
from tests.support.waiting import wait_for

FRAME_BYTES = 20_000
EVENTS = 400


@pytest.fixture
def cast(site):
    return make_cast("2d10")


@pytest.fixture
def rendered(monkeypatch):
    """The events rendered of a kind that is large and costs nothing to store."""
    events = []

    def render(batch, event, viewer):
        events.append(event)
        return "x" * FRAME_BYTES

    monkeypatch.setitem(EVENT_KINDS, "bulky", EventKind(render, render, ""))
    return events


def store(cast, count=EVENTS, *, public=True):
    campaign = cast.campaign
    fields = {"kind": "bulky", "is_public": public, "created_at": campaign.clock}
    Event.objects.bulk_create(Event(campaign=campaign, **fields) for _ in range(count))


@pytest.fixture(params=["table", "API"])
def read(request, site, cast):
    @contextmanager
    def read(member, query="after=", method="GET"):
        if request.param == "API":
            path = f"/api/v1/campaigns/{cast.campaign.id}/events/"
            headers = {"Authorization": f"Token {token_of(member)}"}
        else:
            name, path = settings.SESSION_COOKIE_NAME, cast.url("table_stream")
            headers = {"Cookie": f"{name}={client_of(member).cookies[name].value}"}
        with closing(HTTPConnection(urlsplit(site).netloc, timeout=30)) as line:
            line.connect()
            line.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 128 * 1024)
            line.request(method, f"{path}?{query}", headers=headers)
            with line.getresponse() as response:
                yield response

    return read


def until(response, end):
    received = b""
    while end.encode() not in received:
        more = response.read1()
        assert more
        received += more
    return received


def ids_in(received):
    return re.findall(r"^id: (.+)$", received.decode(), re.MULTILINE)


def ids_for(member):
    return [str(event.uuid) for event in visible_events(member)]


def sockets_of(site):
    port, sockets = urlsplit(site).port, psutil.Process().net_connections()
    return sum(bool(each.raddr) and each.laddr.port == port for each in sockets)


@pytest.mark.parametrize("query", ["after=", "after=&once=true"])
def test_stalled_readers_get_little_delay_nobody_and_are_dropped(
    site, cast, read, rendered, monkeypatch, query
):
    monkeypatch.setattr(stalls, "PATIENCE_SECONDS", 1)
    store(cast)
    with ExitStack() as stack:
        stalled = [stack.enter_context(read(cast.player, query)) for _ in range(3)]
        with read(cast.spectator, "") as bystander:
            until(bystander, str(roll(cast.gm, side(cast.vex)).id))
        wait_for(lambda: not sockets_of(site), "the server to let its sockets go")
        assert len(rendered) < len(stalled) * EVENTS / 4
        with pytest.raises((ConnectionResetError, IncompleteRead)):
            stalled[0].read()


def test_a_slow_reader_gets_everything_in_one_answer(cast, read, rendered, monkeypatch):
    monkeypatch.setattr(stalls, "PATIENCE_SECONDS", 2)
    monkeypatch.setattr(delivery, "BATCH_BYTES", EVENTS * FRAME_BYTES)
    monkeypatch.setattr(delivery, "BATCH_SIZE", EVENTS - 1)  # One write outlasts the patience.
    store(cast)
    with read(cast.player, "after=&once=true") as response:
        received = b""
        while more := response.read(EVENTS * FRAME_BYTES // 60):
            received += more
            time.sleep(0.05)
    assert ids_in(received) == ids_for(cast.player)
    assert received.endswith(b"event: ready\ndata: {}\n\n")


def test_a_live_reader_who_falls_behind_catches_up_and_is_live_again(cast, read, rendered):
    with read(cast.player) as slow, read(cast.gm, "") as quick:
        received = until(slow, "event: ready")
        until(quick, "event: ready")
        store(cast)
        store(cast, 3, public=False)
        first = roll(cast.gm, side(cast.vex))
        until(quick, str(first.id))
        assert len(rendered) < 1.25 * EVENTS
        received += until(slow, str(first.id))
        received += until(slow, str(roll(cast.gm, side(cast.vex)).id))
    assert ids_in(received) == ids_for(cast.player)
    assert received.count(b"event: ready") == 1


def test_replays_take_one_thread_and_leave_the_other_to_live_cards(cast, read, monkeypatch):
    replaying, go_on = [], threading.Event()

    def held_up(ticket):
        replaying.append(ticket)
        go_on.wait(30)
        return delivery.replay(ticket)

    with read(cast.spectator, "") as live, ExitStack() as stack:
        until(live, "event: ready")
        monkeypatch.setattr(hub, "replay", held_up)
        stack.callback(go_on.set)
        members = [cast.player] * 3 + [cast.gm]
        readers = [stack.enter_context(read(each, "after=&once=true")) for each in members]
        until(live, str(roll(cast.gm, side(cast.vex)).id))
        assert len(replaying) == 1
        go_on.set()
        assert [ids_in(reader.read()) for reader in readers] == list(map(ids_for, members))
    assert replaying[1].member_id == cast.gm.id  # Accounts take turns.


def test_a_replay_ends_when_its_reader_is_removed(cast, read, rendered):
    store(cast)
    with read(cast.player, "after=&once=true") as response:
        until(response, "bulky")
        member_remove(actor=cast.gm, member_id=cast.player.id)
        assert response.read().endswith(b"event: reload\ndata: {}\n\n")
    assert len(rendered) < EVENTS / 4


def test_an_answer_that_fails_halfway_does_not_pass_for_whole(cast, read, rendered, monkeypatch):
    def fail(ticket):
        raise OperationalError

    store(cast)
    with read(cast.player, "after=&once=true") as response:
        until(response, "bulky")
        monkeypatch.setattr(hub, "replay", fail)
        with pytest.raises(IncompleteRead):
            response.read()


def test_polls_replace_no_stream_and_head_replays_nothing(cast, read, rendered, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 1)
    store(cast, 1)
    with read(cast.player, "") as live:
        with read(cast.player, "once=true") as poll, read(cast.player, method="HEAD") as head:
            assert (poll.read(), head.read()) == (b"event: ready\ndata: {}\n\n", b"")
        until(live, str(roll(cast.gm, side(cast.vex)).id))
    assert rendered == []
