"""Whether an archive's rolls are ones that their rules could have made. No odds are worked out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from campaigns.archive.records import require
from campaigns.systems import Rules
from campaigns.systems.values import Setup, Throw
from rolls.models import RequestSide, Roll, Side
from rolls.pipeline.dice_checks import check_dice, stored_dice_problem
from rolls.pipeline.results import settle
from rolls.pipeline.versions import Version


def settle_again(roll: Roll) -> None:
    def result() -> object:
        return roll.outcome, roll.margin, roll.amount, [side.numbers for side in roll.side_list]

    rules = roll.rules
    for side in roll.side_list:
        if problem := stored_dice_problem(roll, side):
            raise ValidationError(problem)
    if throw := roll.amount_throw:
        is_dealt = "amount" in roll.chart and throw["side"] < len(roll.side_list)
        require(is_dealt, "It has an amount’s dice, but no such amount or side.")
    stated = result()
    settle(roll)
    require(result() == stated, "Its result is not the one that its dice give.")
    if roll.odds_key:
        # A ruling may be any outcome, as it outlasts a correction to another kind of test.
        is_possible = roll.dice_outcome in rules.possible_outcomes(roll.odds_key)
        require(is_possible, "This kind of test has no such outcome.")
    throws = [side.throw for side in roll.side_list]
    _try_showing(rules, roll.setup, throws, [side.numbers for side in roll.side_list])


def check_version(roll: Roll, stored: Version) -> None:
    sides = stored["sides"]
    require(len(sides) == len(roll.side_list), "An amendment has another number of sides.")
    throws = [Throw(side["terms"], side["dice"], side["luck"]) for side in sides]
    roll.rules.resolve(stored["setup"], {}, throws)
    _try_showing(roll.rules, stored["setup"], throws, [side["numbers"] for side in sides])


def check_dice_as_typed(roll: Roll, first: Version) -> None:
    """Dice that were corrected fitted the roll as it was made."""
    for side in filter(was_corrected, roll.side_list):
        terms = first["sides"][side.position]["terms"]
        check_dice(roll.rules, first["setup"], Throw(terms, side.dice))


def was_corrected(side: Side) -> bool:
    """In this roll. Carried dice bring their correction from another."""
    return side.corrected_dice is not None and not side.carried_from_id


@contextmanager
def read_by_the_rules() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # Only the rules know what their own JSON should hold, and this is how they say so.
        raise ValidationError(f"The rules cannot read it ({error}).") from None


def _try_showing(
    rules: Rules,
    setup: Setup,
    throws: Sequence[Throw],
    numbers: Sequence[dict[str, int | None]],
) -> None:
    """Ask of the rules all that a page will, so that what would fail there fails here."""
    rules.describe(setup)
    rules.text_of(setup)
    rules.stated_options(setup)
    for throw, own_numbers in zip(throws, numbers, strict=True):
        rules.show_side(setup, throw)
        rules.totals(setup, throw)
        rules.working(setup, throw, own_numbers)


def require_in_order(sides: Sequence[Side | RequestSide]) -> None:
    in_order = all(side.position == place for place, side in enumerate(sides))
    require(in_order, "Its sides are not numbered in order from 0.")
