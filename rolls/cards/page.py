"""A roll's own page, with its amendments and the forms that add to them."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.roles import require_gm
from campaigns.models import Member
from campaigns.policies import members_only
from campaigns.views.editing import saves_in_turn
from rolls.access.offers import corrects_side, entered_side, left_to_gms
from rolls.access.roll_view import see
from rolls.access.rolls import get_roll, see_all, visible_rolls, with_record
from rolls.access.visibility import Level, level_of
from rolls.actions.corrections import roll_correct
from rolls.cards.correction_form import CorrectionForm
from rolls.cards.forms import GM_FORMS, NoteForm, RollPageForm
from rolls.cards.paging import notes_page, steps_page
from rolls.forms.base import ActionForm
from rolls.models import Roll


@members_only
@require_safe
def roll_page(request: HttpRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    return _page(request, viewer, get_roll(viewer, roll_id))


@members_only
@require_POST
def amend(
    request: HttpRequest, viewer: Member, roll_id: UUID, form_class: type[RollPageForm]
) -> HttpResponse:
    roll = get_roll(viewer, roll_id)
    if form_class in GM_FORMS:
        require_gm(viewer)
    form = form_class(viewer, roll, request.POST)
    if form.is_valid():
        with form.showing_errors():
            return redirect(form.save())
    return _page(request, viewer, get_roll(viewer, roll_id), refused=form)


@members_only
@require_POST
@saves_in_turn
def correct(request: HttpRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    roll = get_roll(viewer, roll_id)
    form = CorrectionForm(viewer, roll, request.POST)
    if not form.sides:
        if not (reason := _why_not_correctable(viewer, roll)):
            raise PermissionDenied("A player can correct only their own modifiers.")
        messages.error(request, f"Your correction was not saved. {reason}")
        return _page(request, viewer, roll, status=403)
    if form.is_valid():
        with form.showing_errors():
            corrected = roll_correct(
                actor=viewer,
                roll_id=roll_id,
                correction=form.correction(),
                reason=form.cleaned_data["reason"],
                based_on=form.cleaned_data["based_on"],
            )
            return redirect(corrected)
    roll = get_roll(viewer, roll_id)
    form.acknowledge(roll.revision)
    return _page(request, viewer, roll, refused=form)


def _why_not_correctable(viewer: Member, roll: Roll) -> str:
    """For a player who could otherwise correct their modifiers."""
    has_side = any(entered_side(viewer, roll, side) for side in roll.side_list)
    return left_to_gms(roll) if has_side and not viewer.is_gm and not roll.voided else ""


def _page(
    request: HttpRequest,
    viewer: Member,
    roll: Roll,
    refused: ActionForm | None = None,
    status: int = 200,
) -> TemplateResponse:
    sees_result = level_of(viewer, roll.audience, roll.told) >= Level.OUTCOME
    classes: list[type[RollPageForm]] = [NoteForm] if viewer.can_play and sees_result else []
    if viewer.can_run:
        classes += [each for each in GM_FORMS if each.applies_to(roll) or type(refused) is each]
    forms = [refused if type(refused) is each else each(viewer, roll) for each in classes]

    correction = refused if isinstance(refused, CorrectionForm) else None
    can_correct = any(corrects_side(viewer, roll, side) for side in roll.side_list)
    if not correction and can_correct and viewer.can_play and not roll.voided:
        correction = CorrectionForm(viewer, roll)

    related = Q(replaces=roll) | Q(id=roll.replaces_id)
    if roll.request_id:
        related |= Q(request=roll.request_id) & ~Q(id=roll.id)
    seen = see(roll, viewer)
    context = {
        "roll": seen,
        "roll_url": roll.get_absolute_url(),
        "notes": seen and notes_page(seen, request.GET.get("notes")),
        "session": roll.session,
        "steps": steps_page(roll, viewer, request.GET.get("amendments")),
        "related": see_all(with_record(visible_rolls(viewer).filter(related).reverse()), viewer),
        "correction": correction,
        "why_not_correctable": _why_not_correctable(viewer, roll),
        "forms": forms,
    }
    status = refused.status if refused else status
    return TemplateResponse(request, "rolls/cards/page.html", context, status=status)
