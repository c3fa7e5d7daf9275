"""Telling members that they were whispered to or mentioned."""

from collections.abc import Collection, Iterator
from uuid import UUID

from django.db.models import Q

from campaigns.actions.notices import notices_add, notices_clear, notices_set
from campaigns.models import Member, Role
from campaigns.notices.kinds import NoticeKind, Wording
from scenes.access.posts import STANDING, SeenPost, is_meant_for, see_posts, visible_posts
from scenes.models import Post, Voice

WHISPER_NOTICE, MENTION_NOTICE = "whisper", "mention"


def notify_of(post: Post) -> None:
    """For a new post. The caller holds the campaign's lock."""
    for kind, members in _told(post).items():
        notices_add(kind, post.id, members)


def notices_follow(post: Post, before: Post) -> None:
    """For a changed one. A mere rewording tells nobody again."""
    if not post.is_standing:
        notices_clear(post.id)
        return
    told, told_before = _told(post), _told(before)
    for kind, members in told.items():
        if members != told_before[kind]:
            notices_set(post.campaign, kind, post.id, members)


def _told(post: Post) -> dict[str, set[UUID]]:
    """GMs read every whisper, but are told only of those that are for them."""
    whispered: set[UUID] = set()
    mentioned: set[UUID] = set()
    if post.author_id and post.is_standing and (post.is_whisper or post.mentioned):
        concerned = Q(id__in=[*post.to, *post.mentioned]) | Q(role=Role.GM)
        others = post.campaign.members.filter(concerned, left_at=None).exclude(id=post.author_id)
        for member in others.only("campaign", "role"):
            if member.id in post.to or (post.is_whisper and member.is_gm and not post.to):
                whispered.add(member.id)
            elif member.id in post.mentioned and is_meant_for(post, member):
                mentioned.add(member.id)
    return {WHISPER_NOTICE: whispered, MENTION_NOTICE: mentioned}


def _standing(viewer: Member, ids: Collection[UUID]) -> Iterator[SeenPost]:
    posts = visible_posts(viewer).filter(STANDING, id__in=ids).defer("search")
    return (post for post in see_posts(posts, viewer) if not post.is_own)


def _word_whispers(viewer: Member, ids: Collection[UUID]) -> dict[UUID, Wording]:
    return {
        post.id: Wording(f"{_who(post)} whispered to you.", post.url)
        for post in _standing(viewer, ids)
    }


def _word_mentions(viewer: Member, ids: Collection[UUID]) -> dict[UUID, Wording]:
    return {
        post.id: Wording(f"{_who(post)} mentioned you in a whisper.", post.url)
        if post.is_whisper
        else Wording(f"{_who(post)} mentioned you.", post.url, "You were mentioned in a post.")
        for post in _standing(viewer, ids)
    }


def _who(post: SeenPost) -> str:
    return "The narrator" if post.voice == Voice.NARRATOR else post.speaker


WHISPERS, MENTIONS = NoticeKind(_word_whispers), NoticeKind(_word_mentions)
