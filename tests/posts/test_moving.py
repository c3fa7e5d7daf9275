"""Posts through an archive, a merge, a purge and the deletion of an account."""

from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns.actions.accounts import account_delete
from campaigns.actions.campaigns import campaign_update
from campaigns.actions.locking import backdated
from campaigns.actions.merging import member_merge
from campaigns.actions.purging import campaigns_purge
from campaigns.models import Campaign, Role
from scenes.access.posts import see_posts, visible_posts
from scenes.actions.posts import post_edit, post_hide, post_withdraw, post_write
from scenes.models import Post, PostRoll, PostVersion
from tests.archive.support import content_of, exported, first, imported, lines_of, packed
from tests.support.cast import PASSWORD, account, client_of, join


@pytest.fixture
def story(d100):
    player, gm = d100.player, d100.gm
    post = post_write(actor=player, text="/w other I climb [[1d20]]", character_id=d100.vex.id)
    link = post.rolls.get().roll.get_absolute_url()
    post_edit(actor=player, post_id=post.id, text=f"[[1d20]] @gm, see [this]({link})")
    post_withdraw(actor=gm, post_id=post_write(actor=gm, text="Rain", narrator=True).id)
    post_hide(actor=gm, post_id=post_write(actor=player, text="/me yawns").id)
    campaign_update(actor=gm, posting="players")
    return d100


def test_an_archive_carries_everything(story):
    content = exported(story.gm)
    gm = imported(account("gm"), content)
    assert content_of(lines_of(exported(gm))) == content_of(lines_of(content))
    assert (gm.campaign.posting, gm.campaign.tools_used) == ("players", ["posts"])
    whisper = gm.campaign.posts.get(search__contains="vex")
    assert whisper.to == [gm.campaign.members.get(name="other").id]
    assert whisper.rolls.get().roll.get_absolute_url() in whisper.text
    assert "Rain" in client_of(gm).get(f"{gm.campaign.get_absolute_url()}table/").text


def test_whoever_claims_a_place_gets_its_whispers(story):
    gm = imported(account("gm"), exported(story.gm))
    newcomer = join(gm.campaign, "newcomer", Role.PLAYER)
    assert not visible_posts(newcomer).exists()
    member_merge(actor=gm, member_id=gm.campaign.members.get(name="other").id, into_id=newcomer.id)
    (whisper,) = see_posts(visible_posts(newcomer), newcomer)
    assert [each.name for each in whisper.to] == ["newcomer"]


def test_a_new_post_follows_those_of_a_clock_that_was_ahead(d100):
    with backdated(timezone.now() + timedelta(days=400)):
        post_write(actor=d100.gm, text="Old")
    gm = imported(account("gm"), exported(d100.gm))
    post_write(actor=gm, text="New")
    assert [post.text for post in visible_posts(gm)] == ["New", "Old"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"is_whisper": False}, "Only a whisper"),
        ({"to": ["00000000-0000-4000-8000-000000000000"]}, "to"),
        ({"voice": "narrator"}, "no character"),
        ({"speaker": ""}, "names its speaker"),
        ({"text": " "}, "has a text"),
    ],
)
def test_an_archive_with_an_impossible_post_is_refused(story, change, problem):
    lines = lines_of(exported(story.gm))
    first(lines, "post").update(change)
    with pytest.raises(ValidationError, match=problem):
        imported(account("gm"), packed(lines))


def test_a_deleted_account_leaves_no_name_on_its_posts(story):
    account_delete(user=story.player.user, password=PASSWORD)
    own = visible_posts(story.gm).filter(author=story.player)
    assert [each.speaker for each in see_posts(own, story.gm)] == ["Former member", "Vex"]
    assert not Post.objects.filter(search__contains="player").exists()


def test_a_purge_leaves_nothing(story):
    Campaign.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    campaigns_purge()
    assert not any(model.objects.exists() for model in (Post, PostRoll, PostVersion))


def test_an_archive_cannot_show_one_roll_twice(story):
    lines = lines_of(exported(story.gm))
    rolls = first(lines, "post")["rolls"]
    rolls.append(rolls[0] | {"position": 1})
    with pytest.raises(ValidationError):
        imported(account("gm"), packed(lines))


def test_an_archive_keeps_a_whispered_roll_that_is_for_the_gms(d100):
    post_write(actor=d100.gm, text="/w other [[1d20+@Notice]]", character_id=d100.guard.id)
    campaign = imported(account("gm"), exported(d100.gm)).campaign
    roll = campaign.posts.get().rolls.get().roll
    assert roll.audience == "gm"
    assert campaign.members.get(name="other").id in roll.listeners
