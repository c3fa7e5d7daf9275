import codecs
import logging
from collections.abc import Callable
from dataclasses import replace

from django import db
from django.http import HttpRequest, HttpResponse

from rollbook.database.outages import is_outage
from rollbook.serving.body_limits import REFUSAL
from rollbook.views.errors import BAD_REQUEST, Problem, _answer
from rollbook.views.unavailable import unavailable

logger = logging.getLogger(__name__)

# Django decodes with any codec that a request names. UTF-7 can spell half of a surrogate pair,
# which PostgreSQL cannot hold, and some codecs do not make text at all.
CHARSETS = ("utf-8", "ascii", "iso8859-1")


class DatabaseOutageMiddleware:
    """Answers a clear 503 while the database is down or full."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django makes a 500 of an error in any later middleware, so load here what they read.
        try:
            bool(request.user)
        except db.Error as error:
            if response := self.process_exception(request, error):
                return response
            raise
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_outage(error):
            return None
        logger.error("The database is unavailable: %s", str(error).partition("\n")[0])
        # The pool would find its other dead connections one at a time, pausing after each.
        db.connection.pool.check()  # type: ignore[attr-defined]  # Missing from the stubs.
        return unavailable(request)


class UnreadableRequestMiddleware:
    """Refuses a body that `with_body_limits` held back, and text in an odd character set."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if message := getattr(request, "scope", {}).get(REFUSAL):
            return _answer(request, Problem(413, "too_large", "Too heavy to carry", message))
        if request.encoding and codecs.lookup(request.encoding).name not in CHARSETS:
            return _answer(request, replace(BAD_REQUEST, message="Send text as UTF-8."))
        return self.get_response(request)
