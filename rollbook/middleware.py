import logging
from collections.abc import Callable

from django import db
from django.http import HttpResponse

from accounts.policies import PageRequest
from rollbook.database.outages import is_outage
from rollbook.views.errors import problem_response
from rollbook.views.unavailable import unavailable

logger = logging.getLogger(__name__)

REFUSAL = "rollbook.refusal"


class DatabaseOutageMiddleware:
    """Answers a clear 503 while the database is down or full."""

    def __init__(self, get_response: Callable[[PageRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: PageRequest) -> HttpResponse:
        # Django makes a 500 of an error in any later middleware, so load here what they read.
        try:
            bool(request.user)
        except db.Error as error:
            if response := self.process_exception(request, error):
                return response
            raise
        return self.get_response(request)

    def process_exception(self, request: PageRequest, error: Exception) -> HttpResponse | None:
        if not is_outage(error):
            return None
        logger.error("The database is unavailable: %s", str(error).partition("\n")[0])
        # The pool would find its other dead connections one at a time, pausing after each.
        db.connection.pool.check()  # type: ignore[attr-defined]  # Missing from the stubs.
        return unavailable(request)


class RefusalMiddleware:
    """Answers with the `Problem` that an ASGI wrapper left in the scope, as any error is shown."""

    def __init__(self, get_response: Callable[[PageRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: PageRequest) -> HttpResponse:
        if problem := getattr(request, "scope", {}).get(REFUSAL):
            return problem_response(request, problem)
        return self.get_response(request)
