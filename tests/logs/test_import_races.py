"""What the rest of the table does while a log is being imported or deleted."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.utils import timezone

from bridges.actions import logs
from bridges.actions.logs import log_delete
from bridges.logs.storing.matches import Match
from campaigns.actions.campaigns import campaign_set_archived
from campaigns.actions.characters import character_delete
from campaigns.actions.merging import member_merge
from campaigns.actions.sessions import session_start, session_undo_start
from scenes.actions.posts import post_hide
from scenes.models import BatchSpeaker, Post
from tests.logs.files import EVENING, WEEK, evening, imported, said
from tests.support.rolling import roll, side
from tests.support.threads import race

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def meanwhile(monkeypatch):
    """Has another connection do something just before one of the action's steps."""

    def arrange(step, call):
        def impatiently():
            connection.cursor().execute("SET lock_timeout = '5s'")
            try:
                return call()
            finally:
                connection.cursor().execute("RESET lock_timeout")

        def after_the_call(*arguments):
            results.extend(race(impatiently))
            return original(*arguments)

        results, original = [], getattr(logs, step)
        monkeypatch.setattr(logs, step, after_the_call)
        return results

    return arrange


def test_two_imports_at_once_add_each_message_once(d100):
    shared = evening(count=50)
    files = [[*shared, said(at=EVENING + WEEK)] for _ in range(2)]
    done = race(*(lambda records=each: imported(d100, records, sessions=True) for each in files))
    assert sorted(each.new for each in done) == [1, 51]
    assert (Post.objects.count(), d100.campaign.sessions.count()) == (52, 1)


def test_the_table_rolls_on_until_the_last_moment(d100, meanwhile):
    live = session_start(actor=d100.gm)
    rolled = meanwhile("locked", lambda: roll(d100.player, side(d100.vex)))
    records = [*evening(), said(at=timezone.now())]
    batch = imported(d100, records, speakers={"Wren": Match(d100.vex.id)}, sessions=True).batch
    assert live.posts.count() == 1
    log_delete(actor=d100.gm, batch_id=batch.id)
    assert [each.session for each in rolled] == [live, live]


@pytest.mark.parametrize("change", [{"whisper": ["theGm"]}, {}], ids=["private", "in a session"])
def test_hiding_a_post_that_the_import_will_change_does_not_stop_the_table(d100, meanwhile, change):
    """It would wait for the post with the campaign's lock, and so would every roll."""
    first, *others = evening()
    imported(d100, [first])
    post = Post.objects.get()
    hidden = meanwhile("indexes_catch_up", lambda: post_hide(actor=d100.gm, post_id=post.id))
    imported(d100, [first | change, *others], sessions=not change)
    assert hidden == [post]
    post.refresh_from_db()
    assert post.hidden_at
    assert post.is_whisper if change else post.session


def test_a_campaign_that_is_archived_meanwhile_gets_nothing(d100, meanwhile):
    meanwhile("locked", lambda: campaign_set_archived(actor=d100.gm, archived=True))
    with pytest.raises(PermissionDenied, match="archived"):
        imported(d100, evening())
    assert not Post.objects.exists()


def test_a_place_that_is_claimed_meanwhile_is_followed(d100, meanwhile):
    place = d100.campaign.members.create(name="Sam", role="player")
    merge = {"actor": d100.gm, "member_id": place.id, "into_id": d100.player.id}
    meanwhile("locked", lambda: member_merge(**merge))
    imported(d100, evening(), speakers={"Wren": Match(member=place.id)})
    assert BatchSpeaker.objects.get().member == d100.player


def test_a_character_who_is_deleted_meanwhile_stops_the_import(d100, meanwhile):
    meanwhile("speakers_count", lambda: character_delete(actor=d100.gm, character_id=d100.zoe.id))
    with pytest.raises(ValidationError, match="at the same time"):
        imported(d100, evening(), speakers={"Wren": Match(d100.zoe.id)})
    assert not Post.objects.exists()


def test_so_does_undoing_the_start_of_a_session_that_it_joins(d100, meanwhile):
    plan = d100.campaign.sessions.create(planned_for=timezone.now())
    session_start(actor=d100.gm, session_id=plan.id)
    meanwhile("speakers_count", lambda: session_undo_start(actor=d100.gm, session_id=plan.id))
    with pytest.raises(ValidationError, match="at the same time"):
        imported(d100, [said(at=timezone.now())], sessions=True)
    assert not Post.objects.exists()


def test_no_batch_is_deleted_under_an_import_that_counts_on_it(d100, meanwhile):
    records = evening()
    batch = imported(d100, records[:5]).batch
    refused = meanwhile("speakers_count", lambda: log_delete(actor=d100.gm, batch_id=batch.id))
    imported(d100, records)
    assert "is being imported" in refused[0].messages[0]
    assert Post.objects.count() == 10
