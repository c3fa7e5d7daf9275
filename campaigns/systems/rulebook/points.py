"""What a rulebook's points buy. A side's `luck` holds the uses that were bought, by key."""

from collections import Counter
from collections.abc import Mapping

from campaigns.systems.values import LuckUse
from engine.rulebooks import PointUse, Rulebook


class Points:
    def __init__(self, book: Rulebook) -> None:
        self.uses: dict[str, PointUse] = {}
        counts: Counter[str] = Counter()
        for use in book.points.uses if book.points else ():
            kind = "add" if use.add else "reroll" if use.reroll else "change"
            counts[kind] += 1
            self.uses[kind if counts[kind] == 1 else f"{kind}-{counts[kind]}"] = use

    @property
    def shared(self) -> list[str]:
        """Those that belong to the dice, whoever they face."""
        return [key for key, use in self.uses.items() if use.add or use.reroll]

    @property
    def bonuses(self) -> list[str]:
        return [key for key, use in self.uses.items() if use.add]

    def spent(self, luck: Mapping[str, int]) -> list[PointUse]:
        return [use for key, use in self.uses.items() if key in luck]

    def bonus(self, luck: Mapping[str, int]) -> int:
        return sum(use.add for use in self.spent(luck)) if luck else 0

    def changed(self, outcome: str, luck: Mapping[str, int]) -> str:
        """One change may lead to another, and each counts once."""
        left = self.spent(luck)
        while use := next((each for each in left if each.from_outcome == outcome), None):
            outcome = use.to_outcome
            left.remove(use)
        return outcome

    def offer(self, key: str) -> LuckUse:
        use = self.uses[key]
        return LuckUse(key, use.label, use.add or 1, rerolls=use.reroll)
