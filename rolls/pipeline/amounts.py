"""A saved test's amount, where a formula gives it.

Its dice are a pool that only grows. The formula takes the first unused die of each kind that it
asks for, and one is drawn only when there is none. So whatever an amendment does to the outcome
or the Hits, nothing that was thrown is thrown again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypedDict

from django.core.exceptions import ValidationError

from campaigns.sheets.amounts import amount_terms, formulas_of, has_dice
from campaigns.sheets.naming import plain_name
from campaigns.systems.shown_dice import shown
from campaigns.systems.values import Amount, Die, Term
from engine.dice import Draw, check
from engine.language import DiceError, Replay
from engine.notation import Expression
from engine.notation.amounts import HITS, MARGIN, read_amount, throw_amount, written_amount
from rolls.models import RequestSide, Roll, Side
from rolls.specs import errors_of_side

# Typed dice are tried with each of these as the Hits, which may say how many there are.
LIKELY_SCORES = range(1, 21)

Pool = list[list[int]]  # Each die as its faces and what it shows.


class AmountThrow(TypedDict):
    side: int  # The position of whoever deals it.
    terms: list[Term]  # What its `@` names read from their sheet.
    typed: Pool
    drawn: Pool


@dataclass(frozen=True)
class WorkedAmount:
    total: int | None  # None if the formula has no result, and then the working says why.
    working: str
    side: int
    shown_dice: tuple[Die, ...] = ()
    typed: int = 0  # How many of them are physical.
    totals: tuple[()] = ()  # A card's tray of dice asks for repeats, and an amount has none.


def prepare_amount(roll: Roll, entry: RequestSide, position: int) -> None:
    """For a new roll, whose side at `position` is the entry's, and deals the amount.

    A plain amount of the first side's is left to the rules.
    """
    amount = roll.chart.get("amount")
    if amount and (formulas_of(amount) or position):
        roll.amount_throw = AmountThrow(side=position, terms=[], typed=[], drawn=[])
        read_amount_terms(roll, roll.side_list[position])
    if entry.amount_dice:
        with errors_of_side(entry.position):
            type_amount_dice(roll, entry.amount_dice)


def deals_amount(side: Side) -> bool:
    return bool(side.roll.amount_throw and side.roll.amount_throw["side"] == side.position)


def typed_amount_dice(side: Side) -> list[int]:
    throw = side.roll.amount_throw
    return [shows for _, shows in throw["typed"]] if throw and deals_amount(side) else []


def read_amount_terms(roll: Roll, side: Side) -> None:
    """Once, and again when the side is given to another character."""
    if not ((throw := roll.amount_throw) and deals_amount(side)):
        return
    if side.character:
        side.character.campaign = roll.campaign
    terms = amount_terms(roll.campaign, roll.chart["amount"], side.character)
    for name in (term["label"] for term in throw["terms"]):
        if plain_name(name) not in _by_name(terms):
            problem = f"The sheets no longer have {name}, which its amount reads. Void this roll."
            raise ValidationError({"character": problem})
    roll.amount_throw = {**throw, "terms": terms}


def type_amount_dice(roll: Roll, typed: Sequence[int]) -> None:
    """Put physical dice in the pool, with the faces that either formula gives them.

    The answer must not rest on the outcome, or a refusal would tell it and allow another try.
    """
    if not (throw := roll.amount_throw) or not has_dice(amount := roll.chart["amount"]):
        raise ValidationError({"amount_dice": "This test has no amount with dice."})
    known, problems = _by_name(throw["terms"]), []
    for score, expression in product(LIKELY_SCORES, map(read_amount, formulas_of(amount).values())):
        values = {name: known.get(plain_name(name), score) for name in expression.names}
        try:
            result = throw_amount(expression, replay := Replay(typed), values)
            replay.finish()
        except DiceError as error:
            problems.append(f"{amount['label']} is {expression}. {error}")
        else:
            roll.amount_throw = {**throw, "typed": [[d.faces, d.value] for d in result.dice]}
            return
    raise ValidationError({"amount_dice": problems[0]})


def worked_amount(roll: Roll, draw: Draw | None = None) -> WorkedAmount | None:
    """From a settled outcome. Dice that the pool lacks come from `draw`, and join it."""
    throw = roll.amount_throw
    # An outcome is the first side's, so the second deals its amount when that is a failure.
    if not throw or roll.success is not (throw["side"] == 0):
        return None
    rules, amount = roll.rules, roll.chart["amount"]
    sides = [side.throw for side in roll.side_list]
    is_best = "best" in amount and rules.is_best(roll.setup, sides, roll.outcome)
    expression = read_amount(amount["best"] if is_best else _usual_formula(amount))
    scores = rules.amount_scores(roll.setup, sides, throw["side"])
    dealer = _Dealer(throw, draw)
    try:
        values = _values(expression, scores, throw["terms"])
        result = throw_amount(expression, dealer, values)
    except DiceError as error:  # Refusing the roll now would throw its dice away.
        return WorkedAmount(None, f"{expression} has no result. {error}", throw["side"])
    finally:
        if dealer.fresh:
            roll.amount_throw = {**throw, "drawn": [*throw["drawn"], *dealer.fresh]}
    working = written_amount(expression, values)
    return WorkedAmount(result.total, working, throw["side"], shown(result.dice), dealer.typed)


class _Dealer:
    """A `Draw` from a roll's pool."""

    def __init__(self, throw: AmountThrow, draw: Draw | None) -> None:
        self._typed, self._drawn, self._draw = list(throw["typed"]), list(throw["drawn"]), draw
        self.typed = 0
        self.fresh: Pool = []

    def __call__(self, faces: int) -> int:
        for pool in (self._typed, self._drawn):
            if die := next((each for each in pool if each[0] == faces), None):
                pool.remove(die)
                self.typed += pool is self._typed
                check([die[1]], count=1, faces=faces)
                return die[1]
        if self._draw is None:
            raise ValueError("Its amount takes more dice than are stored.")
        self.fresh.append([faces, value := self._draw(faces)])
        return value


def _usual_formula(amount: Amount) -> str:
    per_hit = f" + ({amount['per_hit']}) * Hits" if amount["per_hit"] else ""
    return amount.get("formula") or f"{amount['base']}{per_hit}"


def _values(expression: Expression, scores: dict[str, int], terms: list[Term]) -> dict[str, int]:
    """A ruling or Luck can make a success of dice that fell short, and that counts as 0."""
    known = {
        plain_name(name): max(score, 0) if name in (HITS, MARGIN) else score
        for name, score in scores.items()
    }
    known |= _by_name(terms)
    return {name: known[plain_name(name)] for name in expression.names if plain_name(name) in known}


def _by_name(terms: list[Term]) -> dict[str, int]:
    return {plain_name(term["label"]): term["value"] for term in terms}
