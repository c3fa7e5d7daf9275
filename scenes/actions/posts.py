"""Saying something at the table, and changing or taking back what was said."""

from collections.abc import Collection, Iterable
from copy import copy
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import sql
from campaigns.actions.checks import clean_text
from campaigns.actions.events import event_for, event_store_once
from campaigns.actions.locking import ALL_MEMBERS, GMS, locked
from campaigns.actions.tools import tool_use
from campaigns.models import Event, GameSession, Member
from campaigns.secret_blocks import has_secrets
from rolls.actions.submissions import KeyReusedError, Pace, TooOftenError, submit
from scenes.access.posts import get_post, has_voice, require_posting
from scenes.models import Post
from scenes.models.posts import POST_EDITS, POST_LENGTH, POSTS_TOOL
from scenes.posts.addressing import Mentions, Roster, mentions_in
from scenes.posts.commands import Command, read_command
from scenes.posts.dice import dice_in, roll_for_post
from scenes.posts.imported.counts import counts_follow_hiding
from scenes.posts.notices import notices_follow, notify_of
from scenes.posts.rendering import keep_html, making_way, prose_of
from scenes.posts.speakers import seat_listeners, seat_speaker
from scenes.posts.texts import post_text
from wiki.texts import texts_follow

POST_EVENT = "post"
EDITABLE = ("text", "is_emote", "character_id", "is_whisper", "to")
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
    asked = text, character_id, narrator, to if to is None else sorted(to)
    try:
        with making_way(text):  # A long one takes a while to read, so that is before the lock.
            command, mentions = _read(actor, text)
            found = dice_in(command.text)
    except ValidationError:
        # It may be a retry of a whisper whose listener has left or changed their name since.
        with locked(actor, ALL_MEMBERS) as actor:
            if earlier := _submit(actor, key, asked):
                return earlier
            raise
    with locked(actor, ALL_MEMBERS) as actor:
        if earlier := _submit(actor, key, asked):
            return earlier
        campaign = actor.campaign
        post = Post(
            campaign=campaign,
            session_id=campaign.live_session_id,
            scene=campaign.scene,
            created_at=campaign.clock - AHEAD_OF_ITS_ROLLS,
            author=actor,
            is_emote=command.is_emote,
            text=command.text,
            mentioned=mentions.members,
            mentions=mentions.typed,
        )
        seat_listeners(actor, post, _listeners(command, to))
        seat_speaker(actor, post, character_id, narrator=narrator, introduce=introduce)
        post.index()
        tool_use(campaign, POSTS_TOOL)
        sql.insert([post], [_event(post)])
        roll_for_post(actor, post, found)
        notify_of(post)
        keep_html(post)
        texts_follow(campaign, actor, [post_text(post, is_new=True)])
        return post


def post_edit(
    *,
    actor: Member,
    post_id: UUID,
    text: str | None = None,
    character_id: UUID | None = None,
    to: Collection[UUID] | None = None,
    introduce: bool = False,
) -> Post:
    """Change one's own post. GMs keep the earlier text, and nothing is rolled.

    None leaves a part alone, so a whisper never becomes an open post.
    """
    reading = None if text is None else _read(actor, text)
    with locked(actor, ALL_MEMBERS) as actor:
        post = _own_post(actor, post_id)
        _require_editable(actor, post)
        before = copy(post)
        if reading:
            command, mentions = reading
            if command.is_roll:
                raise ValidationError({"text": "An edit rolls no dice. Write a new post to roll."})
            to, post.is_emote = _listeners(command, to), post.is_emote or command.is_emote
            post.text, post.mentioned, post.mentions = command.text, *mentions
        if to is not None and not (post.is_whisper and set(to) == set(post.to)):
            _require_no_rolls(post, "to", "who reads it")
            seat_listeners(actor, post, to)
        if character_id and character_id != post.character_id:
            _require_no_rolls(post, "character", "its speaker")
            seat_speaker(actor, post, character_id, narrator=False, introduce=introduce)
        if any(getattr(post, name) != getattr(before, name) for name in EDITABLE):
            _store_edit(actor, post, before)
            return post
        return before


def post_withdraw(*, actor: Member, post_id: UUID) -> Post:
    """Take back one's own post, even where posts are now off. Its rolls stand."""
    with locked(actor, ALL_MEMBERS) as actor:
        return _mark(_own_post(actor, post_id), "withdrawn_at", on=True)


