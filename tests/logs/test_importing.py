from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.http import Http404
from django.utils import timezone

from benchmarks.invented_roll20 import write_drawn, write_msgdata
from bridges.access.batches import see_batches, visible_batches
from bridges.actions.logs import log_delete
from bridges.logs.storing.matches import Match
from campaigns.actions.campaigns import campaign_set_archived
from campaigns.actions.characters import character_delete
from campaigns.actions.merging import member_merge
from campaigns.models import Notice
from rolls.log.selections import Selection
from rolls.log.unread import first_unread
from scenes.models import BatchSpeaker, Post, Voice
from tests.logs.files import (
    DAY,
    EVENING,
    MINUTE,
    WEEK,
    evening,
    file_imported,
    imported,
    log_file,
    said,
)
from tests.support.cast import client_of, make_cast


def in_order(cast):
    return cast.campaign.posts.order_by("created_at")


def log_page(member, cast, query=""):
    return client_of(member).get(cast.url("log"), {"q": query}).text


def events_of(cast, work):
    before = set(cast.campaign.events.values_list("id", flat=True))
    work()
    events = cast.campaign.events.exclude(id__in=before).order_by("id")
    return list(events.values_list("kind", "is_public"))


def test_messages_become_posts_that_can_be_searched(d100):
    secret = said("The miller lied.", EVENING + MINUTE, private=True)
    done = imported(d100, [said("A lantern!", roll=17), secret, {"_id": "broken", "content": "?"}])
    assert done.message == "Imported 2 messages. 1 could not be read."
    assert (done.batch.file_name, len(done.batch.unreadable)) == ("messages.db", 1)
    first, second = in_order(d100)
    assert (first.created_at, first.speaker, first.author) == (EVENING, "Wren", None)
    assert first.told_rolls[0]["dice"] == [[20, 17, False]]
    assert (second.is_whisper, second.to) == (True, [])
    assert "A lantern!" in log_page(d100.player, d100, "lant")
    assert "lied" in log_page(d100.gm, d100, "miller")
    assert "lied" not in log_page(d100.player, d100, "miller")


def test_only_a_gm_imports_and_not_into_an_archived_campaign(d100):
    with pytest.raises(PermissionDenied, match="Only a GM"):
        file_imported(d100.player, log_file(evening()))
    campaign_set_archived(actor=d100.gm, archived=True)
    with pytest.raises(PermissionDenied, match="archived"):
        imported(d100, evening(), sessions=True)  # Its actor has yet to hear of that.
    assert not Post.objects.exists()
    assert not d100.campaign.sessions.exists()


def test_an_import_that_is_stopped_leaves_nothing(d100):
    def stop_near_the_end(done, total):
        if Post.objects.exists():
            raise InterruptedError

    with pytest.raises(InterruptedError):
        imported(d100, evening(), sessions=True, progress=stop_near_the_end)
    assert not any(rows.exists() for rows in (Post.objects, d100.campaign.batches))
    assert not d100.campaign.sessions.exists()


def test_an_overlapping_file_adds_only_what_is_new(d100):
    old, new = evening(), evening(EVENING + WEEK, 2)
    imported(d100, old)
    assert imported(d100, old + new).message == "Imported 2 messages. 10 were here already."
    assert events_of(d100, lambda: imported(d100, new)) == []
    again = imported(d100, old)
    assert again.batch is None
    assert again.message == "This log has no new message, so nothing was imported."
    assert (Post.objects.count(), d100.campaign.batches.count()) == (12, 2)
    assert imported(make_cast("d100"), old).new == 10


def test_roll20s_two_shapes_overlap(d100, tmp_path):
    news = []
    for write, count in (write_drawn, 30), (write_msgdata, 40):
        with (tmp_path / "chat.html").open("w+b") as file:
            write(file, count)
            news.append(file_imported(d100.gm, file).new)
    assert news == [30, 10]


def test_what_has_become_private_is_taken_from_players_and_never_given_back(d100):
    slip, whisper = said("The miller lied."), said("Hush.", private=True)
    imported(d100, [slip, whisper, said()])
    newer = [slip | {"whisper": ["theGm"]}, whisper | {"whisper": []}]
    assert events_of(d100, lambda: imported(d100, newer)) == [("log", True)]
    page = log_page(d100.player, d100)
    assert ("Onward" in page, "miller" in page, "Hush" in page) == (True, False, False)
    assert see_batches(visible_batches(d100.player), d100.player)[0].messages == 1
    assert d100.campaign.batches.count() == 1


def test_matches_give_posts_their_speakers(d100):
    speakers = {"V": Match(d100.vex.id), "Sam": Match(member=d100.player.id), "Zoë": Match()}
    records = [said(by=name) for name in ("V", "Sam", "Zoë", "Other")]
    batch = imported(d100, records, speakers=speakers, suggest_matches=True).batch
    assert list(in_order(d100).values_list("voice", "speaker", "character", "told_by__member")) == [
        (Voice.CHARACTER, "Vex", d100.vex.id, None),
        (Voice.SELF, "", None, d100.player.id),
        (Voice.CHARACTER, "Zoë", None, None),
        (Voice.SELF, "", None, d100.other_player.id),
    ]
    assert batch.speakers.get(name="V").character == d100.vex


