"""A table asks for its reader's count only when the stream says that it has changed."""

from contextlib import ExitStack

import pytest
from django.utils import timezone

from campaigns.actions.notices import notices_mark_read
from campaigns.models import Notice
from scenes.actions.posts import post_write
from tests.notices.support import plan
from tests.rolls.test_stream import cast, listen  # noqa: F401
from tests.scenes.fights.support import advance, newcomer, start
from tests.support.cast import client_of, make_cast
from tests.support.rolling import roll, side


@pytest.fixture
def woken(cast, listen):  # noqa: F811
    """Gives the screens that have had a `notices` frame since it was last called."""

    def kinds_until(marker, stream):
        while str(marker.id) not in (frame := stream.next(passing_over=()))[1]:
            yield frame[0]

    def woken():
        marker = roll(cast.gm, side(cast.vex))  # PostgreSQL tells of writes in their order.
        return [name for name, each in streams.items() if "notices" in [*kinds_until(marker, each)]]

    with ExitStack() as stack:
        streams = {
            role: stack.enter_context(listen(client_of(getattr(cast, role))))
            for role in ("gm", "player", "other_player")
        }
        streams["display"] = stack.enter_context(listen(client_of(cast.player), display=1))
        for stream in streams.values():
            stream.until_ready()
        yield woken


def test_a_post_wakes_only_those_whom_it_tells(cast, woken):  # noqa: F811
    post_write(actor=cast.gm, text="The gate opens.")
    assert woken() == []
    post_write(actor=cast.gm, text="A click.", to=[cast.player.id])
    assert woken() == ["player"]
    Notice.objects.update(mailed_at=timezone.now())
    assert woken() == []
    notices_mark_read(Notice.objects.all())
    assert woken() == ["player"]
    Notice.objects.all().delete()
    assert woken() == []


def test_next_wakes_the_two_players_and_a_hidden_turn_nobody(cast, woken):  # noqa: F811
    start(cast, cast.vex, newcomer("Lurker", hidden=True), cast.zoe, cast.guard)
    assert woken() == ["player"]
    for expected in [], ["player", "other_player"], ["other_player"]:
        advance(cast)
        assert woken() == expected


def test_another_campaigns_notice_wakes_the_table_too(cast, woken):  # noqa: F811
    plan(make_cast("d100", name="Zenith"))
    assert woken() == ["player", "other_player"]
