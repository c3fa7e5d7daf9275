"""One run of like dice, as its modifiers work on it."""

from collections.abc import Sequence
from typing import Any

from engine.dice import Draw
from engine.language.checks import check_it_ends, numbers_of
from engine.language.errors import DiceError
from engine.language.limits import MAX_AGAIN, MAX_THROWN
from engine.language.tree import Bound, Counting, Dice, Explode, Keep, Reroll

Marks = dict[str, Any]  # The fields of a `Die` that is still on the table.


class Member:
    """What modifiers take as one die. It is several for `d66`, `!!` and a total in braces."""

    __slots__ = ("dice", "place", "worth")

    def __init__(self, worth: int, dice: list[Marks], place: int) -> None:
        self.worth = worth
        self.dice = dice
        self.place = place  # Of its first die, on the table.

    def mark(self, **marks: object) -> None:
        for die in self.dice:
            die.update(marks)

    def count_as(self, worth: int) -> None:
        if worth != self.worth:
            self.worth = worth
            for die in self.dice:
                die["counts_as"] = 0
            first = self.dice[0]
            first["counts_as"] = None if [worth] == [d["value"] for d in self.dice] else worth


class Pool:
    def __init__(
        self, dice: Dice, faces: int, draw: Draw, table: list[Marks], marks: Marks, room: float
    ) -> None:
        """Each die starts with these `marks`, and joins the `table` while that has `room`."""
        self._dice = dice
        self._faces = faces
        self._draw = draw
        self._table = table
        self._marks = marks
        self._room = room

    def throw(self) -> Member:
        place = len(self._table)
        if not self._dice.digits:
            die = self._throw_die()
            return Member(die["value"], [die], place)
        tens, units = self._throw_die(), self._throw_die()
        tens["place"], units["place"] = "tens", "units"
        return Member(10 * tens["value"] + units["value"], [tens, units], place)

    def check_it_ends(self) -> None:
        for modifier in self._dice.modifiers:
            if isinstance(modifier, Explode | Reroll):
                check_it_ends(modifier, numbers_of(self._dice, self._faces))

    def apply(self, modifier: Explode | Reroll | Bound, members: list[Member]) -> list[Member]:
        """One die's explosions or rerolls are all thrown before the next die's."""
        if isinstance(modifier, Reroll):
            return [self._rerolled(member, modifier) for member in members]
        if isinstance(modifier, Explode):
            highest = numbers_of(self._dice, self._faces)[-1]
            exploding = [each for each in members if modifier.matches(each.worth, highest)]
            added = [new for each in exploding for new in self._explode(each, modifier, highest)]
            return members + added
        for member in members:
            member.count_as(modifier.held(member.worth))
        return members

    def _rerolled(self, member: Member, reroll: Reroll) -> Member:
        for _ in range(1 if reroll.once else MAX_AGAIN):
            if not reroll.matches(member.worth):
                break
            member.mark(rerolled=True, dropped=True)
            member = self._throw_after(member)
        return member

    def _explode(self, first: Member, explode: Explode, highest: int) -> list[Member]:
        chain = [first]
        while len(chain) <= MAX_AGAIN and explode.matches(chain[-1].worth, highest):
            chain[-1].mark(exploded=True)
            chain.append(self._throw_after(chain[-1]))
        added = chain[1:]
        if explode.style == "!!":
            first.worth += sum(each.worth for each in added)
            first.dice += [die for each in added for die in each.dice]
            return []
        if explode.style == "!p":
            for each in added:
                each.count_as(each.worth - 1)
        return added

    def _throw_after(self, cause: Member) -> Member:
        member = self.throw()
        member.mark(added_by=cause.place)
        return member

    def _throw_die(self) -> Marks:
        if len(self._table) == self._room:
            raise DiceError(
                f"A roll is limited to {MAX_THROWN} dice, with its explosions and rerolls. "
                "Roll fewer at a time."
            )
        die = {**self._marks, "value": self._draw(self._faces)}
        self._table.append(die)
        return die


def kept(members: Sequence[Member], keep: Keep, count: int) -> list[Member]:
    """Of equal dice, the earlier ones stay."""
    if count < 0:
        raise DiceError(f"These numbers would {'drop' if keep.drops else 'keep'} {count} dice.")
    staying = max(len(members) - count, 0) if keep.drops else count
    ranked = sorted(members, key=lambda member: member.worth, reverse=keep.highest != keep.drops)
    dropped = set(ranked[staying:])
    for member in dropped:
        member.mark(dropped=True)
    return [member for member in members if member not in dropped]


def counted(members: Sequence[Member], counting: Counting) -> int:
    scores = [counting.score(member.worth) for member in members]
    for member, score in zip(members, scores, strict=True):
        for die in member.dice:
            if score and not die.get("dropped"):
                die["success" if score > 0 else "failure"] = True
    return sum(scores)
