from collections.abc import Iterator, Sequence

from django.core.exceptions import ValidationError

from accounts.tasks.kinds import Progress
from campaigns.access.characters import (
    controls,
    known_names,
    listed_characters,
    readable_characters,
    sees_luck,
)
from campaigns.actions.characters import new_character
from campaigns.actions.imports import ImportedCharacter, characters_import
from campaigns.actions.sheets import SheetEdit, maximum_label, sheet_edit, value_label
from campaigns.models import Campaign, Character, Member
from campaigns.sheets.flattening import sheet_edit_from, sheet_paths
from campaigns.sheets.packing import packed, unpacked
from campaigns.sheets.pairing import Match, character_matches, name_key
from campaigns.spreadsheets.cells import choice_reader, comparable, read_flag, read_number
from campaigns.spreadsheets.grids import Grid
from campaigns.spreadsheets.importing import ADD, Importer, Step
from campaigns.spreadsheets.layouts import Heading, Layout, Paths
from campaigns.spreadsheets.tables import Table, until_too_faulty
from campaigns.systems.sheets import Column, Trait, Value


class CharacterImporter(Importer[Character]):
    noun = "character"

    def __init__(self, viewer: Member) -> None:
        super().__init__(viewer)
        readable = packed(readable_characters(viewer).filter(is_extra=False))
        self._controlled = [each for each in readable if controls(viewer, each)]
        self._names = known_names(viewer)
        self._taken = set(map(name_key, listed_characters(viewer).values_list("name", flat=True)))
        self._editor = _Editor(viewer.campaign)

    @staticmethod
    def layout_in(campaign: Campaign) -> Layout:
        return character_layout(campaign)

    @property
    def adds_columns(self) -> bool:
        return self.viewer.is_gm

    def titles(self) -> dict[Character, str]:
        return {each: self._names.get(each.id, each.name) for each in self._controlled}

    def matches(self, rows: Sequence[Paths]) -> list[Match[Character]]:
        return character_matches(self._controlled, rows)

    def name(self, stored: Character) -> str:
        name = self._names.get(stored.id, stored.name)
        if name == stored.name and (stored.retired_at or stored.is_npc):
            return f"{name} ({'retired' if stored.retired_at else 'NPC'})"
        return name

    def paths(self, stored: Character) -> Paths:
        return _paths(unpacked(stored))

    def edited(self, step: Step[Character], target: Character | None) -> Character:
        is_npc = _is_npc(step, target)
        if is_npc and not self.viewer.is_gm:
            raise ValidationError({"npc": "Only a GM can import NPCs."})
        if not target:
            return self._editor.new(step.row.values, is_npc=is_npc)
        character = unpacked(target)
        # A download that comes back is mostly as it was, and checking it all takes seconds.
        if changed := _unlike(step.row.values, character):
            sheet_edit(character, self._editor.edit(changed, is_npc=is_npc))
        return character

    def save(self, steps: Sequence[Step[Character]], progress: Progress | None) -> None:
        rows, targets = [], [step.target_id for step in steps]
        for step in steps:
            is_npc = _is_npc(step, step.target)
            edit = self._editor.edit(_to_save(step), is_npc=is_npc)
            rows.append(ImportedCharacter(edit, is_npc))
        characters_import(actor=self.viewer, rows=rows, targets=targets, progress=progress)

    def adding(self, step: Step[Character]) -> str:
        return "Add as an NPC" if _is_npc(step, None) else "Add to the party"

    def remark(self, step: Step[Character]) -> str:
        name = step.row.values.get("name")
        if step.choice == ADD and name_key(name) in self._taken:
            return f"There is already a character named {name}."
        return ""


