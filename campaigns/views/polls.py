"""Finding a date: the grid of answers, and what a GM does with it."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.once.pages import keyed_by_its_token
from accounts.policies import PageRequest
from campaigns.access.polls import Grid, get_grid
from campaigns.access.sessions import latest_start
from campaigns.actions import polls as actions
from campaigns.forms.polls import AnswersForm, PollEditForm, PollForm
from campaigns.models import Member, Poll
from campaigns.policies import gms_only, members_only
from campaigns.templatetags.schedule import day_and_time
from campaigns.views.editing import saves_in_turn

DATE_GONE = "A date that you answered has since passed or been removed."


@gms_only
@keyed_by_its_token
def create(request: PageRequest, viewer: Member) -> HttpResponse:
    usual = latest_start(viewer)
    initial = {"hour": timezone.localtime(usual).time()} if usual else {}
    form = PollForm(posted(request), initial=initial)
    if form.is_valid():
        with errors_shown_on(form, _field_for):
            chosen = form.cleaned_data
            poll = actions.poll_create(actor=viewer, title=chosen["title"], dates=chosen["dates"])
            messages.success(request, "Everyone is asked. You are down as a yes for each date.")
            return _onward(request, poll)
    return form_page(request, "campaigns/polls/edit.html", {"form": form})


@gms_only
@saves_in_turn
def edit(request: PageRequest, viewer: Member, poll_id: UUID) -> HttpResponse:
    grid = get_grid(viewer, poll_id)
    form = PollEditForm(posted(request), grid)
    if form.is_valid():
        with errors_shown_on(form, _field_for):
            poll = actions.poll_update(
                actor=viewer,
                poll_id=poll_id,
                title=form.changes.get("title"),
                dates=form.cleaned_data["dates"],
                remove=form.cleaned_data["remove"],
            )
            return _onward(request, poll)
    elif grid.poll.closed_at and not form.is_bound:
        return redirect(grid.poll)
    return form_page(request, "campaigns/polls/edit.html", {"form": form, "poll": grid.poll})


@members_only
@saves_in_turn
def detail(request: PageRequest, viewer: Member, poll_id: UUID) -> HttpResponse:
    grid = get_grid(viewer, poll_id)
    form = AnswersForm(posted(request), grid, viewer)
    if form.is_valid():
        with errors_flashed(request):
            actions.poll_answer(actor=viewer, poll_id=poll_id, answers=form.answers)
            _say_what_was_saved(request, form, get_grid(viewer, poll_id), viewer)
        return redirect(grid.poll)
    may_answer = bool(grid.to_come) and not (grid.poll.closed_at or viewer.campaign.archived_at)
    columns = [each for each in grid.answered if each != viewer or not may_answer]
    context = {
        "grid": grid,
        "poll": grid.poll,
        "form": form,
        "may_answer": may_answer,
        "columns": columns,
        "rows": [
            (row, form.field_of(row), [(member, row.answers.get(member)) for member in columns])
            for row in grid.rows
        ],
    }
    return form_page(request, "campaigns/polls/detail.html", context)


@gms_only
@require_POST
def choose(request: PageRequest, viewer: Member, poll_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        try:
            option_id = forms.UUIDField().clean(request.POST.get("option"))
        except ValidationError:
            raise ValidationError("Choose one of the dates.") from None
        session = actions.poll_choose(actor=viewer, poll_id=poll_id, option_id=option_id)
        assert session.planned
        messages.success(request, f"The session is planned for {day_and_time(session.planned)}.")
        return redirect(session)
    return redirect("poll", viewer.campaign_id, poll_id)


@gms_only
@require_POST
def reopen(request: PageRequest, viewer: Member, poll_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        actions.poll_reopen(actor=viewer, poll_id=poll_id)
        messages.success(request, "The poll is open again, and its session is cancelled.")
    return redirect("poll", viewer.campaign_id, poll_id)


@gms_only
@require_POST
def delete(request: PageRequest, viewer: Member, poll_id: UUID) -> HttpResponse:
    actions.poll_delete(actor=viewer, poll_id=poll_id)
    messages.success(request, "The poll is deleted.")
    return redirect("sessions", viewer.campaign_id)


def _field_for(name: str) -> str:
    return "days" if name == "dates" else name


def _onward(request: PageRequest, poll: Poll) -> HttpResponse:
    return redirect("poll_edit" if "more" in request.POST else "poll", poll.campaign_id, poll.id)


def _say_what_was_saved(
    request: PageRequest, form: AnswersForm, grid: Grid, viewer: Member
) -> None:
    if any(viewer in row.answers for row in grid.rows):
        messages.success(request, "Your answers are saved.")
    if form.names_a_date_gone:
        messages.warning(request, DATE_GONE)
    if viewer in grid.awaited:
        messages.warning(request, "There are dates that you have not answered yet.")
