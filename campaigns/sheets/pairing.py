"""Which stored thing each row of a spreadsheet is about. It never guesses between namesakes."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from uuid import UUID

from campaigns.models import Character, SavedTest
from campaigns.systems.sheets import SKILL, Value
from campaigns.text import APOSTROPHES

Stored = TypeVar("Stored", Character, SavedTest)
Rows = Sequence[Mapping[str, Value]]

UNSAID = object()  # The file has no such column, which is not the same as an empty cell.


@dataclass(frozen=True)
class Match(Generic[Stored]):
    namesakes: Sequence[Stored]  # All that the row could be made to update.
    target: Stored | None  # None for a row that is new, or in doubt.
    likely: Sequence[Stored]  # Without a target: those that it may well be about.

    @property
    def in_doubt(self) -> bool:
        return bool(self.likely)

    def likeliest(self, most: int) -> list[Stored]:
        ranked: list[Stored] = [self.target] if self.target else list(self.likely[:most])
        ranked += self.namesakes[:most]
        return list(dict[Stored, None].fromkeys(ranked))[:most]


def name_key(name: object) -> str:
    """Accents count, since Rene and René may well be two people."""
    text = unicodedata.normalize("NFC", APOSTROPHES.sub("'", str(name)))
    return " ".join(text.casefold().split())


def identities(titles: Mapping[Stored, str]) -> dict[str, dict[str, Value]]:
    """What a row means by a list's title, such as `Goblin (2 of 4)`. A real name comes first."""
    names = {name_key(each.name) for each in titles}
    uses = Counter(map(name_key, titles.values()))
    return {
        key: {"name": each.name, "id": str(each.id) if uses[key] == 1 else None}
        for each, title in titles.items()
        if (key := name_key(title)) not in names
    }


def character_matches(stored: Iterable[Character], rows: Rows) -> list[Match[Character]]:
    """A row that does not say whether it is an NPC may be either. The retired come last."""

    def likely(is_npc: Hashable, namesakes: list[Character]) -> list[Character]:
        of_its_kind = [each for each in namesakes if is_npc in (None, each.is_npc)]
        return [each for each in of_its_kind if not each.retired_at] or of_its_kind

    return _matches(stored, rows, [row.get("npc") for row in rows], likely)


def saved_test_matches(stored: Iterable[SavedTest], rows: Rows) -> list[Match[SavedTest]]:
    def likely(skill: Hashable, namesakes: list[SavedTest]) -> list[SavedTest]:
        return [each for each in namesakes if skill in (UNSAID, each.picks.get(SKILL))]

    skills = [row.get(f"picks.{SKILL}", UNSAID) or None for row in rows]
    return _matches(stored, rows, skills, likely)


def _matches(
    stored: Iterable[Stored],
    rows: Rows,
    kinds: Sequence[Hashable],
    narrow: Callable[[Hashable, list[Stored]], list[Stored]],
) -> list[Match[Stored]]:
    """Rows of one name and kind share their lists, since there may be two thousand goblins."""
    by_name = defaultdict[str, list[Stored]](list)
    by_id: dict[tuple[str, UUID | None], list[Stored]] = {}
    for each in stored:
        by_name[name := name_key(each.name)].append(each)
        by_id[name, each.id] = [each]
    names = [name_key(row.get("name") or "") for row in rows]
    groups = list(zip(names, kinds, strict=True))
    likely = {(name, kind): narrow(kind, by_name[name]) for name, kind in set(groups)}
    targets: dict[int, Stored] = {}

    def unclaimed() -> dict[int, list[Stored]]:
        claimed = {target.id for target in targets.values()}
        free = {group: [e for e in likely[group] if e.id not in claimed] for group in likely}
        return {row: free[group] for row, group in enumerate(groups) if row not in targets}

    def claim(wishes: dict[int, list[Stored]]) -> None:
        sole = {row: wished[0] for row, wished in wishes.items() if len(wished) == 1}
        rivals = Counter(each.id for each in sole.values())
        targets.update({row: each for row, each in sole.items() if rivals[each.id] == 1})

    claim({n: by_id.get((names[n], _as_id(row.get("id"))), []) for n, row in enumerate(rows)})
    # Once `Vex, NPC` has its sheet, a plain `Vex` may have only one left.
    claim(unclaimed())
    claim(unclaimed())
    left = unclaimed()
    return [Match(by_name[name], targets.get(n), left.get(n, [])) for n, name in enumerate(names)]


def _as_id(text: object) -> UUID | None:
    try:
        return UUID(str(text))
    except ValueError:
        return None
