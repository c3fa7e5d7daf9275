"""The one-time key of a form. Every policy applies it, so no view has to."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import TypeVar, cast

from django.contrib import messages
from django.contrib.messages.storage.base import BaseStorage, Message
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, resolve_url
from django.template.response import TemplateResponse

from accounts.once.keys import spending
from accounts.unsent import TOKEN

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

FIELD = "once"
ALREADY = "That had already gone through, so it was not done again."
NOT_SHOWN_AGAIN = "Its secret is shown only once. If you did not copy it, make another."


class ShownOnce(TemplateResponse):
    """A page with a new secret, which a redirect would have to store somewhere on the way."""

    afterwards: str


def shown_once(
    request: HttpRequest, template: str, context: Mapping[str, object], *, afterwards: str
) -> ShownOnce:
    """Reloading it leads to `afterwards`, and makes no second secret."""
    response = ShownOnce(request, template, dict(context))
    response.afterwards = resolve_url(afterwards)
    return response


def repeatable(view: View) -> View:
    """For a view that does no harm twice, and should answer afresh. It goes under the policy."""
    view.is_repeatable = True  # type: ignore[attr-defined]
    return view


def keyed_by_its_token(view: View) -> View:
    """For a view that makes a thing. A program that sends no key makes one for each CSRF token.

    Django masks the token afresh for each page. It goes under the policy.
    """
    view.spare_key = TOKEN  # type: ignore[attr-defined]
    return view


def happens_once(view: View) -> View:
    """The same key with other values is another write: someone went Back and changed them."""
    if getattr(view, "is_repeatable", False):
        return view
    spare_key = getattr(view, "spare_key", FIELD)

    @wraps(view)
    def guarded(request: HttpRequest, /, **kwargs: object) -> HttpResponseBase:
        key = FIELD if FIELD in request.POST else spare_key
        if key not in request.POST:
            return view(request, **kwargs)
        sent = {**dict(request.POST.lists()), TOKEN: None, key: request.POST[key]}
        with spending([request.user.pk, request.path, sent, dict(request.FILES.lists())]) as turn:
            if turn.is_repeat:
                return _again(request, **turn.earlier_answer)
            with _new_messages(request) as said:
                response = view(request, **kwargs)
            if answer := _answer_to_keep(request, response, said):
                turn.keep(json.dumps(answer))
            return response

    return cast(View, guarded)


def _answer_to_keep(
    request: HttpRequest, response: HttpResponseBase, said: list[Message]
) -> dict[str, object] | None:
    """None if nothing was done: after a refusal, or for a page that only shows, like a preview."""
    if response.status_code >= 400 or any(each.level == messages.ERROR for each in said):
        return None
    if isinstance(response, ShownOnce):
        return {"location": response.afterwards, "said": [(messages.INFO, NOT_SHOWN_AGAIN)]}
    if "Location" in response or "HX-Request" in request.headers:
        flashed = [(each.level, each.message) for each in said]
        return {"location": response.get("Location"), "said": flashed}
    return None


def _again(request: HttpRequest, location: str | None, said: list[tuple[int, str]]) -> HttpResponse:
    """Lead to how things stand now. The first answer may never have arrived, so say it again."""
    if location is None:
        return HttpResponse(status=204, headers={"Rollbook-Notice": ALREADY})
    for level, message in [(messages.INFO, ALREADY), *said]:
        messages.add_message(request, level, message)
    return redirect(location)


@contextmanager
def _new_messages(request: HttpRequest) -> Iterator[list[Message]]:
    """A list that, after the block, has the messages that were added in it."""
    storage = cast(BaseStorage, messages.get_messages(request))
    added: list[Message] = []
    before = len(storage)
    yield added
    was_read = storage.used
    added.extend(list(storage)[before:])
    storage.used = was_read
