"""The records of characters, and of what belongs to their sheets."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from django.db.models import Q, QuerySet

from campaigns import limits
from campaigns.actions.sheets import FEWEST_LUCK_POINTS, MOST_LUCK_POINTS, counter_name
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    DictField,
    Id,
    Name,
    Number,
    Picks,
    Picture,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, require
from campaigns.models import (
    Attitude,
    Campaign,
    Character,
    CharacterChange,
    Member,
    Portrait,
)
from campaigns.sheets.counters import COUNTER_SIZE, counter_labelled
from campaigns.systems.picks import clean_picks
from engine import two_d10

NOT_STATED = "?"  # No counter has this key.


class CharacterRecord(Record[Character]):
    model, order = Character, ("created_at", "name", "id")
    added_later: ClassVar[Mapping[str, object]] = {
        "published_at": None,
        "is_extra": False,
        "maximums": {},
        "peaks": {},
    }

    id = Id()
    name = Name()
    is_npc = BooleanField()
    player = Reference(Member, null=True)
    introduced = BooleanField()
    is_extra = BooleanField()
    published_at = Time(null=True)
    values = DictField(child=DictField())
    habits = DictField(child=Picks())
    counters = DictField(child=Number())
    maximums = DictField(child=Number(1, COUNTER_SIZE))
    peaks = DictField(child=Number(1))
    gear = Text(limits.NOTE_LENGTH)
    luck = Number(0)  # In 0.1.0, returned points took it any way past what a GM may grant.
    luck_max = Number(FEWEST_LUCK_POINTS, MOST_LUCK_POINTS)
    portrait_at = Time(null=True)
    created_at = Time()
    retired_at = Time(null=True)

    def complete(self, row: Character, campaign: Campaign, parts: Parts) -> None:
        require(not (row.is_npc and row.player_id), "An NPC has no player.")
        require(row.is_npc or not row.is_extra, "An extra is an NPC.")
        kept = row.values if campaign.rulebook else None  # Its ranges may have narrowed since.
        as_npc, as_pc = (row.sheet_as(is_npc=each).cleaned(kept) for each in (True, False))
        cleaned = as_npc | as_pc
        row.values = {
            trait: {column: cleaned[trait][column] for column in columns}
            for trait, columns in row.values.items()
        }
        if not campaign.rulebook:  # A rulebook's test may have changed since the habit formed.
            picks = campaign.rules.side_picks(campaign.traits)
            row.habits = {skill: clean_picks(picks, habit) for skill, habit in row.habits.items()}
        for key in row.counters | row.maximums | row.peaks:
            counter_name(campaign, key)
        for key, most in row.maximums.items():
            require(row.counters.get(key, 0) <= most, "A counter is above its maximum.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "characters", campaign.characters.filter(is_extra=False).count(), limits.CHARACTERS

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Character]]:
        unmatched = campaign.characters.filter(Q(portrait=None) ^ Q(portrait_at=None))
        return {"A character and their portrait disagree.": unmatched}


class PortraitRecord(Record[Portrait]):
    model, order = Portrait, ("character__created_at", "character__name", "pk")

    character = Reference(Character)
    image = Picture("A portrait", megabytes=1, pixels=1024)


class AttitudeRecord(Record[Attitude]):
    model = Attitude
    added_later = {"set_at": None}

    npc = Reference(Character)
    character = Reference(Character)
    value = ChoiceField([level.value for level in two_d10.Attitude])
    set_at = Time(null=True)


class ChangeRecord(Record[CharacterChange]):
    model, order = CharacterChange, ("created_at", "character__name", "label", "before")
    added_later = {
        "counter": NOT_STATED,
        "cause_words": "",
        "cause_kind": "",
        "cause_subject": None,
    }

    character = Reference(Character)
    author = Reference(Member)
    label = Text(limits.LABEL_LENGTH)
    before = Text(limits.LABEL_LENGTH)
    after = Text(limits.LABEL_LENGTH)
    counter = Text(limits.NAME_LENGTH)
    cause_words = Text(limits.LABEL_LENGTH)
    cause_kind = Text(32)
    cause_subject = Id(allow_null=True)
    is_luck = BooleanField()
    created_at = Time()

    def complete(self, row: CharacterChange, campaign: Campaign, parts: Parts) -> None:
        if row.counter == NOT_STATED:
            key = counter_labelled(row.label, campaign.counters, campaign.lists)
            row.counter = "" if row.is_luck else key
