"""A button for what cannot be undone asks first: `<button name="ask" value="Revoke it? …">`.

Every policy applies this, so no view has to. Where htmx sends the button, the browser asks.
"""

from functools import wraps
from typing import cast

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.once.pages import View
from accounts.unsent import UnsentForm

FIELD = "ask"


def asks_first(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, /, **kwargs: object) -> HttpResponseBase:
        if FIELD not in request.POST or "HX-Request" in request.headers:
            return view(request, **kwargs)
        question, mark, outcome = request.POST[FIELD].rpartition("?")
        came_from = request.headers.get("Referer")
        is_here = url_has_allowed_host_and_scheme(came_from, request.get_host())
        context = {
            "question": question + mark,
            "outcome": outcome.strip(),
            "fields": [each for each in UnsentForm.of(request).fields if each[0] != FIELD],
            "back": came_from if is_here else None,
        }
        return render(request, "accounts/ask.html", context)

    return cast(View, guarded)
