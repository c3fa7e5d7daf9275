"""The Dice tab's pieces that follow what is typed, its saved formulas, and its help."""

from uuid import UUID

from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.actions.formulas import formula_remove
from rolls.table.dice.examples import EXAMPLES
from rolls.table.forms.dice import FreeDiceForm
from rolls.table.views.page import draw_table


@members_only
@require_safe
def reading(request: PageRequest, viewer: Member) -> HttpResponse:
    form = FreeDiceForm(viewer, request.GET)
    return TemplateResponse(request, "rolls/table/dice/reading.html", {"reading": form.reading})


@members_only
@require_safe
def formulas(request: PageRequest, viewer: Member) -> HttpResponse:
    form = FreeDiceForm(viewer, request.GET)
    return TemplateResponse(request, "rolls/table/dice/formulas.html", {"form": form})


@members_only
@require_POST
def save(request: PageRequest, viewer: Member) -> HttpResponse:
    form = FreeDiceForm(viewer, request.POST)
    if form.is_valid():
        with form.showing_errors():
            saved = form.save()
            form.is_naming = False
            return draw_table(request, viewer, form, done=f"Saved as {saved}.")
    return draw_table(request, viewer, form, form.status)


@members_only
@require_POST
def remove(request: PageRequest, viewer: Member, formula_id: UUID) -> HttpResponse:
    removed = formula_remove(actor=viewer, formula_id=formula_id)
    form = FreeDiceForm(viewer, request.POST)
    form.errors.clear()
    return draw_table(request, viewer, form, done=f"Removed {removed}, which was {removed.dice}.")


@members_only
@require_safe
def notation_help(request: PageRequest, viewer: Member) -> HttpResponse:
    return TemplateResponse(request, "rolls/table/dice/help.html", {"examples": EXAMPLES})
