"""Checking and writing what is on a sheet, for the actions that make and change characters."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import ClassVar

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.health import word_told
from campaigns.actions.checks import clean_name, clean_number, clean_text
from campaigns.actions.events import event_for, event_store_once
from campaigns.models import Campaign, Character, CharacterChange, Event, Member
from campaigns.sheets.causes import Cause
from campaigns.sheets.counters import COUNTER_SIZE, Counter
from campaigns.sheets.journal import Difference, journal_line, lines_lost
from campaigns.sheets.ties import is_on_stage
from campaigns.systems.sheets import Column, SheetValues, Trait, Value

FEWEST_LUCK_POINTS, MOST_LUCK_POINTS = 1, 3
EDITED_FIELDS = ["name", "values", "counters", "maximums", "peaks", "gear", "luck", "luck_max"]


@dataclass(frozen=True)
class SheetEdit:
    """What to change on a sheet. Whatever it leaves out stays as it is."""

    name: str | None = None
    values: SheetValues = field(default_factory=dict)
    counters: Mapping[str, int | None] = field(default_factory=dict)  # None: not filled in.
    gear: str | None = None
    luck_max: int | None = None
    maximums: Mapping[str, int | None] = field(default_factory=dict)  # None: it has none.

    leaves_peaks: ClassVar[bool] = True


class SheetUndoing(SheetEdit):
    """What it takes off a counter was never there, and so leaves no peak."""

    leaves_peaks = False


@dataclass(frozen=True)
class SheetChange:
    """What an edit has changed in memory, with the log that is to be saved beside it."""

    character: Character
    log: Sequence[CharacterChange]
    is_public: bool


def sheet_edit(character: Character, edit: SheetEdit) -> None:
    """Check an edit and make it in memory. It needs no database."""
    if edit.name is not None:
        character.name = clean_name(edit.name)
    if edit.gear is not None:
        character.gear = clean_text("gear", edit.gear, limits.NOTE_LENGTH)
    sheet = character.sheet
    merged = {key: {**sheet.values.get(key, {}), **row} for key, row in edit.values.items()}
    cleaned = replace(sheet, values={**sheet.values, **merged}).cleaned(stored=sheet.values)
    character.values = character.values | cleaned
    for key in {**edit.counters, **edit.maximums}:
        _counter_edit(character, key, edit)
    if edit.luck_max is not None:
        most = clean_number("luck_max", edit.luck_max, FEWEST_LUCK_POINTS, MOST_LUCK_POINTS)
        # A rise waits for the next refill, or lowering and raising it would be a way to refill.
        if most < character.luck_max:
            character.luck = min(character.luck, most)
        character.luck_max = most


def sheet_save(
    actor: Member, character: Character, edit: SheetEdit, *, cause: Cause | None = None
) -> None:
    """Make an edit and put what it changes in the journal. The caller holds the lock."""
    name = character.name
    if change := sheet_change(actor, character, edit, cause=cause):
        CharacterChange.objects.bulk_create(change.log)
        # Saving a name updates the index of names, which a wound should not pay for.
        fields = [each for each in EDITED_FIELDS if each != "name" or character.name != name]
        character.save(update_fields=fields)
        character_announce(character, public=change.is_public)


def sheet_change(
    actor: Member, character: Character, edit: SheetEdit, *, cause: Cause | None = None
) -> SheetChange | None:
    """Make an edit in memory. None if it leaves everything as it was."""
    old = copy(character)
    sheet_edit(character, edit)
    log = [
        journal_line(actor, character, difference, cause)
        for difference in (*_texts(old, character), *_numbers(old, character))
        if difference.before != difference.after
    ]
    renamed = character.name != old.name
    blanked = character.peaks.keys() < old.peaks.keys()
    if not (log or blanked or character.gear != old.gear):
        return None
    if character.is_npc:
        words = {word_told(actor.campaign, each) for each in (old, character)}
        readable = len(words) > 1 and is_on_stage(character)
    else:
        readable = blanked or any(not change.is_luck for change in log)
    return SheetChange(character, log, readable or (renamed and character.is_known))


def journal_write(
    actor: Member,
    character: Character,
    label: str,
    before: int | str,
    after: int | str,
    *,
    cause: Cause | None = None,
) -> None:
    """Note a change to something that a higher app keeps, such as an item.

    All who read the sheet read the line. The caller holds the lock, and tells open tables.
    """
    difference = Difference(label, str(before), str(after))
    journal_line(actor, character, difference, cause).save(force_insert=True)


def character_announce(character: Character, *, public: bool) -> None:
    """Tell open tables. Even an empty event is a trace, so it goes only to who can see why."""
    campaign, members = character.campaign, [character.player_id]
    event_store_once(event_for(campaign, Event.Kind.PARTY, public=public, members=members))


def counter_name(campaign: Campaign, key: str) -> str:
    return counter_in(campaign, key).name


def counter_in(campaign: Campaign, key: str, path: str = "counters") -> Counter:
    if counter := campaign.counters_by_key.get(key):
        return counter
    raise ValidationError({f"{path}.{key}": "This campaign has no such counter."})


def maximum_label(name: str) -> str:
    return f"{name} maximum"


def value_label(trait: Trait, column: Column) -> str:
    """`Stealth` for a trait's own value, and `Stealth gear` for one beside it."""
    return trait.name if column.key == "value" else f"{trait.name} {column.label.lower()}"


