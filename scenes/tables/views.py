from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.views.editing import saves_in_turn
from rolls.access.roll_view import see
from rolls.live.patches import patch
from scenes.access.tables import get_table, tables_using
from scenes.actions import tables as actions
from scenes.models import RandomTable
from scenes.tables.display import preview_of, shown_rows
from scenes.tables.forms import TableForm, TableRollForm
from scenes.tables.section import roller

EDITOR, RESULT = "scenes/tables/edit.html", "scenes/tables/roller.html#result"


@members_only
@require_safe
def table_list(request: PageRequest, viewer: Member) -> HttpResponse:
    return TemplateResponse(request, "scenes/tables/list.html", {"state": roller(viewer)})


@members_only
@require_safe
def table_page(request: PageRequest, viewer: Member, table_id: UUID) -> HttpResponse:
    return _page(request, viewer, get_table(viewer, table_id), TableRollForm(viewer))


@members_only
@require_POST
def table_roll(request: PageRequest, viewer: Member, table_id: UUID) -> HttpResponse:
    table, form = get_table(viewer, table_id), TableRollForm(viewer, request.POST)
    roll = form.roll(table)
    if not request.htmx:
        return redirect(roll) if roll else _page(request, viewer, table, form)
    if not roll:
        return patch(request, form.status, failure=" ".join(form.messages))
    seen = see(roll, viewer)
    return patch(request, rolls=[seen], drawn=[render_to_string(RESULT, {"roll": seen})])


@gms_only
def table_create(request: PageRequest, viewer: Member) -> HttpResponse:
    form = TableForm(posted(request), viewer, None)
    if form.is_valid():
        with errors_shown_on(form):
            return redirect(actions.table_create(actor=viewer, **form.cleaned_data))
    return form_page(request, EDITOR, {"form": form})


@gms_only
@saves_in_turn
def table_edit(request: PageRequest, viewer: Member, table_id: UUID) -> HttpResponse:
    table = get_table(viewer, table_id)
    form = TableForm(posted(request), viewer, table)
    if form.is_valid():
        with errors_shown_on(form):
            actions.table_update(actor=viewer, table_id=table_id, **form.changes)
            kept = " It is secret again, as it was when you opened it." if form.kept_secret else ""
            messages.success(request, f"Saved. Earlier results read as they did.{kept}")
            return redirect(table)
    return form_page(request, EDITOR, {"form": form, "table": table})


@gms_only
@repeatable
@require_POST
def table_preview(
    request: PageRequest, viewer: Member, table_id: UUID | None = None
) -> HttpResponse:
    """Saves nothing. Without script, the whole editor comes back with it."""
    table = get_table(viewer, table_id) if table_id else None
    context = {"preview": preview_of(viewer, table, request.POST), "table": table}
    if request.htmx:
        return TemplateResponse(request, f"{EDITOR}#preview", context)
    form = TableForm(request.POST, viewer, table)
    return TemplateResponse(request, EDITOR, context | {"form": form})


@gms_only
@require_POST
def table_delete(request: PageRequest, viewer: Member, table_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        table = actions.table_delete(actor=viewer, table_id=table_id)
        messages.success(request, f"{table} is deleted. Its results stay in the history.")
        return redirect("random_tables", viewer.campaign_id)
    return redirect("random_table", viewer.campaign_id, table_id)


def _page(
    request: PageRequest, viewer: Member, table: RandomTable, form: TableRollForm
) -> HttpResponse:
    context = {"table": table, "rows": shown_rows(viewer, table.content), "form": form}
    context["users"] = tables_using(viewer, table)
    status = form.status if form.is_bound else 200
    return TemplateResponse(request, "scenes/tables/page.html", context, status=status)
