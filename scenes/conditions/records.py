"""Conditions in a campaign's archive, and their hold on characters."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Count, QuerySet

from campaigns import limits
from campaigns.actions.lists import MOST_TRAITS
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    Id,
    Key,
    ListField,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, Character
from campaigns.sheets.ties import CharacterTie
from scenes.access.conditions import in_force
from scenes.models.conditions import (
    CONDITIONS_TOOL,
    ENDED_KEPT,
    MOST_IN_FORCE,
    Condition,
    Ending,
    Lasts,
)


class ConditionRecord(Record[Condition]):
    model, order, tool = Condition, ("created_at", "name"), CONDITIONS_TOOL

    id = Id()
    character = Reference(Character, null=True)
    name = Text(limits.LABEL_LENGTH, blank=False)
    modifier = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    skills = ListField(child=Key(), max_length=MOST_TRAITS)
    is_secret = BooleanField()
    lasts = ChoiceField(Lasts.values)
    rounds = Number(1, limits.CONDITION_ROUNDS, null=True)
    counts_turns_of = Id(allow_null=True)
    turns_left = Number()
    created_at = Time()
    ended_at = Time(null=True)
    ending = ChoiceField(Ending.values, allow_blank=True)

    def complete(self, row: Condition, campaign: Campaign, parts: Parts) -> None:
        require((row.lasts == Lasts.ROUNDS) == bool(row.rounds), "Only rounds have a number.")
        require(row.rounds or not row.counts_turns_of, "Only rounds count turns.")
        require(bool(row.ending) == bool(row.ended_at), "An ending has a time.")
        require(row.character_id or row.lasts != Lasts.ROLL, "Help is for a character.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        standing = in_force(campaign)
        yield "conditions", campaign.conditions.count(), MOST_IN_FORCE + ENDED_KEPT
        yield "scene’s modifiers", standing.filter(character=None).count(), limits.SCENE_MODIFIERS

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        standing = in_force(campaign)
        counted = standing.values("character").annotate(count=Count("id"))
        return {
            f"A character has over {limits.CONDITIONS} conditions.": counted.filter(
                count__gt=limits.CONDITIONS
            ),
            "A secret condition is no NPC’s.": standing.filter(is_secret=True).exclude(
                character__is_npc=True
            ),
        }


def _has_a_secret(character: Character) -> str | None:
    if character.conditions.filter(ending="", is_secret=True).exists():
        return f"{character} has a secret condition, which their rolls would show. End it first."
    return None


def _release(character: Character) -> None:
    character.conditions.all().delete()


CONDITIONS_TIE = CharacterTie(_has_a_secret, lambda _: None, _release)
