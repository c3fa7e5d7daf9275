"""Slows down whoever tries secret links at random. django-axes does the same for passwords.

Guesses count against the guesser and never against the link, so they shut nobody else out.
"""

import ipaddress
import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.http import Http404, HttpRequest
from django.utils import timezone

from accounts.models import Guess

MOST_GUESSES = 10
WINDOW = timedelta(minutes=15)


class TooManyGuessesError(Exception):
    def __init__(self, wait: timedelta) -> None:
        super().__init__("Too many links that lead nowhere. Wait a few minutes, then try again.")
        self.retry_after = math.ceil(wait.total_seconds())


def guesser_of(request: HttpRequest) -> str:
    """The account, or else the address, which the server takes only from a trusted proxy."""
    if request.user.is_authenticated:
        return str(request.user.pk)
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One household holds a whole /64.
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))


@contextmanager
def guesses_counted(guesser: str) -> Iterator[None]:
    """Count an `Http404` as a guess. Enter it outside any transaction that the 404 rolls back."""
    check_may_guess(guesser)
    try:
        yield
    except Http404:
        count_guess(guesser)
        raise


def check_may_guess(guesser: str) -> None:
    since = timezone.now() - WINDOW
    recent = Guess.objects.filter(guesser=guesser, created_at__gt=since).order_by("-created_at")
    if deciding := recent[MOST_GUESSES - 1 :].first():
        raise TooManyGuessesError(deciding.created_at - since)


def count_guess(guesser: str) -> None:
    Guess.objects.filter(created_at__lt=timezone.now() - WINDOW).delete()
    Guess.objects.create(guesser=guesser)
