"""The working and the odds of a roll before it is made, as far as the viewer may know them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from campaigns.models import Member
from campaigns.systems import System
from campaigns.systems.values import Outcome, Term, Throw
from rolls.models import Audience, Roll, Side
from rolls.models.audiences import UNVEILED
from rolls.pipeline.dice_checks import has_hidden_dice, refusing_the_impossible
from rolls.pipeline.standing import HELP, Brought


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
    # For each of those, the dice that it is to throw, where that needs saying and may be said.
    dice: tuple[str, ...] = ()
    # The rest is empty when it rests on hidden numbers.
    difficulty: str = ""
    rules: System | None = None
    odds_key: str = ""
    is_too_costly: bool = False  # After the others in the same answer.
    # The conditions and the like of the sides that the viewer rolls for.
    brought: tuple[Brought, ...] = ()

    @cached_property
    def chances(self) -> tuple[Chance, ...]:
        """Worked out when they are shown, and so after a view's write has let go of its lock."""
        if self.rules is None or self.is_too_costly:
            return ()
        odds = self.rules.odds(self.odds_key)
        return tuple(Chance(self.rules.outcomes[key], share) for key, share in odds.items())

    @property
    def no_odds(self) -> bool:
        """The viewer may know them, but they cannot be worked out."""
        return self.rules is not None and not self.chances

    @property
    def success(self) -> Fraction:
        return sum((c.share for c in self.chances if c.outcome.success), Fraction())


def forecast(roll: Roll, viewer: Member, *, own_numbers: bool = False) -> Forecast:
    """For a drafted roll. `own_numbers` says that the viewer typed every number in it.

    Impossible numbers raise a `ValidationError`, unless that would tell of hidden ones.
    """
    system, sides = roll.test_rules, roll.side_list
    # Until it is rolled, an NPC's side is the GM's secret, and each side of a contest its player's.
    is_open = roll.audience in UNVEILED and not roll.opposed and not sides[0].is_npc
    if not (viewer.is_gm or own_numbers or is_open):
        return _of_own_sides(roll, viewer)
    throws = [Throw(_known_terms(side, viewer)) for side in sides]
    with refusing_the_impossible():
        dice = tuple(system.dice_hint(roll.setup, throw) for throw in throws)
    return Forecast(
        roll.audience,
        tuple(
            (side.name, system.working(roll.setup, throw, {}))
            for side, throw in zip(sides, throws, strict=True)
        ),
        dice,
        system.describe(roll.setup),
        system,
        system.odds_key(roll.setup, throws),
        brought=_brought(roll, viewer),
    )


def _brought(roll: Roll, viewer: Member) -> tuple[Brought, ...]:
    own = (side for side in roll.side_list if _rolls_for(viewer, side))
    return tuple(each for side in own for each in side.brought)


def _rolls_for(viewer: Member, side: Side) -> bool:
    return viewer.is_gm or side.player_id == viewer.id


def _known_terms(side: Side, viewer: Member) -> list[Term]:
    """Help goes with its roll, so whoever could watch it would learn of a secret one."""
    return [term for term in side.terms if term["kind"] != HELP or _rolls_for(viewer, side)]


def _of_own_sides(roll: Roll, viewer: Member) -> Forecast:
    system = roll.test_rules
    veiled = roll.audience == Audience.BLIND or (
        roll.audience == Audience.OUTCOME and system.hides_gm_modifiers
    )
    workings, dice = [], []
    for side in (side for side in roll.side_list if side.player_id == viewer.id):
        terms = [term for term in side.terms if not (veiled and term.get("by_gm"))]
        workings.append((side.name, system.working(roll.setup, Throw(terms), {})))
        if roll.audience == Audience.BLIND or has_hidden_dice(roll, side):
            dice.append("")
            continue
        with refusing_the_impossible():
            dice.append(system.dice_hint(roll.setup, Throw(terms)))
    return Forecast(roll.audience, tuple(workings), tuple(dice), brought=_brought(roll, viewer))