def test_a_match_does_not_reveal_an_npc(d100):
    speakers = {"A hooded figure": Match(d100.guard.id)}
    batch = imported(d100, [said(by="A hooded figure", roll=3)], speakers=speakers).batch
    batch_page = client_of(d100.player).get(batch.get_absolute_url()).text
    for page in log_page(d100.player, d100), batch_page:
        assert "A hooded figure" in page
        assert "Gate guard" not in page
        assert str(d100.guard.id) not in page
    assert "Onward" not in log_page(d100.player, d100, "gate")
    assert Post.objects.get().character == d100.guard


def test_a_match_must_be_of_this_campaign(d100, two_d10):
    character_delete(actor=d100.gm, character_id=(deleted := d100.zoe.id))
    wrong = Match(two_d10.vex.id), Match(member=two_d10.gm.id), Match(deleted), Match(uuid4())
    for match in wrong:
        with pytest.raises(ValidationError, match="chosen for “Wren” is not in this campaign"):
            imported(d100, [said()], speakers={"Wren": match})


def test_a_match_follows_a_rename_and_a_merge(d100):
    place = d100.campaign.members.create(name="Sam", role="player")
    speakers = {"Wren": Match(d100.vex.id), "Sam": Match(member=place.id)}
    member_merge(actor=d100.gm, member_id=place.id, into_id=d100.player.id)
    d100.campaign.characters.filter(id=d100.vex.id).update(name="Vexa")
    imported(d100, [said(), said(by="Sam")], speakers=speakers)
    assert in_order(d100)[0].speaker == "Vexa"
    assert BatchSpeaker.objects.get(name="Sam").member == d100.player


def test_messages_of_one_millisecond_keep_their_order(d100):
    records = [said(str(n), private=n % 3 == 0) for n in range(300)]
    imported(d100, [*records, said("300", EVENING + MINUTE / 60_000)])
    assert [int(post.text) for post in in_order(d100)] == list(range(301))
    assert len({post.created_at for post in in_order(d100)}) == 301


def test_a_whisper_in_the_same_millisecond_leaves_no_gap(d100, two_d10):
    records = [said(private=private) for private in (True, True, False, True, False)]
    imported(d100, records)
    imported(two_d10, [each for each in records if not each["whisper"]])
    seen = [in_order(each).filter(is_whisper=False) for each in (d100, two_d10)]
    assert [post.created_at for post in seen[0]] == [post.created_at for post in seen[1]]


def test_an_import_is_no_news(d100):
    d100.campaign.members.update(joined_at=timezone.now() - WEEK)
    d100.player.refresh_from_db()
    records = [said("@player, look!", timezone.now() - DAY) for _ in range(20)]
    assert events_of(d100, lambda: imported(d100, records)) == [("log", True)]
    assert first_unread(Selection(d100.player, None, "")) is None
    assert not Notice.objects.exists()


def test_players_do_not_hear_of_a_batch_of_whispers(d100):
    assert events_of(d100, lambda: imported(d100, evening(private=True))) == [("log", False)]
    batch_id = d100.campaign.batches.get().id
    assert events_of(d100, lambda: log_delete(actor=d100.gm, batch_id=batch_id)) == [("log", False)]


def test_nor_of_whispers_that_join_a_session(d100):
    records = evening()
    imported(d100, records, sessions=True)
    records.append(said(at=EVENING + MINUTE, private=True))
    assert events_of(d100, lambda: imported(d100, records, sessions=True)) == [("log", False)]
    assert d100.campaign.sessions.get().posts.count() == 11


def test_a_large_import_leaves_the_planner_and_the_indexes_ready(d100, monkeypatch):
    monkeypatch.setattr("campaigns.indexing.MANY_ROWS", 10)
    imported(d100, evening())
    with connection.cursor() as cursor:
        cursor.execute("SELECT gin_clean_pending_list('post_search_short')")
        assert cursor.fetchone() == (0,)
        cursor.execute("SELECT count(*) FROM pg_stats WHERE tablename = 'post_search_short'")
        assert cursor.fetchone() == (1,)


def test_progress_only_rises(d100):
    shown = []
    imported(d100, evening(count=1100), progress=lambda done, total: shown.append(done / total))
    assert shown == sorted(shown)
    assert len(set(shown)) > 4


def test_a_deleted_batch_can_be_imported_again(d100, two_d10):
    records = evening(roll=4)
    batch = imported(d100, records).batch
    imported(d100, [said("Kept.")])
    with pytest.raises(PermissionDenied):
        log_delete(actor=d100.player, batch_id=batch.id)
    with pytest.raises(Http404):
        log_delete(actor=two_d10.gm, batch_id=batch.id)
    assert events_of(d100, lambda: log_delete(actor=d100.gm, batch_id=batch.id)) == [("log", True)]
    assert [post.text for post in in_order(d100)] == ["Kept."]
    assert BatchSpeaker.objects.count() == 1
    assert imported(d100, records).new == 10
