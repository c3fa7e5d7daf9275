from dataclasses import asdict
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_shown_on, form_page
from accounts.once.pages import keyed_by_its_token
from accounts.policies import PageRequest
from campaigns.access import saved_tests as access
from campaigns.actions import saved_tests as actions
from campaigns.forms.saved_tests import SavedTestForm
from campaigns.models import Member, SavedTest
from campaigns.policies import gms_only, members_only
from campaigns.searching import has_every_word
from campaigns.sheets.saved_test_display import (
    saved_test_chart,
    saved_test_faults,
    saved_test_terms,
)
from campaigns.views.editing import saves_in_turn

PAGE_SIZE = 60
EDITOR = "campaigns/saved_tests/edit.html"


@members_only
def saved_tests(request: HttpRequest, viewer: Member) -> HttpResponse:
    access.require_tests(viewer)
    query = request.GET.get("q", "").strip()
    found = [test for test in access.saved_tests(viewer) if has_every_word(str(test), query)]
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    tests = [
        (test, saved_test_terms(test), saved_test_chart(test), saved_test_faults(test))
        for test in page
    ]
    context = {"query": query, "page": page, "tests": tests}
    return TemplateResponse(request, "campaigns/saved_tests/list.html", context)


@gms_only
@keyed_by_its_token
def saved_test_create(request: PageRequest, viewer: Member) -> HttpResponse:
    access.require_tests(viewer)
    form = SavedTestForm(request.POST or None, SavedTest(campaign=viewer.campaign))
    if not request.htmx and form.is_valid():
        with errors_shown_on(form):
            test = actions.saved_test_create(actor=viewer, **asdict(form.edit))
            messages.success(request, f"{test} is ready to roll.")
            return redirect("saved_tests", viewer.campaign_id)
    return _editor(request, form)


@gms_only
@saves_in_turn
def saved_test_edit(request: PageRequest, viewer: Member, saved_test_id: UUID) -> HttpResponse:
    test = access.get_saved_test(viewer, saved_test_id)
    form = SavedTestForm(request.POST or None, test)
    if not request.htmx and form.is_valid():
        with errors_shown_on(form):
            actions.saved_test_update(actor=viewer, saved_test_id=test.id, **asdict(form.edit))
            messages.success(request, "Saved. Past rolls keep the text they were rolled with.")
            return redirect("saved_tests", viewer.campaign_id)
    return _editor(request, form, test=test, faults=saved_test_faults(test))


@gms_only
@require_POST
def saved_test_retire(request: HttpRequest, viewer: Member, saved_test_id: UUID) -> HttpResponse:
    test = actions.saved_test_retire(actor=viewer, saved_test_id=saved_test_id)
    messages.success(request, f"{test} is removed. Its rolls stay in the history.")
    return redirect("saved_tests", viewer.campaign_id)


@members_only
@require_POST
def saved_test_pin(request: HttpRequest, viewer: Member, saved_test_id: UUID) -> HttpResponse:
    pinned = request.POST.get("pinned") == "yes"
    actions.saved_test_pin(actor=viewer, saved_test_id=saved_test_id, pinned=pinned)
    return redirect("saved_tests", viewer.campaign_id)


def _editor(request: PageRequest, form: SavedTestForm, **context: object) -> HttpResponse:
    """Script asks only for the fields of another test, and saves nothing."""
    context |= {"form": form}
    if request.htmx:
        return TemplateResponse(request, f"{EDITOR}#by_test", context)
    return form_page(request, EDITOR, context)
