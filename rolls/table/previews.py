"""The odds of a test while it is being set up. Nothing is stored."""

from dataclasses import dataclass, replace
from fractions import Fraction
from uuid import UUID

from campaigns.models import Member
from campaigns.systems.values import MODIFIER, Rung, Term, Throw
from rolls.access.odds import Forecast, forecast
from rolls.access.request_view import forecast_of_side
from rolls.access.requests import get_side_to_answer, picks_answered
from rolls.models import Request, Roll
from rolls.pipeline.building import build_rolls
from rolls.pipeline.checking import checked_request, controls_side, modifier_terms
from rolls.specs import Answer, RollSpec


@dataclass(frozen=True)
class OddsRow:
    """A character's chance of success as set up, and at each rung of the system's ladder."""

    name: str
    as_set: Fraction
    ladder: list[Fraction]


def preview(viewer: Member, spec: RollSpec) -> list[Forecast]:
    """One forecast for each roll that the spec would make."""
    request = checked_request(viewer, _without_dice(spec))
    own_numbers = all(controls_side(viewer, side) for side in request.side_list) and not (
        request.against and viewer.campaign.rules.reads_npc(request.options)
    )
    rolls = build_rolls(viewer, request, request.side_list)
    return [forecast(roll, viewer, own_numbers=own_numbers) for roll in rolls]


def preview_answer(
    viewer: Member, request: Request, side_id: UUID, answer: Answer
) -> Forecast | None:
    """It changes the request in memory."""
    side = get_side_to_answer(viewer, request, side_id)
    side.picks = picks_answered(viewer, request, side, answer.picks)
    # Not counted with the side's others toward the limit, which would tell of hidden ones.
    side.modifiers += modifier_terms(viewer, answer.modifiers)
    return forecast_of_side(request, side, viewer)


def odds_grid(gm: Member, spec: RollSpec) -> list[OddsRow]:
    request = checked_request(gm, _without_dice(spec))
    return [
        OddsRow(
            roll.side_list[0].name,
            _chance(roll),
            [_chance(roll, rung) for rung in gm.campaign.rules.ladder],
        )
        for roll in build_rolls(gm, request, request.side_list)
    ]


def _chance(roll: Roll, rung: Rung | None = None) -> Fraction:
    system, setup, terms = roll.test_rules, roll.setup, roll.side_list[0].terms
    if rung:
        terms = [*terms, Term(label="", value=rung.modifier, kind=MODIFIER)]
        if rung.options:
            setup = system.set_up(rung.options, opposed=False, against=None, attitude=None)
    return system.chance_of_success(system.odds_key(setup, [Throw(terms)]))


def _without_dice(spec: RollSpec) -> RollSpec:
    return replace(spec, sides=[replace(side, dice=None) for side in spec.sides])
