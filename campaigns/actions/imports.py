"""Saving what a spreadsheet held: every row, or none."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.core.exceptions import PermissionDenied

from campaigns.access.characters import controls, readable_characters
from campaigns.access.saved_tests import saved_tests
from campaigns.actions.characters import check_room_for_characters, new_character
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.actions.saved_tests import check_room_for_saved_tests, saved_test_edit
from campaigns.actions.sheets import SheetEdit, character_announce, sheet_save
from campaigns.models import Character, Member, SavedTest
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.systems.sheets import SKILL, Value

Named = TypeVar("Named")
Identity = tuple[str, object]


@dataclass(frozen=True)
class ImportedCharacter:
    edit: SheetEdit
    is_npc: bool = False


def characters_import(
    *, actor: Member, rows: Sequence[ImportedCharacter], update: bool = True
) -> None:
    """With `update`, a row changes the character of its name where there is one already."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if not actor.is_gm and any(row.is_npc for row in rows):
            raise PermissionDenied("Only a GM can import NPCs.")
        matches = matching_characters(actor, rows) if update else [None] * len(rows)
        check_room_for_characters(actor.campaign, matches.count(None))
        added = []
        for row, match in zip(rows, matches, strict=True):
            if match:
                sheet_save(actor, match, row.edit)
            else:
                added.append(new_character(actor.campaign, row.edit, is_npc=row.is_npc))
                added[-1].player = None if actor.is_gm else actor
        if Character.objects.bulk_create(added, batch_size=200):
            character_announce(added[0], public=any(character.is_known for character in added))


def saved_tests_import(
    *, actor: Member, rows: Sequence[Mapping[str, Value]], update: bool = True
) -> None:
    """With `update`, a row of paths changes the test of its name and skill, if there is one."""
    with locked(actor, GMS) as actor:
        matches = matching_saved_tests(actor, rows) if update else [None] * len(rows)
        check_room_for_saved_tests(actor.campaign, matches.count(None))
        for row, match in zip(rows, matches, strict=True):
            test = match or SavedTest(campaign=actor.campaign)
            saved_test_edit(test, saved_test_edit_from(saved_test_paths(test) | dict(row)))
            test.save()


def matching_characters(actor: Member, rows: Sequence[ImportedCharacter]) -> list[Character | None]:
    active = readable_characters(actor).filter(retired_at=None)
    return _matched(
        ((_identity(c.name, c.is_npc), c) for c in active if controls(actor, c)),
        (_identity(row.edit.name, row.is_npc) for row in rows),
    )


def matching_saved_tests(
    actor: Member, rows: Sequence[Mapping[str, Value]]
) -> list[SavedTest | None]:
    return _matched(
        ((_identity(test.name, test.picks.get(SKILL)), test) for test in saved_tests(actor)),
        (_identity(row["name"], row.get(f"picks.{SKILL}")) for row in rows),
    )


def _identity(name: Value, kind: object) -> Identity:
    return " ".join(str(name).casefold().split()), kind


def _matched(
    existing: Iterable[tuple[Identity, Named]], wanted: Iterable[Identity]
) -> list[Named | None]:
    """Pair them off in order, so that three rows named Goblin never land on one goblin."""
    unmatched = defaultdict[Identity, deque[Named]](deque)
    for identity, each in existing:
        unmatched[identity].append(each)
    return [unmatched[identity].popleft() if unmatched[identity] else None for identity in wanted]
