"""What the pages that let someone in share."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponseBase
from django.template.response import TemplateResponse
from django.views.decorators.cache import never_cache

from accounts.guessing import TooManyGuessesError, guesser_of, guesses_counted
from accounts.models import User
from accounts.notifications import announce_sign_out
from accounts.policies import public

P = ParamSpec("P")


def sign_in_as(request: HttpRequest, user: User) -> None:
    previous = request.user.pk
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    if previous:
        announce_sign_out(previous)


def secret_link(
    advice: str,
) -> Callable[
    [Callable[Concatenate[HttpRequest, P], HttpResponseBase]], Callable[..., HttpResponseBase]
]:
    """A public page whose address is its key. A wrong one is counted, and gets the advice."""

    def decorate(
        view: Callable[Concatenate[HttpRequest, P], HttpResponseBase],
    ) -> Callable[..., HttpResponseBase]:
        @wraps(view)
        def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
            try:
                with guesses_counted(guesser_of(request)):
                    return view(request, *args, **kwargs)
            except Http404:
                return dead_link(request, advice, status=404)
            except TooManyGuessesError as error:
                refusal = dead_link(request, advice, status=429)
                refusal["Retry-After"] = str(error.retry_after)
                return refusal

        return public(never_cache(guarded))

    return decorate


def dead_link(request: HttpRequest, advice: str, *, status: int) -> TemplateResponse:
    return TemplateResponse(request, "accounts/dead_link.html", {"advice": advice}, status=status)


def wait_page(request: HttpRequest, error: TooManyGuessesError) -> TemplateResponse:
    headers = {"Retry-After": str(error.retry_after)}
    return TemplateResponse(request, "accounts/wait.html", status=429, headers=headers)
