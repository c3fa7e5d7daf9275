from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from campaigns.systems.base import Rules, draw_die
from campaigns.systems.picks import TEST
from campaigns.systems.rulebook import odds, physical, wording
from campaigns.systems.rulebook.inputs import OPPOSED, inputs_of, resolved
from campaigns.systems.rulebook.points import Points
from campaigns.systems.shown_dice import shown
from campaigns.systems.values import Chart, Die, LuckUse, Outcome, Resolution, Setup, Term, Throw
from engine.language import DiceError
from engine.language.limits import MAX_TOTAL, TOO_LARGE
from engine.notation.amounts import HITS, MARGIN
from engine.rulebooks import Rulebook, Side, Test
from engine.rulebooks.parts import MODIFIER, RATING


class RulebookRules(Rules):
    """How one version of a rulebook throws and reads a roll. The setup says which test it is."""

    hides_gm_modifiers = True
    failures_have_amounts = True  # Its formula says when there is none.

    def __init__(self, key: str, book: Rulebook, version: int) -> None:
        self.key, self.book, self.version = key, book, version
        self.outcomes = {key: Outcome(**vars(each)) for key, each in book.outcomes.items()}
        self.tests = {key: test.label for key, test in book.tests.items()}
        self._points = Points(book)
        self.shared_luck_uses = self._points.shared
        self.rerolling_luck_uses = [key for key, use in self._points.uses.items() if use.reroll]
        if book.points:
            self.luck_name = book.points.label

    def _test(self, setup: Setup) -> Test:
        return self.book.tests[setup[TEST]]

    def _inputs(self, setup: Setup, side: Throw) -> dict[str, int]:
        return inputs_of(self._test(setup), setup, side.terms, self._points.bonus(side.luck))

    def _side(self, setup: Setup, side: Throw) -> Side:
        return resolved(self._test(setup), self._inputs(setup, side), side.dice)

    # The dice.

    def faces(self, setup: Setup) -> Sequence[int]:
        return ()

    def more_dice(self, setup: Setup, side: Throw) -> Sequence[int]:
        return self._test(setup).next_faces(self._inputs(setup, side), side.dice)

    def draw_side(self, setup: Setup, terms: Sequence[Term]) -> list[int]:
        return list(self._test(setup).throw(self._inputs(setup, Throw(terms)), draw_die).dice)

    def added_faces(self, setup: Setup, side: Throw) -> list[int]:
        with suppress(DiceError):
            return [die.faces for die in self._side(setup, side).thrown]
        return physical.faces_asked(self._test(setup), self._inputs(setup, side), side.dice)

    def show_side(self, setup: Setup, side: Throw) -> tuple[Die, ...]:
        return shown(wording.named(self._side(setup, side).thrown))

    def dice_tell(self, setup: Setup, side: Throw) -> bool:
        shaping = self._test(setup).shaping
        if not shaping.isdisjoint(setup):
            return True
        has_hidden_terms = any(term.get("by_gm") for term in side.terms)
        return has_hidden_terms and not shaping.isdisjoint((RATING, MODIFIER))

    # The result.

    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        thrown = [self._side(setup, side) for side in sides]
        judged = self._test(setup).judge(*thrown)
        outcome = self._points.changed(judged.outcome, sides[0].luck)
        amount = judged.amount
        if "amount" in chart:
            amount = _charted(chart, amount or 0) if self.outcomes[outcome].success else None
        return Resolution(
            outcome,
            tuple(_numbers(side) for side in thrown),
            margin=judged.margin,
            amount=amount,
        )

    def ruled_amount(self, chart: Chart, sides: Sequence[Throw]) -> int | None:
        return _charted(chart, 0) if "amount" in chart else None

    def amount_scores(self, setup: Setup, sides: Sequence[Throw], position: int) -> dict[str, int]:
        """Its own amount stands for the Hits, as it does for `per_hit`."""
        thrown = [self._side(setup, side) for side in sides]
        own = thrown.pop(position)
        judged = self._test(setup).judge(own, *thrown)
        scores = {**own.inputs, **own.values}
        if judged.amount is not None:
            scores[HITS] = judged.amount
        if judged.margin is not None:
            scores[MARGIN] = judged.margin
        return {name: int(score) for name, score in scores.items()}

    def is_best(self, setup: Setup, sides: Sequence[Throw], outcome: str) -> bool:
        return outcome == self._test(setup).outcomes(opposed=len(sides) > 1)[0]

    def odds_key(self, setup: Setup, sides: Sequence[Throw]) -> str:
        test = self._test(setup)
        return odds.key_of(test, [inputs_of(test, setup, side.terms) for side in sides])

    def describe(self, setup: Setup) -> str:
        test = self._test(setup)
        label = [test.label] if len(self.tests) > 1 else []
        return " · ".join([*label, *wording.settings(test, setup)])

    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        test, spent = self._test(setup), self._points.spent(side.luck)
        terms = [*side.terms, *wording.bonuses(spent, self.luck_name)]
        parts = [
            wording.rating(terms, with_total=bool(numbers) or not side.dice),
            *wording.side_choices(test, side.terms),
        ]
        if numbers:
            parts += wording.result(test, self._side(setup, side), opposed=OPPOSED in setup)
        elif side.dice:  # Some terms may be missing, so the dice cannot be read again.
            parts.append(wording.unread(side.dice))
        parts += (f"{self.luck_name}: {use.label}" for use in spent if not use.add)
        return " · ".join(filter(None, parts)) or "Rating 0"

    # Points.

    def luck_uses_in(
        self, setup: Setup, sides: Sequence[Throw], position: int, outcome: str, *, veiled: bool
    ) -> list[LuckUse]:
        ends = self._test(setup).outcomes(opposed=len(sides) > 1)
        can_gain = self._is_better(ends[-1 if position else 0], outcome, position)
        offered = []
        for key, use in self._points.uses.items():
            if key in sides[position].luck:
                continue
            if use.from_outcome:  # An outcome is the first side's.
                helps = not position and use.from_outcome == outcome
            elif use.add:
                helps = self._bonus_fits(setup, sides[position], key, veiled=veiled) and (
                    can_gain if veiled else self._bonus_helps(setup, sides, position, key)
                )
            else:
                helps = can_gain
            if helps:
                offered.append(self._points.offer(key))
        return offered

    def _is_better(self, outcome: str, than: str, position: int) -> bool:
        order = list(self.outcomes)
        gain = order.index(than) - order.index(outcome)
        return gain < 0 if position else gain > 0

    def _bonus_fits(self, setup: Setup, side: Throw, key: str, *, veiled: bool) -> bool:
        """Whether the rating counts, and the dice would be the same ones with more of it."""
        test = self._test(setup)
        if RATING not in test.shaping:
            return RATING in test.reads(opposed=OPPOSED in setup)
        if veiled and self.dice_tell(setup, side):  # The answer would rest on hidden numbers.
            return False
        try:
            raised = self._inputs(setup, _having_spent(side, key))
            return physical.faces_asked(test, raised, side.dice) == self.added_faces(setup, side)
        except DiceError:
            return False

    def _bonus_helps(self, setup: Setup, sides: Sequence[Throw], position: int, key: str) -> bool:
        """Whether it gains an outcome or an amount, alone or with the other bonuses."""
        now, throws = self.resolve(setup, {}, sides), list(sides)
        for keys in ([key], self._points.bonuses):
            throws[position] = _having_spent(sides[position], *keys)
            try:
                then = self.resolve(setup, {}, throws)
            except DiceError:
                return False
            more = not position and (then.amount or 0) > (now.amount or 0)
            if more or self._is_better(then.outcome, now.outcome, position):
                return True
        return False


def _having_spent(side: Throw, *keys: str) -> Throw:
    return replace(side, luck={**dict.fromkeys(keys, 1), **side.luck})


def _numbers(side: Side) -> dict[str, int | None]:
    return {RATING: side.inputs[RATING], **{name: int(n) for name, n in side.values.items()}}


def _charted(chart: Chart, hits: int) -> int:
    """A saved test's amount, in which the rulebook's own stands for the Hits."""
    amount = chart["amount"]["base"] + chart["amount"]["per_hit"] * hits
    if abs(amount) > MAX_TOTAL:
        raise DiceError(f"The amount is too large: {TOO_LARGE}.")
    return amount
