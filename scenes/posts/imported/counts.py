"""Keeping each `SpeakerCount` true. Others must not be changing these posts meanwhile."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import BooleanField, ExpressionWrapper, Max, Min, Q, QuerySet

from engine.dice import FATE, numbers_on
from scenes.models import BatchSpeaker, Post, SpeakerCount
from scenes.posts.told import names_fate_dice

OPEN = Q(is_whisper=False, hidden_at=None)
# The dice that people own. A table's d77 is thrown too seldom to judge.
COUNTED_DICE = {sides: numbers_on(sides) for sides in (FATE, *range(2, 31), 100)}
ROWS_AT_ONCE = 500


def speakers_count(speakers: QuerySet[BatchSpeaker]) -> None:
    """Count their posts afresh."""
    counts: dict[tuple[UUID, bool], SpeakerCount] = {}
    posts = Post.objects.filter(told_by__in=speakers).values_list(
        "told_by", ExpressionWrapper(OPEN, BooleanField()), "created_at", "told_rolls"
    )
    for speaker_id, is_open, at, rolls in posts.iterator(ROWS_AT_ONCE):
        if not (count := counts.get((speaker_id, is_open))):
            count = counts[speaker_id, is_open] = _empty(speaker_id, is_open, at)
        _add(count, at, rolls)
    SpeakerCount.objects.filter(speaker__in=speakers).delete()
    SpeakerCount.objects.bulk_create(counts.values())


def counts_follow_hiding(post: Post) -> None:
    """It has just been hidden, or shown again."""
    if not post.told_by_id or post.is_whisper:
        return
    is_open, at = post.hidden_at is None, post.created_at
    counts = {each.is_open: each for each in SpeakerCount.objects.filter(speaker=post.told_by_id)}
    joined, left = counts.get(is_open) or _empty(post.told_by_id, is_open, at), counts[not is_open]
    _add(joined, at, post.told_rolls)
    joined.save()
    _add(left, at, post.told_rolls, times=-1)
    if not left.posts:
        left.delete()
        return
    if at in (left.first_at, left.last_at):
        others = Post.objects.filter(OPEN if left.is_open else ~OPEN, told_by=post.told_by_id)
        ends = others.aggregate(first=Min("created_at"), last=Max("created_at"))
        left.first_at, left.last_at = ends["first"], ends["last"]
    left.save()


def _empty(speaker_id: UUID, is_open: bool, at: datetime) -> SpeakerCount:
    return SpeakerCount(
        speaker_id=speaker_id, is_open=is_open, posts=0, rolls=0, first_at=at, last_at=at, faces={}
    )


def _add(count: SpeakerCount, at: datetime, rolls: list[dict[str, Any]], times: int = 1) -> None:
    count.posts += times
    count.rolls += times * len(rolls)
    count.first_at, count.last_at = min(count.first_at, at), max(count.last_at, at)
    for sides, face in _thrown(rolls):
        shows = COUNTED_DICE[sides]
        if not (fallen := count.faces.get(str(sides))):
            fallen = count.faces[str(sides)] = [0] * len(shows)
        fallen[face - shows.start] += times


def _thrown(rolls: list[dict[str, Any]]) -> Iterable[tuple[int, int]]:
    """Dropped dice too, as on the fairness page."""
    for roll in rolls:
        for told_sides, face, _ in roll["dice"]:
            sides = told_sides or (FATE if names_fate_dice(roll["formula"]) else 0)
            if face in COUNTED_DICE.get(sides, ()):
                yield sides, face
