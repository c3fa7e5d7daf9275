"""How many segments a roll is worth to a clock, and which of its sides earns them."""

from collections.abc import Iterator

from campaigns.systems.values import Outcome, Tone
from rolls.models import Roll, Side
from scenes.clocks.feeders import names_for
from scenes.models import Clock

USUAL: dict[str, dict[Tone, int]] = {
    Clock.FillsWith.SUCCESS: {"great": 3, "good": 2, "mixed": 1},
    Clock.FillsWith.TROUBLE: {"mixed": 1, "bad": 2, "awful": 3},
}
WITHOUT_AN_OUTCOME = 1


def usual_worth(fills_with: str, outcome: Outcome) -> int:
    """A mixed outcome is progress only if it is a success."""
    if fills_with == Clock.FillsWith.SUCCESS and not outcome.success:
        return 0
    return USUAL[fills_with].get(outcome.tone, 0)


def worth_of(clock: Clock, roll: Roll) -> int:
    side = feeding_side(clock, roll) or next(_sides_for(clock, roll), roll.side_list[0])
    if (hits := _hits(roll, side)) is not None:
        return hits if clock.fills_with == Clock.FillsWith.SUCCESS else max(-hits, 0)
    if not roll.outcome:
        return WITHOUT_AN_OUTCOME
    usual = usual_worth(clock.fills_with, roll.rules.outcomes[roll.outcome])
    return int(clock.worth.get(roll.outcome, usual))


def feeding_side(clock: Clock, roll: Roll) -> Side | None:
    """The side that rolled a test which the clock names."""
    named = (side for side in _sides_for(clock, roll) if names_for(roll, side) & {*clock.tests})
    return next(named, None)


def _sides_for(clock: Clock, roll: Roll) -> Iterator[Side]:
    """A contest's outcome is its first side's, but each side has Hits of its own."""
    for side in roll.side_list:
        theirs = Clock.RolledBy.NPCS if side.is_npc else Clock.RolledBy.PARTY
        has_a_result = side.position == 0 or _hits(roll, side) is not None
        if has_a_result and clock.rolled_by in (theirs, Clock.RolledBy.ANYONE):
            yield side


def _hits(roll: Roll, side: Side) -> int | None:
    return roll.rules.hits(side.numbers, roll.outcome, side.position)
