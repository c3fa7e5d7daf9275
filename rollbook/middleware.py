import logging
from collections.abc import Callable

from django import db
from django.http import HttpRequest, HttpResponse

from accounts.connections import release_connection
from accounts.policies import PageRequest
from accounts.queues import BusyError
from campaigns.temporary import is_out_of_room
from rollbook.database.outages import is_outage, is_pool_in_use
from rollbook.views.errors import Problem, problem_response
from rollbook.views.unavailable import BUSY, NO_ROOM, OUTAGE, unavailable

logger = logging.getLogger(__name__)

REFUSAL = "rollbook.refusal"


class UnavailableMiddleware:
    """Answers a clear 503 while the site is too busy, or its database or disk is down or full."""

    def __init__(self, get_response: Callable[[PageRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: PageRequest) -> HttpResponse:
        if (refusal := _refusal_of(request)) in (BUSY, NO_ROOM):
            return unavailable(request, refusal)
        try:
            # Django makes a 500 of an error in any later middleware, so load here what they read.
            if not refusal and _is_upload_form(request):
                bool(request.FILES)
            bool(request.user)
            return self.get_response(request)
        except (db.Error, OSError) as error:
            if response := self.process_exception(request, error):
                return response
            raise
        finally:
            release_connection()  # Django would keep it until the reader had taken the answer.

    def process_exception(self, request: PageRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, BusyError) or is_pool_in_use(error):
            return unavailable(request, BUSY)
        if is_out_of_room(error):
            logger.error("A file cannot be written: %s", error)
            return unavailable(request, NO_ROOM)
        if not is_outage(error):
            return None
        logger.error("The database is unavailable: %s", str(error).partition("\n")[0])
        # The pool would find its other dead connections one at a time, pausing after each.
        db.connection.pool.check()  # type: ignore[attr-defined]  # Missing from the stubs.
        return unavailable(request, OUTAGE)


class RefusalMiddleware:
    """Answers with the `Problem` that an ASGI wrapper left in the scope, as any error is shown."""

    def __init__(self, get_response: Callable[[PageRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: PageRequest) -> HttpResponse:
        if problem := _refusal_of(request):
            return problem_response(request, problem)
        return self.get_response(request)


def _refusal_of(request: HttpRequest) -> Problem | None:
    refusal: Problem | None = getattr(request, "scope", {}).get(REFUSAL)
    return refusal


def _is_upload_form(request: HttpRequest) -> bool:
    """The API reads its own bodies, inside the view."""
    is_api = request.path_info.startswith("/api/")
    return request.content_type == "multipart/form-data" and not is_api
