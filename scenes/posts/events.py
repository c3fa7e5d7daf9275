"""The `post` event: a post was written or changed, or one of its rolls was."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.actions.events import event_for, event_store_once
from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Campaign, Event, Member
from rolls.api.events import subject_json
from rolls.models import Roll
from scenes.actions.posts import POST_EVENT
from scenes.api.post_shapes import PostSerializer, with_rolls
from scenes.models import Post
from scenes.models.posts import POSTS_TOOL
from scenes.posts.cards import as_html, gone, read_of, read_together


def redraw_post_of(roll: Roll, change: Event) -> None:
    """A chip follows its roll. Only those who read the post and hear of the change are told."""
    if not (roll.is_free and POSTS_TOOL in change.campaign.tools_used):
        return
    while roll.replaces:
        roll = roll.replaces
    post = Post.objects.filter(rolls__roll=roll).defer("text", "search").first()
    if post is None:
        return
    readers = {post.author_id, *post.to}
    if not post.is_standing:
        public, told = False, set()
    elif post.is_whisper:
        public, told = False, readers if change.is_public else readers & {*change.members}
    else:
        public, told = change.is_public, {*change.members}
    event_store_once(
        event_for(change.campaign, POST_EVENT, subject=post.id, public=public, members=told)
    )


def _posts(campaign: Campaign, ids: Sequence[UUID]) -> list[Post]:
    return read_together(campaign, campaign.posts.filter(id__in=ids).defer("search"))


def _html(batch: Batch, event: Event, viewer: Member) -> str:
    post = batch.subject(event, _posts)
    card = read_of(post).card(post, viewer) if post else None
    return batch.once(event, card, lambda: as_html(card) if card else gone(event.subject))


def _json(batch: Batch, event: Event, viewer: Member) -> str:
    post = batch.subject(event, _posts)
    seen = with_rolls(post, viewer) if post else None
    return subject_json(batch, event, "post", PostSerializer, seen)


POST = EventKind(_html, _json, '`{"id", "post"}`, with null once it is hidden from you.')
