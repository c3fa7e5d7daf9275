"""A form that arrives after its sender's sign-in has ended or changed."""

from collections.abc import Callable

from django.contrib.auth import middleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from accounts.forms import SignInForm
from accounts.once import pages as once
from accounts.unsent import TOKEN, UnsentForm


class LoginRequiredMiddleware(middleware.LoginRequiredMiddleware):
    """The usual redirect would drop the form. Script keeps its own, and explains."""

    def handle_no_permission(  # type: ignore[override]  # The stubs allow only a redirect.
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]
    ) -> HttpResponse:
        if {once.FIELD, TOKEN} & request.POST.keys() and "HX-Request" not in request.headers:
            return sign_in_first(request)
        return super().handle_no_permission(request, view_func)


def sign_in_first(request: HttpRequest) -> HttpResponse:
    """The sign-in page carries the form along, so that a stranger can store nothing here."""
    unsent = UnsentForm.of(request)
    context = {"form": SignInForm(request), "next": unsent.action, "unsent": unsent}
    return render(request, "accounts/sign_in.html", context, status=403)


def send_again(request: HttpRequest, unsent: UnsentForm, status: int = 200) -> HttpResponse:
    return render(request, "accounts/send_again.html", {"unsent": unsent}, status=status)
