"""Saving what a spreadsheet held: every row, or none."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.access.characters import controlled_characters
from campaigns.access.saved_tests import saved_tests
from campaigns.actions.characters import check_room_for_characters, new_character
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.actions.saved_tests import (
    check_room_for_saved_tests,
    saved_test_edit,
    saved_tests_announce,
)
from campaigns.actions.sheets import SheetEdit, character_announce, sheet_save
from campaigns.models import Character, Member, SavedTest
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.sheets.pairing import Match, character_matches, saved_test_matches
from campaigns.systems.sheets import Value

Named = TypeVar("Named", Character, SavedTest)
Identity = UUID | None  # What a row updates, or None to add it.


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
) -> None:
    """`targets` has one for each row. Without it, `update` goes by name and kind."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if not actor.is_gm and any(row.is_npc for row in rows):
            raise PermissionDenied("Only a GM can import NPCs.")
        if targets is not None:
            matches = _chosen(controlled_characters(actor), targets)
        else:
            matches = matching_characters(actor, rows) if update else [None] * len(rows)
        check_room_for_characters(actor.campaign, matches.count(None))
        added = []
        for row, match in zip(rows, matches, strict=True):
            if match:
                sheet_save(actor, match, row.edit)
            else:
                added.append(new_character(actor.campaign, row.edit, is_npc=row.is_npc))
                added[-1].player = None if actor.is_gm else actor
                # Namesakes are numbered by this, and so come in the order of their rows.
                added[-1].created_at += timedelta(microseconds=len(added))
        if Character.objects.bulk_create(added, batch_size=200):
            character_announce(added[0], public=any(character.is_known for character in added))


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
        for row, match in zip(rows, matches, strict=True):
            test = match or SavedTest(campaign=actor.campaign)
            saved_test_edit(test, saved_test_edit_from(saved_test_paths(test) | dict(row)))
            test.save()
        saved_tests_announce(actor.campaign)


def matching_characters(actor: Member, rows: Sequence[ImportedCharacter]) -> list[Character | None]:
    paths = [{"name": row.edit.name, "npc": row.is_npc} for row in rows]
    return _sure(character_matches(controlled_characters(actor), paths))


def matching_saved_tests(
    actor: Member, rows: Sequence[Mapping[str, Value]]
) -> list[SavedTest | None]:
    return _sure(saved_test_matches(saved_tests(actor), rows))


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
