"""Batches and their speakers in a campaign's archive, and the rolls of their posts."""

from collections.abc import Iterable
from math import isfinite
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Count, Max
from rest_framework.serializers import CharField, Field, ListField

from campaigns import limits
from campaigns.archive.fields import Id, Number, Reference, Text, Time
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
from scenes.models.posts import POST_LENGTH
from scenes.posts.imported.counts import speakers_count
from scenes.posts.told import TOLD_DICE, TOLD_ROLLS

ROLL_KEYS = {"formula", "total", "dice", "label"}


class ToldRolls(Field[list[Json], Any, list[Json], Any]):
    """Checked without a field for each die, of which a batch has millions."""

    def to_representation(self, value: list[Json]) -> list[Json]:
        return value

    def to_internal_value(self, data: Any) -> list[Json]:
        require(isinstance(data, list), "Expected a list.")
        require(len(data) <= TOLD_ROLLS, f"An imported post has at most {TOLD_ROLLS} rolls.")
        for roll in data:
            _check_roll(roll)
        return list(data)


def _check_roll(roll: Any) -> None:
    is_whole = isinstance(roll, dict) and roll.keys() == ROLL_KEYS
    require(is_whole, "A roll has a formula, a total, dice and a label, and nothing else.")
    for words in roll["formula"], roll["label"]:
        is_text = isinstance(words, str) and len(words) <= POST_LENGTH and _can_be_stored(words)
        require(is_text, "A roll’s formula and label are short texts.")
    total, dice = roll["total"], roll["dice"]
    is_number = type(total) is int or (type(total) is float and isfinite(total))
    require(is_number or total is None, "A roll’s total is a number, or null.")
    require(isinstance(dice, list) and len(dice) <= TOLD_DICE, "A roll has at most 1,000 dice.")
    for die in dice:
        if not (type(die) is list and [*map(type, die)] == [int, int, bool] and die[0] >= 0):
            raise ValidationError("A die is its sides, its face and whether it was dropped.")


def _can_be_stored(words: str) -> bool:
    return "\0" not in words and words.encode(errors="replace").decode() == words


def check_imported(post: Post, parts: Parts) -> None:
    require(not post.author_id, "An imported post has no author.")
    require(post.told_id, "An imported post has its tool’s id.")
    require(not (post.to or post.mentioned or post.mentions), "An imported post names no member.")
    is_changed = post.edited_at or post.withdrawn_at or len(parts["versions"])
    require(not is_changed, "An imported post is never edited or withdrawn.")
    require(not parts["rolls"], "An imported post has no rolls of the record.")


class BatchRecord(Record[Batch]):
    model, order, tool = Batch, ("created_at", "id"), BATCHES_TOOL

    id = Id()
    came_from = CharField(source="tool", max_length=limits.NAME_LENGTH)  # A record has a `tool`.
    imported_by = Reference(Member)
    created_at = Time()
    sessions = ListField(child=Id(), max_length=BATCH_POSTS)  # One may have been deleted since.
    file_name = Text(limits.LABEL_LENGTH)
    unreadable_count = Number(0)
    unreadable = ListField(child=Text(POST_LENGTH), max_length=UNREADABLE_NAMED)

    def counts(self, campaign: Campaign) -> Iterable[tuple[str, int, int]]:
        yield "imported logs", campaign.batches.count(), BATCHES
        for what, rows, most in [
            ("speakers in one imported log", "speakers", BATCH_SPEAKERS),
            ("messages in one imported log", "speakers__posts", BATCH_POSTS),
        ]:
            sizes = campaign.batches.annotate(size=Count(rows))
            yield what, sizes.aggregate(most=Max("size", default=0))["most"], most


class BatchSpeakerRecord(Record[BatchSpeaker]):
    model, order = BatchSpeaker, ("batch__created_at", "name", "id")

    id = Id()
    batch = Reference(Batch)
    name = Text(limits.NAME_LENGTH)
    member = Reference(Member, null=True)
    character = Reference(Character, null=True)

    def derive(self, campaign: Campaign) -> None:
        speakers_count(BatchSpeaker.objects.filter(batch__campaign=campaign))
