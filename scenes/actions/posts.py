"""Saying something at the table, and changing or taking back what was said."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.checks import clean_text
from campaigns.actions.events import event_for, event_store_once
from campaigns.actions.locking import ALL_MEMBERS, GMS, locked
from campaigns.actions.tools import tool_use
from campaigns.models import GameSession, Member
from rolls.actions.submissions import KeyReusedError, Pace, TooOftenError, submit
from scenes.access.posts import get_post, has_voice, require_posting
from scenes.models import Post
from scenes.models.posts import POST_EDITS, POST_LENGTH, POSTS_TOOL
from scenes.posts.addressing import Mentions, Roster, mentions_in
from scenes.posts.commands import Command, read_command
from scenes.posts.dice import dice_in, roll_for_post
from scenes.posts.rendering import keep_html, prepare
from scenes.posts.speakers import seat_listeners, seat_speaker

POST_EVENT = "post"
# Its rolls take the first microseconds of the write's millisecond.
AHEAD_OF_ITS_ROLLS = timedelta(microseconds=200)


class TooManyPostsError(TooOftenError):
    kind = "post"


class PostKeyReusedError(KeyReusedError):
    problem = "This key was already used for something else, so nothing was posted."
    plainly = (
        "Your last post did go through, and is in the log. This is a different one, "
        "so it was not sent yet. Send it again to post it."
    )


POSTING = Pace("ROLLBOOK_POSTS_PER_MINUTE", TooManyPostsError, PostKeyReusedError)


def post_write(
    *,
    actor: Member,
    text: str,
    character_id: UUID | None = None,
    narrator: bool = False,
    to: Collection[UUID] | None = None,
    introduce: bool = False,
    key: str | None = None,
) -> Post:
    """Post a text as it was typed, with its commands, mentions and dice.

    With `to` it is a whisper to those members and the GMs. An open post as an NPC whom the players
    do not know is refused without `introduce`. With the same `key`, it gives the same post back.
    """
    # A long text takes a while to read, so that is done before the lock.
    command, mentions = _read(actor, text)
    found = dice_in(command.text)
    asked = text, character_id, narrator, to if to is None else sorted(to)
    with locked(actor, ALL_MEMBERS) as actor:
        campaign = actor.campaign
        if earlier := submit(actor, key, "post", *asked, pace=POSTING):
            return campaign.posts.get(author=actor, created_at=earlier - AHEAD_OF_ITS_ROLLS)
        require_posting(actor)
        post = Post(
            campaign=campaign,
            session_id=campaign.live_session_id,
            scene=campaign.scene,
            created_at=campaign.clock - AHEAD_OF_ITS_ROLLS,
            author=actor,
            is_emote=command.is_emote,
        )
        seat_listeners(post, _listeners(command, to))
        seat_speaker(actor, post, character_id, narrator=narrator, introduce=introduce)
        _word(post, command.text, mentions)
        tool_use(campaign, POSTS_TOOL)
        post.save(force_insert=True)
        post_announce(post)
        roll_for_post(actor, post, found)
        keep_html(post)
        return post


def post_edit(*, actor: Member, post_id: UUID, text: str) -> Post:
    """Reword one's own post. GMs keep the earlier text, and nothing is rolled."""
    command, mentions = _read(actor, text)
    prepare(command.text)
    with locked(actor, ALL_MEMBERS) as actor:
        post = _own_post(actor, post_id)
        _require_editable(actor, post)
        if command.is_roll:
            raise ValidationError({"text": "An edit rolls no dice. Write a new post to roll."})
        if command.to is not None and not (post.is_whisper and command.to == set(post.to)):
            problem = "An edit cannot change who reads a post. Withdraw it, and whisper anew."
            raise ValidationError({"text": problem})
        is_emote = post.is_emote or command.is_emote
        if (command.text, is_emote) == (post.text, post.is_emote):
            return post
        submit(actor, None, pace=POSTING)
        if post.versions.count() >= POST_EDITS:
            problem = f"A post can be edited {POST_EDITS} times. Write a new one."
            raise ValidationError({"text": problem})
        post.versions.create(text=post.text, replaced_at=actor.campaign.clock)
        post.is_emote, post.edited_at = is_emote, actor.campaign.clock
        _word(post, command.text, mentions)
        post.save()
        keep_html(post)
        post_announce(post)
        return post


def post_withdraw(*, actor: Member, post_id: UUID) -> Post:
    """Take back one's own post, even where posts are now off. Its rolls stand."""
    with locked(actor, ALL_MEMBERS) as actor:
        return _mark(_own_post(actor, post_id), "withdrawn_at", on=True)


def post_restore(*, actor: Member, post_id: UUID) -> Post:
    """Undo a withdrawal. What a GM has hidden stays hidden."""
    with locked(actor, ALL_MEMBERS) as actor:
        post = _own_post(actor, post_id)
        require_posting(actor)
        if post.withdrawn_at:
            submit(actor, None, pace=POSTING)
        return _mark(post, "withdrawn_at", on=False)


def post_hide(*, actor: Member, post_id: UUID, hidden: bool = True) -> Post:
    """Keep any post from all but the GMs, or show it again. Its rolls stand."""
    with locked(actor, GMS) as actor:
        return _mark(get_post(actor, post_id), "hidden_at", on=hidden)


def post_announce(post: Post, *, was_standing: bool = False) -> None:
    """Tell those who see it, and any who did until this write. The caller holds the lock."""
    is_news_to_readers = post.is_standing or was_standing
    event = event_for(
        post.campaign,
        POST_EVENT,
        subject=post.id,
        public=is_news_to_readers and not post.is_whisper,
        members=[post.author_id, *(post.to if is_news_to_readers else ())],
    )
    event_store_once(event)


def posts_release(session: GameSession) -> None:
    """Its start has been undone, so they were written between sessions."""
    Post.objects.filter(session=session).update(session=None)


def _read(actor: Member, text: str) -> tuple[Command, Mentions]:
    roster = Roster(actor)
    command = read_command(clean_text("text", text, POST_LENGTH), roster)
    if not command.text:
        raise ValidationError({"text": "Write something to post."})
    return command, mentions_in(command.text, roster)


def _listeners(command: Command, chosen: Collection[UUID] | None) -> frozenset[UUID] | None:
    if chosen is None:
        return command.to
    if command.to not in (None, frozenset(chosen)):
        problem = "/w names other listeners than those who are chosen. Use one or the other."
        raise ValidationError({"to": problem})
    return frozenset(chosen)


def _word(post: Post, text: str, mentions: Mentions) -> None:
    post.text, post.mentioned, post.mentions = text, mentions.members, mentions.typed
    post.index()


def _own_post(actor: Member, post_id: UUID) -> Post:
    post = get_post(actor, post_id)
    if post.author_id != actor.id:
        raise PermissionDenied("Only its author can change a post. A GM can hide it.")
    return post


def _require_editable(actor: Member, post: Post) -> None:
    require_posting(actor)
    if not has_voice(actor, post):
        raise PermissionDenied(f"Only a GM can speak as {post.speaker}.")
    if post.hidden_at:
        raise ValidationError("A GM has hidden this post, so it cannot be edited.", code="conflict")
    if post.withdrawn_at:
        raise ValidationError("You have withdrawn this post. Restore it first.", code="conflict")


def _mark(post: Post, field: str, *, on: bool) -> Post:
    """Set or clear one of the two times that keep a post from its readers."""
    if on != bool(getattr(post, field)):
        was_standing = post.is_standing
        setattr(post, field, post.campaign.clock if on else None)
        post.save(update_fields=[field])
        post_announce(post, was_standing=was_standing)
    return post
