"""The rules of the order and the turn. They change a fight and its entries, and save nothing."""

from collections.abc import Callable, Iterable, Sequence
from uuid import UUID

from scenes.models.fights import MOST_STEPS, Entry, Fight, Step


class Order:
    """Whatever passes the turn gives the entries that it reached, for their conditions to count."""

    def __init__(
        self, fight: Fight, entries: Iterable[Entry], is_down: Callable[[Entry], bool]
    ) -> None:
        self.fight, self.entries, self.is_down = fight, list(entries), is_down

    def find(self, entry_id: UUID | None) -> Entry | None:
        return next((each for each in self.entries if each.id == entry_id), None)

    @property
    def current(self) -> Entry | None:
        return self.find(self.fight.turn)

    @property
    def visible(self) -> list[Entry]:
        return [each for each in self.entries if not each.hidden]

    def after(self, entry: Entry | None) -> list[Entry]:
        """Those who come later in the round."""
        return self.entries[self.entries.index(entry) + 1 :] if entry else self.entries[:]

    def heir_of(self, entry: Entry) -> Entry | None:
        """The next whom players see, in this round or the next."""
        others = (each for each in self.after(entry) + self.entries if each != entry)
        return next((each for each in others if not each.hidden), None)

    # The order. None of this changes whose turn it is.

    def place(self, entry: Entry) -> None:
        """Put it where its initiative belongs, without undoing what the GM has moved."""
        others = [each for each in self.entries if each != entry]
        later = [_rank(each) > _rank(entry) for each in others]
        # Among those whom players see, it stands where it would if nobody were hidden.
        place = next(
            (n for n, each in enumerate(others) if later[n] and (entry.hidden or not each.hidden)),
            len(others),
        )
        while place and later[place - 1]:
            place -= 1
        self.entries = [*others[:place], entry, *others[place:]]

    def sort(self) -> None:
        self.entries.sort(key=_rank)

    def move(self, entry: Entry, *, before: Entry | None) -> None:
        """Before nobody is last."""
        if entry != before:
            self.entries.remove(entry)
            self.entries.insert(self.entries.index(before) if before else len(self.entries), entry)

    def line_up(self, entry: Entry) -> None:
        """Make it the next to act, or the first of the next round if everyone has been."""
        waiting = self.after(self.current)
        is_over = entry not in waiting and all(e.hidden or self.is_down(e) for e in waiting)
        self.move(entry, before=self.entries[0] if is_over else waiting[0])

    # The turn.

    def advance(self, *, chosen: Entry | None = None) -> list[Entry]:
        """Skip those who are down, unless `chosen`. If that is everyone, nothing moves."""
        rest, reached = self.after(self.current), []
        for number, entry in enumerate(rest + self.entries):
            if entry not in reached:
                reached.append(entry)
            if entry == chosen or not self.is_down(entry):
                return self._give(entry, self.fight.round + (number >= len(rest)), reached)
        return []

    def begin(self) -> list[Entry]:
        """Start the round from the top. Somebody has the turn, even if everyone is down."""
        self.fight.turn = self.fight.shown_turn = None
        if all(map(self.is_down, self.entries)):
            return self.advance(chosen=next(iter(self.entries), None))
        return self.advance()

    def interrupt(self, entry: Entry) -> list[Entry]:
        """It acts at once, and the one who had the turn has it again next."""
        self.move(entry, before=self.current)
        return self._give(entry, self.fight.round, [entry])

    def go_back(self) -> list[Entry]:
        """There must be an earlier step."""
        undone = self.fight.steps.pop()
        last = self.fight.steps[-1]
        self.fight.turn, self.fight.round = UUID(last["entry"]), last["round"]
        self.fight.shown_round = 1
        self._show_the_last()
        return self._reached_by([undone])

    @property
    def has_just_begun(self) -> bool:
        """Whether, as far as players know, this is the round's first turn."""
        return len([each for each in self._acted() if not each.hidden]) <= 1

    def forget_round(self) -> list[Entry]:
        """Take back this round's turns, so that it can `begin` again in another order."""
        steps, now = self.fight.steps, self.fight.round
        self.fight.steps = [step for step in steps if step["round"] < now]
        return self._reached_by(steps[len(self.fight.steps) :])

    def pass_on(self, leaving: Entry) -> list[Entry]:
        """If it has the turn, another gets it, though they may all be down."""
        if leaving != self.current:
            return []
        others = [each for each in self.after(leaving) + self.entries if each != leaving]
        standing = (each for each in others if not self.is_down(each))
        return self.advance(chosen=next(standing, others[0])) if others else []

    def remove(self, entry: Entry) -> None:
        """After `pass_on`."""
        self.entries.remove(entry)
        self.fight.steps = [step for step in self.fight.steps if step["entry"] != str(entry.id)]
        if not self.entries:
            self.fight.turn = None

    def settle(self) -> None:
        """Work out what players are shown. While a hidden entry acts, that stays as it was."""
        fight, current, shown = self.fight, self.current, self.find(self.fight.shown_turn)
        if current and not current.hidden:
            fight.shown_turn, fight.shown_round = current.id, fight.round
        elif shown is None:
            self._show_the_next()
        elif shown.hidden:
            self._show_the_last()

    def _show_the_last(self) -> None:
        fight, seen = self.fight, {str(each.id) for each in self.visible}
        if step := next((each for each in reversed(fight.steps) if each["entry"] in seen), None):
            fight.shown_turn = UUID(step["entry"])
            fight.shown_round = max(fight.shown_round, step["round"])
        else:
            self._show_the_next()

    def _show_the_next(self) -> None:
        """No turn before is left to show, so they get the one that would come without it."""
        self.fight.shown_turn = None
        waiting = [each for each in self.after(self.current) + self.entries if not each.hidden]
        if standing := [each for each in waiting if not self.is_down(each)] or waiting:
            self.fight.shown_turn, self.fight.shown_round = standing[0].id, self.fight.round

    def _give(self, entry: Entry, round_number: int, reached: Sequence[Entry]) -> list[Entry]:
        self.fight.turn, self.fight.round = entry.id, round_number
        # A turn that was interrupted, or put off until later in the round, begins only once.
        resumes = entry in self._acted()
        reached = [each for each in reached if each != entry] + ([] if resumes else [entry])
        step = Step(entry=str(entry.id), round=round_number, reached=[str(e.id) for e in reached])
        self.fight.steps = [*self.fight.steps, step][-MOST_STEPS:]
        return reached

    def _acted(self) -> list[Entry]:
        ids = {step["entry"] for step in self.fight.steps if step["round"] == self.fight.round}
        return [each for each in self.entries if str(each.id) in ids]

    def _reached_by(self, steps: Iterable[Step]) -> list[Entry]:
        reached = (self.find(UUID(each)) for step in steps for each in step["reached"])
        return [entry for entry in reached if entry]


def _rank(entry: Entry) -> tuple[bool, int, int]:
    """The highest first, and those without a number last. Ties go by who was added first."""
    return entry.initiative is None, -(entry.initiative or 0), entry.arrival