def post_restore(*, actor: Member, post_id: UUID) -> Post:
    """Undo a withdrawal. What a GM has hidden stays hidden."""
    with locked(actor, ALL_MEMBERS) as actor:
        post = _own_post(actor, post_id)
        _require_voice(actor, post)
        if post.withdrawn_at:
            submit(actor, None, pace=POSTING)
        return _mark(post, "withdrawn_at", on=False)


def post_hide(*, actor: Member, post_id: UUID, hidden: bool = True) -> Post:
    """Keep any post from all but the GMs, or show it again. Its rolls stand."""
    with locked(actor, GMS) as actor:
        return _mark(get_post(actor, post_id), "hidden_at", on=hidden)


def post_announce(post: Post) -> None:
    """Tell those who see it as it stands. The caller holds the campaign's lock."""
    event_store_once(_event(post))


def posts_release(session: GameSession) -> None:
    """Its start has been undone, so they were written between sessions."""
    Post.objects.filter(session=session).update(session=None)


def _event(post: Post) -> Event:
    return event_for(
        post.campaign,
        POST_EVENT,
        subject=post.id,
        public=post.is_standing and not post.is_whisper,
        members=[post.author_id, *(post.to if post.is_standing else ())],
    )


def _submit(actor: Member, key: str | None, asked: Iterable[object]) -> Post | None:
    """Give the post that the key was spent on, or else check that they may write one."""
    if earlier := submit(actor, key, "post", *asked, pace=POSTING):
        return actor.campaign.posts.get(author=actor, created_at=earlier - AHEAD_OF_ITS_ROLLS)
    require_posting(actor)
    return None


def _read(actor: Member, text: str) -> tuple[Command, Mentions]:
    roster = Roster(actor)
    command = read_command(clean_text("text", text, POST_LENGTH), roster)
    if not command.text:
        raise ValidationError({"text": "Write something to post."})
    if actor.is_gm and has_secrets(command.text):
        problem = "A post has no secret blocks, and its readers would get all of it. Use a note."
        raise ValidationError({"text": problem})
    return command, mentions_in(prose_of(command.text), roster)


def _listeners(command: Command, chosen: Collection[UUID] | None) -> frozenset[UUID] | None:
    if chosen is None:
        return command.to
    if command.to not in (None, frozenset(chosen)):
        problem = "/w names other listeners than those who are chosen. Use one or the other."
        raise ValidationError({"to": problem})
    return frozenset(chosen)


def _own_post(actor: Member, post_id: UUID) -> Post:
    post = get_post(actor, post_id)
    if post.told_by_id:
        raise PermissionDenied("An imported post cannot be changed. A GM can hide it.")
    if post.author_id != actor.id:
        raise PermissionDenied("Only its author can change a post. A GM can hide it.")
    return post


def _require_voice(actor: Member, post: Post) -> None:
    require_posting(actor)
    if not has_voice(actor, post):
        raise PermissionDenied(f"Only a GM can speak as {post.speaker}.")


def _require_editable(actor: Member, post: Post) -> None:
    _require_voice(actor, post)
    if post.hidden_at:
        raise ValidationError("A GM has hidden this post, so it cannot be edited.", code="conflict")
    if post.withdrawn_at:
        raise ValidationError("You have withdrawn this post. Restore it first.", code="conflict")


def _require_no_rolls(post: Post, field: str, what: str) -> None:
    if post.rolls.exists():
        raise ValidationError({field: f"This post has rolled dice, so {what} cannot change."})


def _store_edit(actor: Member, post: Post, before: Post) -> None:
    submit(actor, None, pace=POSTING)
    if post.versions.count() >= POST_EDITS:
        problem = f"A post can be edited {POST_EDITS} times. Write a new one."
        raise ValidationError({"text": problem})
    post.edited_at = actor.campaign.clock
    post.versions.create(text=before.text, replaced_at=post.edited_at)
    post.index()
    post.save()
    keep_html(post)
    texts_follow(actor.campaign, actor, [post_text(post)])
    _tell_of_change(post, before)


def _mark(post: Post, field: str, *, on: bool) -> Post:
    """Set or clear one of the two times that keep a post from its readers."""
    if on != bool(getattr(post, field)):
        before = copy(post)
        setattr(post, field, post.campaign.clock if on else None)
        post.save(update_fields=[field])
        counts_follow_hiding(post)
        _tell_of_change(post, before)
    return post


def _tell_of_change(post: Post, before: Post) -> None:
    """Whoever saw it until now hears of it too, in the same event."""
    post_announce(before)
    post_announce(post)
    notices_follow(post, before)
