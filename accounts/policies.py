"""Every view says who may use it, with one of these or of `campaigns.policies`.

A test walks the routes and fails on a view without an `access_policy`. A policy also asks a
button's question, and spends the one-time key of a form.
"""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponseBase
from django_htmx.middleware import HtmxDetails

from accounts.access import check_is_owner
from accounts.asking import asks_first
from accounts.models import User
from accounts.once.pages import View, happens_once

P = ParamSpec("P")


class PageRequest(HttpRequest):
    """What every view and error page gets."""

    htmx: HtmxDetails


class SignedInRequest(PageRequest):
    """What a view that is not public gets: `LoginRequiredMiddleware` has turned the rest away."""

    user: User


def declare(policy: str, view: View) -> View:
    view.access_policy = policy  # type: ignore[attr-defined]
    return asks_first(happens_once(view))


def public(view: View) -> View:
    return declare("public", login_not_required(view))


def signed_in(view: View) -> View:
    return declare("signed in", view)


def owner_only(
    view: Callable[Concatenate[SignedInRequest, P], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def checked(request: SignedInRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        check_is_owner(request.user)
        return view(request, *args, **kwargs)

    return declare("owner", checked)
