"""Django's error handlers. Each answers a person, htmx or the API in its own way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from accounts.connections import release_connection
from accounts.lapsed import send_again, sign_in_first
from accounts.once import pages as once
from accounts.policies import PageRequest
from accounts.unsent import UnsentForm, is_from_here
from campaigns.access.members import MemberGone
from rollbook.views import gone


@dataclass(frozen=True)
class Problem:
    status: int
    code: str
    title: str
    message: str


BAD_REQUEST = Problem(
    400, "bad_request", "That made no sense", "Rollbook could not read what was sent."
)
FORBIDDEN = Problem(403, "permission_denied", "That door is locked", "You cannot do that.")
STALE_FORM = Problem(
    403,
    "csrf_failed",
    "That form has expired",
    "Nothing was saved. Reload the page and try again. Rollbook needs cookies to be allowed.",
)
NOT_FOUND = Problem(
    404, "not_found", "You find nothing here", "It does not exist, or it is not yours to see."
)
SERVER_ERROR = Problem(
    500,
    "server_error",
    "Rollbook fumbled",
    "Something went wrong on the server. Try again, and if it lasts, tell whoever hosts the site.",
)


@contextmanager
def _giving_back_the_connection() -> Iterator[None]:
    """Django calls these handlers in a spare thread, which would keep its connection for good."""
    try:
        yield
    finally:
        release_connection()


@_giving_back_the_connection()
def bad_request(request: PageRequest, exception: Exception) -> HttpResponse:
    message = BAD_REQUEST.message
    if isinstance(exception, RequestDataTooBig):
        message = f"A form holds at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
    elif isinstance(exception, TooManyFieldsSent):
        message = f"A form has at most {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields."
    return problem_response(request, replace(BAD_REQUEST, message=message))


@_giving_back_the_connection()
def forbidden(request: PageRequest, exception: Exception) -> HttpResponse:
    problem = replace(FORBIDDEN, message=str(exception) or FORBIDDEN.message)
    return problem_response(request, problem, _unsent(request))


def csrf_failure(request: PageRequest, reason: str = "") -> HttpResponse:
    """Signing in or out changes the token, and so expires each form that was open."""
    if not (unsent := _unsent(request)):
        return problem_response(request, STALE_FORM)
    assert request.resolver_match
    if request.user.is_anonymous and getattr(request.resolver_match.func, "login_required", True):
        return sign_in_first(request)
    return send_again(request, unsent, STALE_FORM.status)


@_giving_back_the_connection()
def not_found(request: PageRequest, exception: Exception) -> HttpResponse:
    """Says nothing of the cause, so that a hidden thing looks like a missing one."""
    unsent, problem = _unsent(request), NOT_FOUND
    if reason := gone.shut_out(request):
        problem = replace(NOT_FOUND, title="This table is closed to you", message=reason)
    elif isinstance(exception, MemberGone):
        problem = replace(NOT_FOUND, message=str(exception))
    elif _is_form(request) and request.POST.keys() & {once.FIELD, "key"}:
        problem = replace(NOT_FOUND, message=gone.no_longer_here(request))
        if unsent and not unsent.texts:
            messages.warning(request, problem.message)
            return redirect(gone.page_above(request))
    return problem_response(request, problem, unsent)


def server_error(request: PageRequest) -> HttpResponse:
    return problem_response(request, SERVER_ERROR)


def problem_response(
    request: PageRequest, problem: Problem, unsent: UnsentForm | None = None
) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        error = {"field": None, "code": problem.code, "message": problem.message}
        return JsonResponse({"errors": [error]}, status=problem.status)
    if request.htmx:
        return HttpResponse(problem.message, "text/plain; charset=utf-8", problem.status)
    # Given the request, the page would read the account from a database that may be the fault.
    signed_in_as = None if problem is SERVER_ERROR else request
    context = {"problem": problem, "digits": str(problem.status), "unsent": unsent}
    page = render_to_string("error.html", context, signed_in_as)
    return HttpResponse(page, status=problem.status)


def _is_form(request: PageRequest) -> bool:
    """Whether one of the site's own pages has posted to one of its views."""
    is_page = request.resolver_match is not None and not request.path_info.startswith("/api/")
    return is_page and request.method == "POST" and is_from_here(request)


def _unsent(request: PageRequest) -> UnsentForm | None:
    """A form to hand back. One that script sent is still on its page."""
    return UnsentForm.of(request) if _is_form(request) and not request.htmx else None
