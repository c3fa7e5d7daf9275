"""Answers to buttons that change a piece of a page, and work without script too."""

from collections.abc import Callable, Mapping
from urllib.parse import urlsplit

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.policies import PageRequest
from campaigns.models import Member
from rolls.actions.submissions import KeyReusedError


def patch(request: PageRequest, status: int = 200, **pieces: object) -> TemplateResponse:
    """Pieces of a page, as the stream sends them. `rolls/patch.html` lists those there are."""
    return as_patch(request, "rolls/patch.html", pieces, status)


def as_patch(
    request: PageRequest, template: str, context: Mapping[str, object], status: int = 200
) -> TemplateResponse:
    """Any template whose outermost elements `patch.js` should put in their places."""
    headers = {"Rollbook-Patch": "true"}
    return TemplateResponse(request, template, dict(context), status=status, headers=headers)


def attempt(action: Callable[[], object]) -> str:
    """Run an action, and return why it was refused, if it was."""
    try:
        action()
    except KeyReusedError as error:
        return error.plainly
    except ValidationError as error:
        return " ".join(error.messages)
    return ""


def outcome_of(
    request: PageRequest, viewer: Member, failure: str, **pieces: object
) -> HttpResponse:
    """The pieces as they now are, with any failure. Without script, back to the button's page."""
    if request.htmx:
        return patch(request, 400 if failure else 200, failure=failure, **pieces)
    if failure:
        messages.error(request, failure)
    if back := page_beside_the_table(request):
        return redirect(back)
    return redirect("table", viewer.campaign_id)


def page_beside_the_table(request: PageRequest) -> str | None:
    """The button's page, unless it is one of the table's, some of which take only POSTs.

    Nor is it a dialog's own page, which is done with.
    """
    back = request.headers.get("Referer", "")
    is_here = url_has_allowed_host_and_scheme(back, request.get_host())
    is_beside = is_here and "/table/" not in back and urlsplit(back).path != request.path
    return back if is_beside else None
