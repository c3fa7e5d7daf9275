"""Imported posts through an archive, a merge, and the deletion of what they point at."""

from datetime import timedelta
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns.actions.accounts import account_delete
from campaigns.actions.characters import character_delete
from campaigns.actions.merging import member_merge
from campaigns.actions.notes import page_create
from campaigns.actions.purging import campaigns_purge
from campaigns.actions.sessions import session_start, session_undo_start
from campaigns.models import Campaign, Role
from scenes.access.posts import see_posts, visible_posts
from scenes.actions.posts import post_hide, post_write
from scenes.models import Batch, BatchSpeaker, Post
from tests.api.calls import Caller
from tests.archive.support import content_of, exported, first, imported, lines_of, packed
from tests.logs.files import file_imported
from tests.logs.support import AXE, batch_of, told
from tests.support.cast import PASSWORD, account, join
from wiki.models import Link

SAMPLE = Path(__file__).parent / "samples" / "roll20-msgdata.html"


@pytest.fixture
def story(d100):
    batch = batch_of(d100.gm)
    told(batch, "Kevin", "To the [[Mill]]", AXE, character=d100.vex)
    told(batch, "Kev", "", AXE, member=d100.player, private=True)
    post_hide(actor=d100.gm, post_id=told(batch, "", "Rain").id)
    return d100


def speakers(gm):
    return [each.speaker for each in see_posts(visible_posts(gm), gm)]


def test_an_archive_carries_everything(story):
    page_create(actor=story.gm, title="Mill", body="Still")
    content = exported(story.gm)
    gm = imported(account("gm"), content)
    assert content_of(lines_of(exported(gm))) == content_of(lines_of(content))
    assert speakers(gm) == ["Narrator", "player", "Vex"]
    assert len(Caller(gm).results("log/?only=rolls&q=kev+axe")) == 2
    assert not Link.objects.exists()


def test_the_same_log_adds_nothing_to_an_imported_campaign(d100):
    def bring(gm):
        with SAMPLE.open("rb") as file:
            return file_imported(gm, file, sessions=True)

    assert bring(d100.gm).new == 12
    gm = imported(account("gm"), exported(d100.gm))
    assert gm.campaign.batches.get().sessions == [gm.campaign.sessions.get().id]
    again = bring(gm)
    assert (again.new, again.already_here, again.sessions_made) == (0, 12, 0)


def test_posts_from_before_there_were_imports_still_open(d100):
    post_write(actor=d100.player, text="Ours")
    lines = lines_of(exported(d100.gm))
    for name in "told_by", "told_id", "told_rolls":
        del first(lines, "post")[name]
    assert speakers(imported(account("gm"), packed(lines))) == ["player"]


def with_roll(**change):
    return {"told_rolls": [AXE.as_json() | change]}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"told_by": None}, "has an author"),
        ({"told_by": "00000000-0000-4000-8000-000000000000"}, "told_by"),
        ({"told_id": ""}, "tool’s id"),
        ({"text": "", "told_rolls": []}, "a text or a roll"),
        ({"mentions": ["@gm"]}, "names no member"),
        ({"withdrawn_at": "2024-01-01T00:00:00Z"}, "never edited"),
        ({"told_rolls": [AXE.as_json()] * 101}, "told_rolls"),
        ({"told_rolls": [{"formula": "1d6"}]}, "has a formula"),
        (with_roll(formula="\0"), "formula"),
        (with_roll(label="x" * 201), "label"),
        (with_roll(total="17"), "total"),
        (with_roll(total=1e300), "total"),
        (with_roll(dice=[[6, 1, False]] * 1001), "1,000 dice"),
        (with_roll(dice=[[6, 7, False]]), "one of its faces"),
        (with_roll(dice=[[6, 1]]), "one of its faces"),
    ],
)
def test_an_archive_with_an_impossible_one_is_refused(story, change, problem):
    lines = lines_of(exported(story.gm))
    first(lines, "post").update(change)
    with pytest.raises(ValidationError, match=problem):
        imported(account("gm"), packed(lines))


def test_an_archive_cannot_give_one_an_author_or_have_it_twice(story):
    lines = lines_of(exported(story.gm))
    one, other, _ = (line for line in lines if line.get("type") == "post")
    one["author"] = first(lines, "member")["id"]
    with pytest.raises(ValidationError, match="has no author"):
        imported(account("gm"), packed(lines))
    one.update(author=None, told_id=other["told_id"])
    with pytest.raises(ValidationError, match="same post twice"):
        imported(account("gm"), packed(lines))


def test_whoever_claims_a_place_is_its_speaker(story):
    gm = imported(account("gm"), exported(story.gm))
    newcomer = join(gm.campaign, "newcomer", Role.PLAYER)
    member_merge(actor=gm, member_id=gm.campaign.members.get(name="player").id, into_id=newcomer.id)
    assert speakers(gm) == ["Narrator", "newcomer", "Vex"]
    assert speakers(newcomer) == ["Vex"]


def test_a_deleted_character_leaves_its_name(story):
    character_delete(actor=story.gm, character_id=story.vex.id)
    assert speakers(story.player) == ["Vex"]


def test_a_deleted_account_leaves_no_name(story):
    account_delete(user=story.player.user, password=PASSWORD)
    assert speakers(story.gm) == ["Narrator", "Former member", "Vex"]
    assert "Kev" not in str(lines_of(exported(story.gm)))
    assert Caller(story.gm).results("log/?q=kev") == []


def test_they_outlast_a_start_that_is_undone(d100):
    session = session_start(actor=d100.gm)
    post = told(batch_of(d100.gm), "Kev", "Hi", session=session)
    session_undo_start(actor=d100.gm, session_id=session.id)
    assert Caller(d100.player)("GET", f"posts/{post.id}/")["session"] is None


def test_a_purge_leaves_nothing(story):
    Campaign.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    campaigns_purge()
    assert not any(model.objects.exists() for model in (Post, Batch, BatchSpeaker))
