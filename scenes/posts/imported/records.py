"""Batches and their speakers in a campaign's archive, and what it asks of their posts."""

import re
from collections.abc import Iterable
from typing import Any

from django.db.models import Count, Max

from campaigns import limits
from campaigns.archive.fields import Id, ListField, Name, Number, Reference, Text, Time
from campaigns.archive.records import Json, Parts, Record, require
from campaigns.models import Campaign, Character, Member
from scenes.models import Batch, BatchSpeaker, Post
from scenes.models.batches import (
    BATCH_POSTS,
    BATCH_SPEAKERS,
    BATCHES,
    BATCHES_TOOL,
    UNREADABLE_NAMED,
)
from scenes.posts.imported.counts import speakers_count
from scenes.posts.told import TOLD_DICE, TOLD_FORMULA_LENGTH, TOLD_LARGEST

ROLL_KEYS = {"formula", "total", "dice", "label"}
UNREADABLE_LENGTH = 3 * limits.LABEL_LENGTH  # Where, and why.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # By PostgreSQL.


class BatchRecord(Record[Batch]):
    model, order = Batch, ("created_at", "id")

    id = Id()
    tool: Any = Name()  # A field, and not the record's own `tool`.
    imported_by = Reference(Member)
    created_at = Time()
    sessions = ListField(child=Id(), max_length=BATCH_POSTS)  # One may have been deleted since.
    file_name = Text(limits.LABEL_LENGTH)
    unreadable_count = Number(0)
    unreadable = ListField(child=Text(UNREADABLE_LENGTH), max_length=UNREADABLE_NAMED)

    def counts(self, campaign: Campaign) -> Iterable[tuple[str, int, int]]:
        yield "imported logs", campaign.batches.count(), BATCHES
        yield "speakers in an imported log", _most(campaign, "speakers"), BATCH_SPEAKERS
        yield "messages in an imported log", _most(campaign, "speakers__posts"), BATCH_POSTS


class BatchSpeakerRecord(Record[BatchSpeaker]):
    model, order, tool = BatchSpeaker, ("batch__created_at", "name", "id"), BATCHES_TOOL

    id = Id()
    batch = Reference(Batch)
    name = Text(limits.NAME_LENGTH)
    member = Reference(Member, null=True)
    character = Reference(Character, null=True)

    def derive(self, campaign: Campaign) -> None:
        speakers_count(BatchSpeaker.objects.filter(batch__campaign=campaign))


def check_imported(post: Post, parts: Parts) -> None:
    require(not post.author_id, "An imported post has no author.")
    require(post.told_id, "An imported post has its tool’s id.")
    require(post.text.strip() or post.told_rolls, "An imported post has a text or a roll.")
    require(not (post.to or post.mentioned or post.mentions), "An imported post names no member.")
    is_changed = post.edited_at or post.withdrawn_at or len(parts["versions"])
    require(not is_changed, "An imported post is never edited or withdrawn.")
    require(not parts["rolls"], "An imported post has no rolls of the record.")
    for roll in post.told_rolls:
        _check_roll(roll)


def _check_roll(roll: Json) -> None:
    """Without a field for each die, of which a batch can have millions."""
    require(roll.keys() == ROLL_KEYS, "A told roll has a formula, a total, dice and a label.")
    require(_is_text(roll["formula"], TOLD_FORMULA_LENGTH), "A told formula is a short text.")
    require(_is_text(roll["label"], limits.LABEL_LENGTH), "A told label is a short text.")
    total, dice = roll["total"], roll["dice"]
    is_number = type(total) in (int, float) and abs(total) < TOLD_LARGEST
    require(is_number or total is None, "A told total is a number, or null.")
    is_list = type(dice) is list and len(dice) <= TOLD_DICE
    require(is_list, f"A told roll has a list of at most {TOLD_DICE:,} dice.")
    require(all(map(_is_die, dice)), "A told die is its sides, one of its faces and a boolean.")


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and not UNSTORABLE.search(value)


def _is_die(value: object) -> bool:
    if not (type(value) is list and [*map(type, value)] == [int, int, bool]):
        return False
    sides, face, _ = value
    return bool(1 <= face <= sides < TOLD_LARGEST if sides else abs(face) < TOLD_LARGEST)


def _most(campaign: Campaign, rows: str) -> int:
    sizes = campaign.batches.annotate(size=Count(rows))
    return int(sizes.aggregate(most=Max("size", default=0))["most"])
