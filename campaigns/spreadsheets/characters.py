from collections.abc import Iterator, Sequence
from functools import partial

from django.core.exceptions import ValidationError

from campaigns.access.characters import readable_characters, sees_luck
from campaigns.actions.characters import new_character
from campaigns.actions.imports import ImportedCharacter
from campaigns.actions.sheets import value_label
from campaigns.models import Campaign, Character, Member
from campaigns.sheets.flattening import sheet_edit_from, sheet_paths
from campaigns.spreadsheets.cells import choice_reader, read_flag, read_number
from campaigns.spreadsheets.files import Line
from campaigns.spreadsheets.tables import Heading, Layout, Paths, Table
from campaigns.systems.sheets import Column, Trait


def character_layout(campaign: Campaign) -> Layout:
    return Layout(_headings(campaign))


def read_characters(
    campaign: Campaign, lines: Sequence[Line], *, with_npcs: bool = True
) -> Table[ImportedCharacter]:
    """It needs no database, so the campaign need not be a saved one."""
    kinds = (False, True) if with_npcs else (False,)
    sheets = {npc: sheet_paths(Character(campaign=campaign, is_npc=npc)) for npc in kinds}
    return character_layout(campaign).read(lines, partial(_imported, campaign, sheets))


def character_rows(viewer: Member) -> Iterator[Paths]:
    for character in readable_characters(viewer).filter(retired_at=None):
        row = sheet_paths(character) | {"npc": character.is_npc}
        if not sees_luck(viewer, character):
            del row["luck_max"]
        yield row


def _headings(campaign: Campaign) -> Iterator[Heading]:
    yield Heading("name", "Name")
    yield Heading("npc", "NPC", read_flag)
    traits, kinds = campaign.traits, campaign.rules.kinds.values()
    # The main values first: most groups fill in nothing else.
    for kind in kinds:
        yield from (_heading(trait, kind.columns[0]) for trait in traits.of(kind.key))
    for counter in campaign.counters:
        yield Heading(f"counters.{counter['key']}", counter["name"], read_number)
    if campaign.uses_luck:
        yield Heading("luck_max", "Luck", read_number)
    yield Heading("gear", "Gear")
    for kind in kinds:
        yield from (_heading(t, c) for t in traits.of(kind.key) for c in kind.columns[1:])


def _heading(trait: Trait, column: Column) -> Heading:
    path, title = f"sheet.{trait.key}.{column.key}", value_label(trait, column)
    if column.choices:
        return Heading(path, title, choice_reader(column.choices), column.choices)
    return Heading(path, title, read_flag if column.is_flag else read_number)


def _imported(campaign: Campaign, sheets: dict[bool, Paths], row: Paths) -> ImportedCharacter:
    is_npc = bool(row.get("npc"))
    if not (sheet := sheets.get(is_npc)):
        raise ValidationError({"npc": "Only a GM can import NPCs."})
    if misplaced := [path for path in row if row[path] and path not in sheet and path != "npc"]:
        problem = "An NPC has no such value." if is_npc else "Only for a row with yes under NPC."
        raise ValidationError(dict.fromkeys(misplaced, problem))
    edit = sheet_edit_from({path: value for path, value in row.items() if path in sheet})
    new_character(campaign, edit, is_npc=is_npc)  # Raises if the sheet would not be valid.
    return ImportedCharacter(edit, is_npc)
