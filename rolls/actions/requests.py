"""Asking for a roll, and answering. No dice are drawn for a contest until all have confirmed."""

from collections.abc import Sequence
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.actions.events import event_for
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.notices import notices_clear
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Event, Member
from rolls.access.odds import forecast
from rolls.access.requests import get_request, get_side_to_answer, picks_answered
from rolls.actions.submissions import rolls_written_at, submit
from rolls.models import Audience, Request, RequestSide, Roll
from rolls.models.audiences import OPEN, PERSONAL
from rolls.models.verdicts import VERDICTS_TOOL
from rolls.pipeline.building import build_rolls
from rolls.pipeline.checking import (
    checked_audience,
    checked_request,
    controls_side,
    modifier_terms,
    typed_dice,
)
from rolls.pipeline.notices import clear_answered, tell_of_request
from rolls.pipeline.standing import checked_leave_out
from rolls.pipeline.storing import remember_habits, throw_and_store
from rolls.pipeline.verdicts import verdict_announce
from rolls.specs import Answer, RollSpec, errors_of_side


def request_open(*, actor: Member, spec: RollSpec, key: str | None = None) -> Request:
    """A GM asks for a test, or anyone challenges. A challenger's own sides count as confirmed."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if earlier := submit(actor, key, "request", spec):
            return actor.campaign.requests.get(created_at=earlier)
        _check_room(actor.campaign)
        request = checked_request(actor, spec)
        if request.audience == Audience.GM:
            raise ValidationError(
                {"audience": "Nobody can be asked for a roll that only GMs know of."}
            )
        if not actor.is_gm:
            _check_challenge(actor, request)
        for side in request.side_list:
            is_own = side.player_id is None if actor.is_gm else side.position == 0
            if request.opposed and is_own:
                side.confirm(actor)
            elif side.dice is not None or side.amount_dice is not None:
                name = "amount_dice" if side.dice is None else "dice"
                problem = "Dice for this side are typed by whoever answers for it."
                raise ValidationError({f"sides.{side.position}.{name}": problem})
        if not _outstanding(request):
            raise ValidationError(
                "No player has a side here, so there is nobody to ask. Just roll."
            )
        _rehearse(actor, build_rolls(actor, request, request.side_list))
        store_request(request)
        tell_of_request(actor, request)
        return request


def request_answer(
    *,
    actor: Member,
    request_id: UUID,
    side_id: UUID,
    answer: Answer = Answer(),  # noqa: B008 (it is frozen)
    key: str | None = None,
) -> list[Roll]:
    """Confirm one side. Returns the rolls that this made: none while a contest still waits."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if earlier := submit(actor, key, "answer", side_id, answer):
            return rolls_written_at(actor, earlier)
        request = get_request(actor, request_id)
        side = get_side_to_answer(actor, request, side_id)
        if request.cancelled:
            raise ValidationError("This request was cancelled.")
        if side.confirmed_by:
            raise ValidationError(f"{side.confirmed_by} has already answered for {side}.")
        ends_contest = request.opposed and _outstanding(request) == [side]
        changed = request.side_list if ends_contest else [side]
        event = _event(request, Event.Kind.REQUEST_CHANGE, changed)
        _confirm(actor, request, side, answer)

        rolls = build_rolls(actor, request, request.side_list if request.opposed else [side])
        if not _outstanding(request):
            request.closed_at = actor.campaign.clock
        elif request.opposed:
            _rehearse(actor, rolls)
            rolls = []
        side.save()
        request.save()
        for roll in rolls:
            roll.request = request
        throw_and_store(actor, rolls)
        remember_habits(rolls)
        clear_answered(actor, request)
        # It goes to those who saw the request before, whatever audience the GM has just chosen.
        event.save()
        return rolls