def value_text(column: Column, value: Value) -> str:
    if column.is_flag:
        return "yes" if value else "no"
    return "" if value is None else column.choices.get(str(value), str(value))


def _counter_edit(character: Character, key: str, edit: SheetEdit) -> None:
    """It makes new dicts, since `sheet_change` compares with a shallow copy."""
    counter = counter_in(
        character.campaign, key, "counters" if key in edit.counters else "maximums"
    )
    before, was_blank = counter.value(character), not counter.is_filled_in(character)
    most = edit.maximums.get(key, character.maximums.get(key))
    if most is not None:
        clean_number(f"maximums.{key}", most, 1, COUNTER_SIZE)
    value = edit.counters.get(key, before)
    peak = None if value is None else character.peaks.get(key)
    if value is not None:
        clean_number(f"counters.{key}", value, -COUNTER_SIZE, COUNTER_SIZE)
    if most and counter.is_health and (value is None or (was_blank and key not in edit.counters)):
        value = most
    elif most and value == before:
        value = min(before, most)
    elif value is not None and value != before:
        _check_bounds(counter, before, value, most)
    if value is not None and value < before and before > 0 and edit.leaves_peaks:
        peak = max(peak or 0, before)
    character.counters = character.counters | {key: value or 0}
    character.maximums = _with(character.maximums, key, most)
    character.peaks = _with(character.peaks, key, peak)


def _check_bounds(counter: Counter, before: int, value: int, most: int | None) -> None:
    path = f"counters.{counter.key}"
    if most and value > most:
        raise ValidationError({path: f"{counter.name} cannot be above its maximum of {most:,}."})
    if counter.stops_at_zero and value < min(before, 0):
        raise ValidationError({path: f"{counter.name} stops at 0 in this campaign."})


def _with(numbers: Mapping[str, int], key: str, number: int | None) -> dict[str, int]:
    return {k: n for k, n in {**numbers, key: number}.items() if n is not None}


def _texts(old: Character, new: Character) -> Iterator[Difference]:
    yield Difference("Name", old.name, new.name)
    yield Difference("Gear", lines_lost(old.gear, new.gear), lines_lost(new.gear, old.gear))


def _numbers(old: Character, new: Character) -> Iterator[Difference]:
    """Those that may differ."""
    was, now = old.sheet, new.sheet
    for kind, traits in now.sections:
        for trait in traits:
            if was.values.get(trait.key) != now.values.get(trait.key):
                for column in kind.columns:
                    texts = [value_text(column, s.value(trait, column.key)) for s in (was, now)]
                    yield Difference(value_label(trait, column), texts[0], texts[1])
    for counter in new.campaign.counters:
        counts = [str(each.counters.get(counter["key"], 0)) for each in (old, new)]
        yield Difference(counter["name"], counts[0], counts[1], counter=counter["key"])
        mosts = [str(each.maximums.get(counter["key"], "")) for each in (old, new)]
        yield Difference(maximum_label(counter["name"]), mosts[0], mosts[1])
    points = new.campaign.rules.luck_name
    yield Difference(f"{points} each session", str(old.luck_max), str(new.luck_max), is_luck=True)
    yield Difference(points, str(old.luck), str(new.luck), is_luck=True)
