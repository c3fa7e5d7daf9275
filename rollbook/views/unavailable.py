"""The answer while the site cannot do its work. Nothing here may touch the database."""

from django.http import HttpResponse, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from accounts.policies import PageRequest
from accounts.unsent import TOKEN, UnsentForm
from rollbook.views.errors import Problem

OUTAGE = Problem(
    503,
    "unavailable",
    "The book is closed for a moment",
    "Rollbook's database is down or its disk is full. Try again in a moment.",
)
NO_ROOM = Problem(
    503,
    "unavailable",
    "No room left in the book",
    "Rollbook's disk is full, so it cannot take or make this file. Try again in a moment.",
)
BUSY = Problem(
    503, "busy", "A crowd at the door", "Rollbook is too busy just now. Try again in a moment."
)
RETRY_SECONDS = 5


def unavailable(request: PageRequest, problem: Problem) -> HttpResponse:
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        error = {"field": None, "code": problem.code, "message": problem.message}
        response = JsonResponse({"errors": [error]})
    elif request.htmx or request.path_info == "/healthz":
        response = HttpResponse(problem.message, content_type="text/plain; charset=utf-8")
    else:
        context = {"problem": problem, **_form(request)}
        response = HttpResponse(render_to_string("503.html", context))
    response.status_code = problem.status
    response["Retry-After"] = RETRY_SECONDS
    add_never_cache_headers(response)
    return response


def _form(request: PageRequest) -> dict[str, object]:
    if request.method != "POST":
        return {}
    if not _is_read(request):
        return {"is_lost": True}
    # The CSRF token goes back as it came. A fresh one would vouch for another site's form.
    return {"unsent": UnsentForm.of(request), "csrf_token": request.POST.get(TOKEN, "")}


def _is_read(request: PageRequest) -> bool:
    """A body that found no room on the disk is missing, or breaks off."""
    try:
        return bool(request.POST)
    except (MultiPartParserError, OSError):
        return False