def request_cancel(*, actor: Member, request_id: UUID) -> Request:
    """Withdraw what is outstanding. Rolls already made stay."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        request = get_request(actor, request_id)
        if not actor.is_gm and request.author_id != actor.id:
            raise PermissionDenied("Only a GM, or whoever asked, can cancel a request.")
        if request.closed_at:
            raise ValidationError("This request is no longer open.")
        request.closed_at, request.cancelled = actor.campaign.clock, True
        request.save()
        unanswered = _outstanding(request)
        for side in unanswered:
            side.stay_with_player()
        RequestSide.objects.bulk_update(unanswered, ["played_by"])
        called_off = request.side_list if request.opposed else unanswered
        _event(request, Event.Kind.REQUEST_CHANGE, called_off).save()
        notices_clear(request.id)
        verdict_announce(actor.campaign, request.id)
        return request


def store_request(request: Request) -> None:
    if request.verdict:
        tool_use(request.campaign, VERDICTS_TOOL)
    request.save()
    RequestSide.objects.bulk_create(request.side_list)
    event = _event(request, Event.Kind.REQUEST, request.side_list)
    if request.closed_at:  # Rolled on the spot: only GMs get the results side by side.
        event.is_public, event.members = False, []
    event.save()


def _check_room(campaign: Campaign) -> None:
    if campaign.requests.filter(closed_at=None).count() >= limits.OPEN_REQUESTS:
        raise ValidationError(
            f"A campaign holds at most {limits.OPEN_REQUESTS:,} open requests. "
            "Some must be answered or cancelled first."
        )


def _rehearse(actor: Member, drafts: Sequence[Roll]) -> None:
    """Fail now and not when someone else answers, as far as the actor may know the numbers."""
    for roll in drafts:
        forecast(roll, actor)


def _outstanding(request: Request) -> list[RequestSide]:
    return [side for side in request.side_list if not side.confirmed_by_id]


def _check_challenge(actor: Member, request: Request) -> None:
    own, *opponents = request.side_list
    if not request.opposed:
        raise PermissionDenied("Only a GM can ask for a test. A player can challenge someone.")
    if not controls_side(actor, own):
        raise PermissionDenied(f"You do not play {own}.")
    for side in opponents:
        if side.modifiers or side.leave_out:
            problem = "An opponent’s modifiers are set by whoever answers for them."
            raise ValidationError({f"sides.{side.position}.modifiers": problem})
        side.entered_by = None  # A mere name is for the GM to answer.


def _confirm(actor: Member, request: Request, side: RequestSide, answer: Answer) -> None:
    if answer.audience and answer.audience != request.audience:
        if not (actor.is_gm and request.opposed):
            raise ValidationError({"audience": "Only a GM confirming a contest can change this."})
        request.audience = _new_audience(actor, request, side, answer.audience)
    with errors_of_side(side.position):
        side.picks = picks_answered(actor, request, side, answer.picks)
        side.modifiers += modifier_terms(actor, answer.modifiers, others=len(side.modifiers))
        side.leave_out = checked_leave_out([*side.leave_out, *answer.leave_out])
        side.dice = typed_dice(actor, request.audience, answer.dice)
        side.amount_dice = typed_dice(actor, request.audience, answer.amount_dice, "amount_dice")
    side.confirm(actor)


def _new_audience(actor: Member, request: Request, side: RequestSide, audience: str) -> str:
    if _outstanding(request) != [side]:
        raise ValidationError({"audience": "Others still have to answer. Change it on the rolls."})
    if audience == Audience.BLIND and any(other.dice for other in request.side_list):
        raise ValidationError({"audience": "The other side has already seen its dice."})
    return checked_audience(actor, audience)


def _event(request: Request, kind: Event.Kind, changed: Sequence[RequestSide]) -> Event:
    """Where the rolls will be secret, a player hears only of the sides that they can see."""
    told = {side.player_id for side in changed}
    if request.opposed and request.audience == Audience.PRIVATE:
        # As in `visible_sides_of`: the first side sees every other, and each of those sees it.
        first = request.side_list[0]
        told |= {side.player_id for side in (request.side_list if first in changed else [first])}
    return event_for(
        request.campaign,
        kind,
        subject=request.id,
        public=request.audience in OPEN,
        members=told if request.audience in PERSONAL else (),
    )
