"""One connection listens for every table, so nothing that it hears may stop it."""

import asyncio
import threading

import pytest
from django.db import connection

from accounts.notifications import ACCESS_CHANNEL
from campaigns.actions.invitations import invite_accept, invite_create
from campaigns.actions.members import member_remove
from campaigns.actions.sessions import scene_set
from campaigns.models.events import EVENT_CHANNEL
from rolls.live import hub
from tests.rolls.test_stream import cast, listen  # noqa: F401
from tests.support.cast import account, client_of, make_cast
from tests.support.waiting import wait_for


def remove_and_claim_members_without_accounts():
    gm = make_cast("d100", name="Imported").gm
    removed, claimed = (gm.campaign.members.create(name=name, role="player") for name in "AB")
    member_remove(actor=gm, member_id=removed.id)
    invite_accept(user=account("guest"), code=invite_create(actor=gm, claims_id=claimed.id).code)


def notify_nonsense():
    with connection.cursor() as cursor:
        for channel in (ACCESS_CHANNEL, EVENT_CHANNEL):
            cursor.execute("SELECT pg_notify(%s, ''), pg_notify(%s, 'x')", [channel, channel])


@pytest.mark.parametrize(
    ("elsewhere", "skipped"), [(remove_and_claim_members_without_accounts, 0), (notify_nonsense, 4)]
)
def test_a_table_stays_live(cast, listen, caplog, elsewhere, skipped):  # noqa: F811
    with listen(client_of(cast.player)) as stream:
        stream.until_ready()
        elsewhere()
        scene_set(actor=cast.gm, scene="The gate")
        assert "The gate" in stream.next()[1]
    assert caplog.text.count("Live updates skipped") == skipped


def test_no_replay_ends_before_a_new_listener_listens(cast, listen, monkeypatch):  # noqa: F811
    """What was stored in between would be in neither the replay nor a notice."""
    replay, connect, heard_by_then = hub.replay, hub._connect, []
    reconnecting = threading.Event()

    def replay_that_outlasts_its_listener(ticket):
        heard_by_then.append(hub.hub._is_listening)
        reconnecting.wait(30)
        return replay(ticket)

    async def connect_late():
        reconnecting.set()
        while hub.hub._replayer and not hub.hub._replayer.done():
            await asyncio.sleep(0.01)
        return await connect()

    monkeypatch.setattr(hub, "replay", replay_that_outlasts_its_listener)
    with listen(client_of(cast.gm)):
        wait_for(lambda: heard_by_then)
        hub.hub.close_streams()
        wait_for(hub.hub._listener.done)
    monkeypatch.setattr(hub, "_connect", connect_late)
    with listen(client_of(cast.player)) as stream:
        stream.until_ready()
    assert heard_by_then == [True, True]