class _Editor:
    """Makes edits of a campaign's sheets out of rows."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._on_the_sheet = {
            is_npc: set(sheet_paths(Character(campaign=campaign, is_npc=is_npc)))
            for is_npc in (False, True)
        }

    def new(self, row: Paths, *, is_npc: bool) -> Character:
        return new_character(self._campaign, self.edit(row, is_npc=is_npc), is_npc=is_npc)

    def edit(self, row: Paths, *, is_npc: bool) -> SheetEdit:
        paths = dict(row.items())
        others = {path: paths.pop(path) for path in paths.keys() - self._on_the_sheet[is_npc]}
        if misplaced := [path for path in others.keys() - {"npc", "id"} if others[path]]:
            problem = (
                "An NPC has no such value." if is_npc else "Only for a row with yes under NPC."
            )
            raise ValidationError(dict.fromkeys(sorted(misplaced), problem))
        return sheet_edit_from(paths)


def character_layout(campaign: Campaign) -> Layout:
    return Layout(_headings(campaign), nouns=["character", "char", "PC"])


def read_characters(campaign: Campaign, grid: Grid) -> tuple[Table, list[Character]]:
    """Each row as someone new. It needs no database, so the campaign need not be a saved one."""
    table, characters = Table(character_layout(campaign), grid), []
    editor = _Editor(campaign)
    for row in until_too_faulty(table.rows):
        if not row.faults:
            with row.noting_faults():
                characters.append(editor.new(row.values, is_npc=bool(row.values.get("npc"))))
    table.raise_faults()
    return table, characters


def character_rows(viewer: Member) -> Iterator[Paths]:
    """The database is read at once, and each sheet when its row is asked for."""

    def row_of(character: Character) -> Paths:
        row = _paths(unpacked(character)) | {"id": str(character.id)}
        if not sees_luck(viewer, character):
            del row["luck_max"]
        return row

    return map(row_of, packed(readable_characters(viewer).filter(is_extra=False, retired_at=None)))


def _paths(character: Character) -> dict[str, Value]:
    return sheet_paths(character) | {"npc": character.is_npc}


def _unlike(row: Paths, character: Character) -> Paths:
    """The cells that a download of this character would not have."""
    held = _paths(character) | {"id": str(character.id), "gear": character.gear or None}
    return {path: value for path, value in row.items() if value != held.get(path)}


def _to_save(step: Step[Character]) -> Paths:
    """Without counters that are as stored. A download's 0 may be a blank, which a maximum fills."""
    if not (target := step.target):
        return step.row.values
    counters = target.campaign.counters_by_key
    held = {f"counters.{key}": counter.value(target) for key, counter in counters.items()}
    return {
        path: cell for path, cell in step.row.values.items() if (path, cell) not in held.items()
    }


def _is_npc(step: Step[Character], target: Character | None) -> bool:
    """Unless the row says otherwise, another Goblin is as secret as the first."""
    if target:
        return target.is_npc
    if (stated := step.row.values.get("npc")) is not None:
        return bool(stated)
    return any(namesake.is_npc for namesake in step.match.namesakes)


def _headings(campaign: Campaign) -> Iterator[Heading]:
    yield Heading(
        "npc", "NPC", _read_kind, other_titles=("Is NPC", "PC/NPC", "NPC/PC", "PC or NPC")
    )
    traits, kinds = campaign.traits, campaign.rules.kinds.values()
    # The main values first: most groups fill in nothing else.
    for kind in kinds:
        yield from (_heading(trait, kind.columns[0]) for trait in traits.of(kind.key))
    for counter in campaign.counters:
        yield Heading(f"counters.{counter['key']}", counter["name"], read_number)
    if campaign.uses_luck:
        yield Heading("luck_max", campaign.rules.luck_name, read_number)
    yield Heading("gear", "Gear")
    for kind in kinds:
        yield from (_heading(t, c) for t in traits.of(kind.key) for c in kind.columns[1:])
    for key, name in ((each["key"], each["name"]) for each in campaign.counters):
        titles = (f"{name} max", f"Max {name}", f"Maximum {name}", f"{name} (max)")
        yield Heading(
            f"maximums.{key}", maximum_label(name), read_number, {}, titles, only_if_used=True
        )


def _read_kind(text: str) -> bool:
    word = comparable(text)
    return word == "npc" if word in ("pc", "npc") else read_flag(text)


def _heading(trait: Trait, column: Column) -> Heading:
    path, title = f"sheet.{trait.key}.{column.key}", value_label(trait, column)
    if column.choices:
        return Heading(path, title, choice_reader(column.choices), column.choices)
    return Heading(path, title, read_flag if column.is_flag else read_number)
