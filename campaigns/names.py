"""Names by which characters can be told apart in a list."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Protocol
from uuid import UUID

from campaigns.text import fold

# What `distinct_names` reads, for a query that loads no more than it needs.
NAMING_FIELDS = ("campaign", "name", "is_npc", "is_extra", "created_at", "retired_at")


class Named(Protocol):
    """A `Character`, or a lighter row of one."""

    @property
    def id(self) -> UUID: ...
    @property
    def name(self) -> str: ...
    @property
    def is_npc(self) -> bool: ...
    @property
    def is_extra(self) -> bool: ...
    @property
    def created_at(self) -> datetime: ...
    @property
    def retired_at(self) -> datetime | None: ...


def distinct_names(characters: Iterable[Named]) -> dict[UUID, str]:
    """By id, in the order given. Namesakes become `Goblin (1 of 2)` or `Goblin (retired)`.

    Give it only characters that the viewer knows of, or a number would tell of a hidden one.
    NPCs, extras and the retired are numbered apart, so lists with and without them agree.
    """
    names: dict[UUID, str] = {}
    namesakes: dict[str, list[Named]] = defaultdict(list)
    for character in characters:
        names[character.id] = character.name
        namesakes[fold(character.name)].append(character)
    for group in namesakes.values():
        if len(group) > 1:
            names |= _told_apart(group)
    return names


def _told_apart(namesakes: list[Named]) -> dict[UUID, str]:
    is_mixed = len({each.is_npc for each in namesakes}) > 1
    has_original = any(each.is_npc and not each.is_extra for each in namesakes)
    alike: dict[tuple[str, str], list[Named]] = defaultdict(list)
    for each in sorted(namesakes, key=lambda each: (each.created_at, each.id)):
        kind = "NPC" if is_mixed and each.is_npc else ""
        if has_original and each.is_extra:
            kind = "copy"
        alike[kind, "retired" if each.retired_at else ""].append(each)
    names = {}
    for marks, group in alike.items():
        for place, each in enumerate(group, 1):
            number = f"{place} of {len(group)}" if len(group) > 1 else ""
            remark = ", ".join(filter(None, [*marks, number]))
            names[each.id] = f"{each.name} ({remark})" if remark else each.name
    return names
