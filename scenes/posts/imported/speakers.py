"""The names that spoke in imported posts, and the members and characters behind them."""

from collections.abc import Iterator

from django.db.models import Min, QuerySet

from accounts.models import User
from campaigns.actions.accounts import FORMER_MEMBER
from campaigns.models import Campaign
from rolls.history.log import Alias, Speaker
from scenes.models import BatchSpeaker, Post
from scenes.models.batches import BATCHES_TOOL


def speakers_in(campaign: Campaign) -> QuerySet[BatchSpeaker]:
    """Some spoke only in secret, so use these only to narrow down posts that a viewer may read."""
    speakers = BatchSpeaker.objects.filter(batch__campaign=campaign)
    return speakers if BATCHES_TOOL in campaign.tools_used else speakers.none()


def who_played(campaign: Campaign, posts: QuerySet[Post]) -> Iterator[Speaker]:
    """Each member who was matched to a speaker of these posts, or who plays one."""
    speakers = speakers_in(campaign).filter(id__in=posts.values("told_by"))
    for each in speakers.select_related("character").order_by("name", "id"):
        hero = each.character if each.character and not each.character.is_npc else None
        if member := each.member_id or (hero and hero.player_id):
            yield Speaker(member, hero.id, hero.name) if hero else Speaker(member, None, "")


def aliases(campaign: Campaign, posts: QuerySet[Post]) -> Iterator[Alias]:
    """In the order in which they first spoke. A name that is part of its character's is none."""
    speakers = speakers_in(campaign).filter(posts__in=posts).exclude(name="")
    in_order = speakers.annotate(began=Min("posts__created_at")).order_by("began", "name")
    for each in in_order.select_related("character"):
        if not (character := each.character):
            yield Alias(each.name, each.member_id)
        elif character.is_known and each.name not in character.name:
            yield Alias(each.name, each.member_id, character.name)


def speakers_forget(user: User) -> None:
    """What another tool called them, or the player of their character, goes with their account."""
    BatchSpeaker.objects.filter(member__user=user).update(name=FORMER_MEMBER)
    theirs = BatchSpeaker.objects.filter(character__player__user=user)
    for speaker_id, name in theirs.values_list("id", "character__name"):
        BatchSpeaker.objects.filter(id=speaker_id).update(name=name)
