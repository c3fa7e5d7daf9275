"""Tells whoever tries secret links at random to stop. `rollbook.lockout` is for passwords.

A link that works is never refused, since a whole household shares the guesser's address. What
keeps a link from being guessed is its 128 bits.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from ipaddress import IPv4Network, IPv6Network, ip_network

from django.http import Http404, HttpRequest
from django.utils import timezone

from accounts.links import unmapped
from accounts.models import Guess

MOST_GUESSES = 10
WINDOW = timedelta(minutes=15)


class TooManyGuessesError(Exception):
    def __init__(self, wait: timedelta) -> None:
        super().__init__("Too many links that lead nowhere. Wait a few minutes, then try again.")
        self.retry_after = math.ceil(wait.total_seconds())


def household_of(request: HttpRequest) -> IPv4Network | IPv6Network:
    """Where a request came from, which the server takes from a proxy only if it is trusted."""
    try:
        address = unmapped(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ip_network("0.0.0.0")  # A proxy may say "unknown".
    # One household holds a whole /64.
    return ip_network((address, 64 if address.version == 6 else 32), strict=False)


def guesser_of(request: HttpRequest) -> str:
    return str(request.user.pk or household_of(request))


@contextmanager
def guesses_counted(guesser: str) -> Iterator[None]:
    """Count an `Http404` as a guess. Enter it outside any transaction that the 404 rolls back."""
    try:
        yield
    except Http404:
        check_may_guess(guesser)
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
