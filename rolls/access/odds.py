"""The working and the odds of a roll before it is made, as far as the viewer may know them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from campaigns.models import Member
from campaigns.systems.values import Outcome, Throw
from rolls.models import Audience, Roll
from rolls.models.audiences import UNVEILED


@dataclass(frozen=True)
class Chance:
    outcome: Outcome
    share: Fraction


@dataclass(frozen=True)
class Forecast:
    # An NPC's numbers can make it more secret than was asked for.
    audience: str
    # Each side's name and its sum.
    workings: tuple[tuple[str, str], ...]
    # The rest is empty when it rests on hidden numbers.
    difficulty: str = ""
    chances: tuple[Chance, ...] = ()

    @property
    def success(self) -> Fraction:
        return sum((c.share for c in self.chances if c.outcome.success), Fraction())


def forecast(roll: Roll, viewer: Member, *, own_numbers: bool = False) -> Forecast:
    """For a drafted roll. `own_numbers` says that the viewer typed every number in it."""
    system, sides = roll.test_rules, roll.side_list
    # Until it is rolled, an NPC's side is the GM's secret, and each side of a contest its player's.
    is_open = roll.audience in UNVEILED and not roll.opposed and not sides[0].is_npc
    if viewer.is_gm or own_numbers or is_open:
        throws = [Throw(side.terms) for side in sides]
        odds = system.odds(system.odds_key(roll.setup, throws))
        return Forecast(
            roll.audience,
            tuple((s.name, system.working(roll.setup, Throw(s.terms), {})) for s in sides),
            system.describe(roll.setup),
            tuple(Chance(system.outcomes[key], share) for key, share in odds.items()),
        )
    veiled = roll.audience == Audience.BLIND or (
        roll.audience == Audience.OUTCOME and system.hides_gm_modifiers
    )
    workings = []
    for side in (side for side in sides if side.player_id == viewer.id):
        throw = Throw(side.terms)
        if veiled:
            throw = replace(throw, terms=[term for term in side.terms if not term.get("by_gm")])
        workings.append((side.name, system.working(roll.setup, throw, {})))
    return Forecast(roll.audience, tuple(workings))
