from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.access.request_view import SeenRequest, SeenRequestSide, see_request, with_forecast
from rolls.access.requests import get_request
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all
from rolls.actions.requests import request_answer, request_cancel
from rolls.live.patches import attempt, outcome_of, page_beside_the_table, patch
from rolls.models import Request
from rolls.table.boards import Board, Prompt, board_after
from rolls.table.forms.answers import AnswerForm
from rolls.table.previews import preview_answer


@members_only
@require_http_methods(["GET", "POST"])
def answer(request: PageRequest, viewer: Member, request_id: UUID, side_id: UUID) -> HttpResponse:
    stored = get_request(viewer, request_id)
    asked, side = _seen(viewer, stored, side_id)
    form = AnswerForm(viewer, asked, side, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.showing_errors():
            # A side is answered once, so its id is all the one-time key that it needs.
            rolls = request_answer(
                actor=viewer,
                request_id=request_id,
                side_id=side_id,
                answer=form.answer(),
                key=f"answer-{side_id}",
            )
            if request.htmx:
                boards = _board(viewer, request_id)
                return patch(request, rolls=see_all(rolls, viewer), boards=boards)
            if listing := page_beside_the_table(request):
                messages.success(request, _result(side, see_all(rolls, viewer)))
                return redirect(listing)
            return redirect("table", viewer.campaign_id)
    if form.key_was_spent or not side.can_answer:
        return outcome_of(request, viewer, _too_late(form), boards=_board(viewer, request_id))
    prompt = Prompt(asked, with_forecast(side, stored, viewer), form)
    status = form.status if form.is_bound else 200
    if request.htmx:
        return patch(request, status, prompt=prompt)
    return TemplateResponse(request, "rolls/table/answer.html", {"prompt": prompt}, status=status)


@members_only
@require_safe
def answer_odds(
    request: PageRequest, viewer: Member, request_id: UUID, side_id: UUID
) -> HttpResponse:
    """From the sheets as they now are, with what has been typed into the prompt."""
    stored = get_request(viewer, request_id)
    asked, side = _seen(viewer, stored, side_id)
    if not side.can_answer:
        return HttpResponse(status=204)
    form, forecast = AnswerForm(viewer, asked, side, request.GET), None
    if form.is_valid():
        with form.showing_errors():
            forecast = preview_answer(viewer, stored, side_id, form.answer())
    context = {
        "side": side,
        "form": form,
        "forecast": forecast,
        "hint": next(iter(form.messages), ""),
    }
    return TemplateResponse(request, "rolls/table/prompt.html#odds", context)


@members_only
@require_POST
def cancel(request: PageRequest, viewer: Member, request_id: UUID) -> HttpResponse:
    failure = attempt(lambda: request_cancel(actor=viewer, request_id=request_id))
    return outcome_of(request, viewer, failure, boards=_board(viewer, request_id))


def _board(viewer: Member, request_id: UUID) -> list[Board]:
    return board_after(viewer, get_request(viewer, request_id))


def _seen(viewer: Member, stored: Request, side_id: UUID) -> tuple[SeenRequest, SeenRequestSide]:
    asked = see_request(stored, viewer, with_prompts=False)
    assert asked  # The lookup is the same rule.
    for side in asked.sides:
        if side.id == side_id:
            return asked, side
    raise Http404


def _result(side: SeenRequestSide, rolls: list[SeenRoll]) -> str:
    """For a list of requests, which has no cards."""
    if len(rolls) == 1 and (roll := rolls[0]).outcome:
        return f"{roll.who}, {roll.title}: {roll.outcome.label}."
    return f"Answered for {side.name}."


def _too_late(form: AnswerForm) -> str:
    if form.key_was_spent:
        return "Your first answer did go through, and it stands. This one changed nothing."
    return " ".join(form.messages) or "That side is not waiting for you."
