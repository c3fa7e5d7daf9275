"""The odds of a test while it is being set up. Nothing is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from uuid import UUID

from campaigns.models import Member
from rolls.access.odds import Forecast, forecast
from rolls.access.request_view import forecast_of_side
from rolls.access.requests import get_side_to_answer, picks_answered
from rolls.models import Request
from rolls.pipeline.building import build_rolls
from rolls.pipeline.checking import checked_request, controls_side, modifier_terms
from rolls.specs import Answer, RollSpec
from rolls.table.grid import Allowance, Grid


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
    return forecast_of_side(request, side, viewer, answer.leave_out)


def rationed(forecasts: Iterable[Forecast]) -> Iterator[Forecast]:
    """Without the odds that would be too much work, after those before them."""
    allowance = Allowance()
    for each in forecasts:
        is_covered = not each.rules or allowance.covers(each.rules, each.odds_key)
        yield replace(each, is_too_costly=not is_covered)


def odds_grid(gm: Member, spec: RollSpec) -> Grid:
    request = checked_request(gm, _without_dice(spec))
    return Grid(build_rolls(gm, request, request.side_list))


def _without_dice(spec: RollSpec) -> RollSpec:
    return replace(spec, sides=[replace(side, dice=None, amount_dice=None) for side in spec.sides])
