"""A browser remembers who has signed in on it, so that others' wrong guesses never stop them."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

COOKIE = "device"
KEPT_FOR = timedelta(days=400)  # The most that browsers allow.
MOST_NAMES = 8


def has_signed_in_here(request: HttpRequest, name: str) -> bool:
    wanted = _mark(name)
    return any(constant_time_compare(mark, wanted) for mark in _marks(request))


class KnownDeviceMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if _is_due_a_mark(request):
            marks = dict.fromkeys([_mark(request.user.get_username()), *_marks(request)])
            response.set_cookie(
                COOKIE,
                ".".join(list(marks)[:MOST_NAMES]),
                max_age=KEPT_FOR,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def _is_due_a_mark(request: HttpRequest) -> bool:
    """Afresh at each sign-in, and late for one that began without it. An API token earns none."""
    user = request.user
    if not user.is_authenticated or request.session.get(SESSION_KEY) != str(user.pk):
        return False
    if request.session.modified:
        return True
    # Not in answer to a wrong password, which would start its count again.
    return request.method == "GET" and not has_signed_in_here(request, user.get_username())


def _marks(request: HttpRequest) -> list[str]:
    return [mark for mark in request.COOKIES.get(COOKIE, "").split(".") if mark]


def _mark(name: str) -> str:
    """Only the site can make one, and it does not show the name."""
    return salted_hmac("known device", name.upper(), algorithm="sha256").hexdigest()[:24]
