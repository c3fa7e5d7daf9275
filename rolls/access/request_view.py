"""A request as one viewer may see it. Typed dice are in it for nobody."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.models import Member
from campaigns.sheets.amounts import has_dice
from campaigns.systems.picks import TEST
from campaigns.systems.sheets import SKILL
from rolls.access.odds import Forecast, forecast
from rolls.access.side_view import SOMEONE
from rolls.access.verdicts import SeenVerdict, verdict_of
from rolls.access.visibility import Level, level_of, request_level
from rolls.models import Request, RequestSide
from rolls.models.verdicts import VerdictRule
from rolls.pipeline.building import build_rolls
from rolls.pipeline.checking import controls_side
from rolls.pipeline.picking import picks_for
from rolls.pipeline.standing import owner_key


@dataclass(frozen=True)
class SeenRequestSide:
    id: UUID
    name: str
    character_id: UUID | None
    title: str
    confirmed: bool
    can_answer: bool
    asks_viewer: bool  # It is the viewer's own to answer, and not just one that a GM may.
    forecast: Forecast | None
    amount_label: str = ""  # If it deals an amount that has dice.


@dataclass(frozen=True)
class SeenRequest:
    id: UUID
    campaign_id: UUID
    created_at: datetime
    closed_at: datetime | None  # For GMs. It would tell a player when the others had answered.
    author: str
    title: str
    audience: str
    opposed: bool
    is_open: bool
    cancelled: bool
    can_cancel: bool
    sides: tuple[SeenRequestSide, ...]
    test_key: str  # In a system with several tests.
    target: str = field(default="", kw_only=True)
    target_id: UUID | None = field(default=None, kw_only=True)
    price: int | None
    selling: bool
    verdict_rule: VerdictRule | None
    verdict: SeenVerdict | None

    @property
    def outstanding(self) -> list[SeenRequestSide]:
        return [side for side in self.sides if not side.confirmed] if self.is_open else []

    @property
    def who(self) -> str:
        first, *others = (side.name for side in self.sides)
        return f"{first} vs {', '.join(others)}" if self.opposed else ", ".join([first, *others])


def see_request(
    request: Request, viewer: Member, *, with_prompts: bool = True
) -> SeenRequest | None:
    """Without `with_prompts` it leaves the forecasts and the verdict out, and makes no queries."""
    level = request_level(viewer, request)
    if level is Level.NOTHING:
        return None
    entries = visible_sides_of(request, viewer)
    opposed = request.opposed and len(entries) > 1
    # Others' sides in a secret test must not show through its state.
    waits = any(not e.confirmed_by_id for e in (request.side_list if request.opposed else entries))
    is_open = waits and not request.cancelled

    sees_all_sides = level_of(viewer, request.audience, []) is not Level.NOTHING

    # A blind roll shows neither its target nor its price.
    sees_aim = level >= Level.OUTCOME or request.author_id == viewer.id
    is_named = sees_aim and request.target and (viewer.is_gm or request.target.is_known)
    target = request.target if is_named else None

    sides = []
    for entry in entries:
        named = entry.name_known or (level is Level.ALL and (viewer.is_gm or not entry.character))
        can_answer = is_open and viewer.can_play and not entry.confirmed_by_id
        can_answer = can_answer and controls_side(viewer, entry)
        is_own = entry.player_id == viewer.id or (request.opposed and entry.player_id is None)
        asks_viewer = can_answer and is_own
        shows_test = level is Level.ALL or not entry.is_npc
        sides.append(
            SeenRequestSide(
                id=entry.id,
                name=str(entry) if named else SOMEONE,
                character_id=entry.character_id if named else None,
                title=_title(request, entry if shows_test else None),
                confirmed=entry.confirmed_by_id is not None,
                can_answer=can_answer,
                asks_viewer=asks_viewer,
                amount_label=_amount_with_dice(request, entry) if can_answer else "",
                forecast=forecast_of_side(request, entry, viewer)
                if asks_viewer and with_prompts
                else None,
            )
        )
    return SeenRequest(
        id=request.id,
        campaign_id=request.campaign_id,
        created_at=request.created_at,
        closed_at=request.closed_at if viewer.is_gm else None,
        author=request.author.name,
        title=sides[0].title,
        audience=request.audience,
        opposed=opposed,
        is_open=is_open,
        cancelled=request.cancelled and waits,
        can_cancel=is_open and viewer.can_play and (viewer.is_gm or request.author_id == viewer.id),
        sides=tuple(sides),
        test_key=request.options.get(TEST, ""),
        target=target.name if target else "",
        target_id=target.id if target else None,
        price=request.price if sees_aim else None,
        selling=sees_aim and request.selling,
        # To someone who sees only their own side, it would tell that there are others.
        verdict_rule=VerdictRule(request.verdict) if request.verdict and sees_all_sides else None,
        verdict=verdict_of(request, viewer) if with_prompts else None,
    )


def with_forecast(side: SeenRequestSide, request: Request, viewer: Member) -> SeenRequestSide:
    """One side of a request that was seen without prompts, as it would have been with them."""
    if not side.asks_viewer:
        return side
    entry = next(entry for entry in request.side_list if entry.id == side.id)
    return replace(side, forecast=forecast_of_side(request, entry, viewer))


def visible_sides_of(request: Request, viewer: Member) -> list[RequestSide]:
    """The sides of the rolls that the viewer will know of."""
    sides = request.side_list
    if level_of(viewer, request.audience, []) is not Level.NOTHING:
        return sides
    own = [side for side in sides if side.player_id == viewer.id]
    if not request.opposed or level_of(viewer, request.audience, [viewer.id]) is not Level.ALL:
        return own
    return sides if sides[0] in own else [sides[0], *own]


def _title(request: Request, entry: RequestSide | None) -> str:
    campaign = request.campaign
    if request.label:
        return request.label
    if request.saved_test:
        request.saved_test.campaign = campaign
        return str(request.saved_test)
    picks = picks_for(request, entry) if entry and entry.character else {}
    used = [picks[SKILL]] if picks.get(SKILL) else picks.values()
    traits = campaign.traits.by_key
    tested = " + ".join(traits[key].name for key in used if key in traits)
    test = campaign.rules.tests.get(request.options.get(TEST, ""))
    return tested or test or ("Opposed roll" if request.opposed else "Roll")


def _amount_with_dice(request: Request, entry: RequestSide) -> str:
    amount = request.saved_test.chart.get("amount") if request.saved_test else None
    deals_it = not (request.opposed and entry.position)
    return amount["label"] if amount and deals_it and has_dice(amount) else ""


def forecast_of_side(
    request: Request, entry: RequestSide, viewer: Member, leave_out: Sequence[UUID] = ()
) -> Forecast | None:
    """What the request leaves out is settled, so an answer is offered only the rest."""
    settled, entry.leave_out = entry.leave_out, [*entry.leave_out, *leave_out]
    entries = [entry]
    if request.opposed:
        first, second, *_ = request.side_list
        entries = [first, second if entry is first else entry]
    try:
        found = forecast(build_rolls(viewer, request, entries)[0], viewer)
    except ValidationError:  # The lists or the rules have changed since. Answering will say how.
        return None
    own = (b for b in found.brought if b.owner == owner_key(entry.character_id, entry.position))
    return replace(found, brought=tuple(each for each in own if each.standing.id not in settled))
