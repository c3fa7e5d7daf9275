"""Saving what a spreadsheet held: every row, or none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from accounts.tasks.kinds import Progress
from campaigns import sql
from campaigns.access.characters import controls, readable_characters
from campaigns.access.saved_tests import saved_tests
from campaigns.actions.characters import check_room_for_characters, new_character
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.actions.saved_tests import (
    check_room_for_saved_tests,
    saved_test_edit,
    saved_tests_announce,
)
from campaigns.actions.sheets import EDITED_FIELDS, SheetChange, SheetEdit, sheet_change
from campaigns.models import Character, Event, Member, SavedTest
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.sheets.pairing import Match, character_matches, saved_test_matches
from campaigns.systems.sheets import Value

Named = TypeVar("Named", Character, SavedTest)
Identity = UUID | None  # What a row updates, or None to add it.

BATCH_SIZE = 100
SAVED_TEST_FIELDS = ["name", "picks", "options", "modifier", "opposed", "chart"]


@dataclass(frozen=True)
class ImportedCharacter:
    edit: SheetEdit
    is_npc: bool = False


def characters_import(
    *,
    actor: Member,
    rows: Sequence[ImportedCharacter],
    update: bool = True,
    targets: Sequence[Identity] | None = None,
    progress: Progress | None = None,
) -> None:
    """`targets` has one for each row. Without it, `update` goes by name and kind."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if not actor.is_gm and any(row.is_npc for row in rows):
            raise PermissionDenied("Only a GM can import NPCs.")
        if targets is not None:
            matches = _chosen(_controlled(actor), targets)
        else:
            matches = matching_characters(actor, rows) if update else [None] * len(rows)
        check_room_for_characters(actor.campaign, matches.count(None))
        audiences: set[tuple[bool, UUID | None]] = set()
        for start in range(0, len(rows), BATCH_SIZE):
            batch = slice(start, start + BATCH_SIZE)
            changes = list(_changes(actor, rows[batch], matches[batch], start))
            _store([change.character for change in changes], EDITED_FIELDS)
            sql.insert([entry for change in changes for entry in change.log])
            audiences |= {(change.is_public, change.character.player_id) for change in changes}
            if progress:
                progress(start + len(rows[batch]), len(rows))
        if audiences:
            public, players = zip(*audiences, strict=True)
            event_for(actor.campaign, Event.Kind.PARTY, public=any(public), members=players).save()


def saved_tests_import(
    *,
    actor: Member,
    rows: Sequence[Mapping[str, Value]],
    update: bool = True,
    targets: Sequence[Identity] | None = None,
) -> None:
    """The same for rows of paths. `update` goes by name, and by skill if the rows have one."""
    with locked(actor, GMS) as actor:
        if targets is not None:
            matches = _chosen(saved_tests(actor), targets)
        else:
            matches = matching_saved_tests(actor, rows) if update else [None] * len(rows)
        check_room_for_saved_tests(actor.campaign, matches.count(None))
        tests = [match or SavedTest(campaign=actor.campaign) for match in matches]
        for row, test in zip(rows, tests, strict=True):
            saved_test_edit(test, saved_test_edit_from(saved_test_paths(test) | dict(row)))
        _store(tests, SAVED_TEST_FIELDS)
        saved_tests_announce(actor.campaign)


def matching_characters(actor: Member, rows: Sequence[ImportedCharacter]) -> list[Character | None]:
    paths = [{"name": row.edit.name, "npc": row.is_npc} for row in rows]
    return _sure(character_matches(_controlled(actor), paths))


def matching_saved_tests(
    actor: Member, rows: Sequence[Mapping[str, Value]]
) -> list[SavedTest | None]:
    return _sure(saved_test_matches(saved_tests(actor), rows))


def _controlled(actor: Member) -> list[Character]:
    """Their sheets are read later, a batch at a time."""
    named = readable_characters(actor).filter(is_extra=False).defer("values", "habits", "gear")
    return [each for each in named if controls(actor, each)]


def _changes(
    actor: Member,
    rows: Sequence[ImportedCharacter],
    matches: Sequence[Character | None],
    start: int,
) -> Iterator[SheetChange]:
    stored = actor.campaign.characters.in_bulk([match.id for match in matches if match])
    for place, (row, match) in enumerate(zip(rows, matches, strict=True), start + 1):
        if not match:
            added = new_character(actor.campaign, row.edit, is_npc=row.is_npc)
            added.player = None if actor.is_gm else actor
            # Namesakes are numbered by this, and so come in the order of their rows.
            added.created_at += timedelta(microseconds=place)
            yield SheetChange(added, log=[], is_public=added.is_known)
        elif change := sheet_change(actor, stored[match.id], row.edit):
            yield change


def _store(things: Sequence[Named], fields: Sequence[str]) -> None:
    """Add the new ones, and update those fields of the rest. `bulk_update` is far slower."""
    if things:
        type(things[0]).objects.bulk_create(
            things, BATCH_SIZE, update_conflicts=True, update_fields=fields, unique_fields=["id"]
        )


def _sure(matches: Sequence[Match[Named]]) -> list[Named | None]:
    for match in matches:
        if match.in_doubt:
            name = match.namesakes[0].name
            raise ValidationError(f"The name {name} does not say which row updates which.")
    return [match.target for match in matches]


def _chosen(stored: Iterable[Named], targets: Sequence[Identity]) -> list[Named | None]:
    by_id = {each.id: each for each in stored}
    chosen = list(filter(None, targets))
    if not by_id.keys() >= set(chosen):
        raise ValidationError("Something that a row was to update has just gone.")
    for target, rows in Counter(chosen).items():
        if rows > 1:
            raise ValidationError(f"{rows} rows would update the same {by_id[target].name}.")
    return [by_id[target] if target else None for target in targets]
