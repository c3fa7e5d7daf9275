"""Django's error handlers. Each answers a person, htmx or the API in its own way."""

from dataclasses import dataclass, replace

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string

from accounts.policies import PageRequest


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
    "Nothing was saved. Copy what you typed, reload the form and send it again. "
    "Rollbook needs cookies to be allowed.",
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


def bad_request(request: PageRequest, exception: Exception) -> HttpResponse:
    message = BAD_REQUEST.message
    if isinstance(exception, RequestDataTooBig):
        message = f"A form holds at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
    elif isinstance(exception, TooManyFieldsSent):
        message = f"A form has at most {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields."
    return problem_response(request, replace(BAD_REQUEST, message=message))


def forbidden(request: PageRequest, exception: Exception) -> HttpResponse:
    return problem_response(
        request, replace(FORBIDDEN, message=str(exception) or FORBIDDEN.message)
    )


def csrf_failure(request: PageRequest, reason: str = "") -> HttpResponse:
    return problem_response(request, STALE_FORM)


def not_found(request: PageRequest, exception: Exception) -> HttpResponse:
    """Says nothing of the address or the cause, so a hidden thing looks like a missing one."""
    return problem_response(request, NOT_FOUND)


def server_error(request: PageRequest) -> HttpResponse:
    return problem_response(request, SERVER_ERROR)


def problem_response(request: PageRequest, problem: Problem) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        error = {"field": None, "code": problem.code, "message": problem.message}
        return JsonResponse({"errors": [error]}, status=problem.status)
    if request.htmx:
        return HttpResponse(problem.message, "text/plain; charset=utf-8", problem.status)
    # Given the request, the page would read the account from a database that may be the fault.
    signed_in_as = None if problem is SERVER_ERROR else request
    context = {"problem": problem, "digits": str(problem.status)}
    page = render_to_string("error.html", context, signed_in_as)
    return HttpResponse(page, status=problem.status)
