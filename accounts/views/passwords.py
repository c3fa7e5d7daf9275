from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.access import get_link_holder
from accounts.actions.passwords import password_change, password_link_send, password_set
from accounts.form_handling import errors_shown_on, form_page
from accounts.forms import ChangePasswordForm, ForgottenPasswordForm, SetPasswordForm
from accounts.guessing import TooManyGuessesError, check_may_guess, count_guess, guesser_of
from accounts.policies import SignedInRequest, public, signed_in
from accounts.views.entry import secret_link, sign_in_as, wait_page


@signed_in
def change(request: SignedInRequest) -> HttpResponse:
    form = ChangePasswordForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            user = password_change(user=request.user, **form.cleaned_data)
            update_session_auth_hash(request, user)
            messages.success(request, "Password changed. Your other devices are signed out.")
            return redirect("account")
    return form_page(request, "accounts/password_change.html", {"form": form})


@secret_link("A password link works once, for three days. Ask the site’s owner for another.")
def set_by_link(request: HttpRequest, user_id: UUID, token: str) -> HttpResponse:
    account = get_link_holder(user_id, token)
    form = SetPasswordForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            sign_in_as(request, password_set(user_id=user_id, token=token, **form.cleaned_data))
            messages.success(request, "Your password is set.")
            return redirect("home")
    return form_page(request, "accounts/password_set.html", {"form": form, "account": account})


@public
def forgotten(request: HttpRequest) -> HttpResponse:
    if not settings.ROLLBOOK_SENDS_EMAIL:
        return TemplateResponse(request, "accounts/password_forgotten.html")
    form = ForgottenPasswordForm(request.POST or None)
    if form.is_valid():
        # Every request counts, so that the form cannot be used to flood an inbox.
        sender = f"email {guesser_of(request)}"
        try:
            check_may_guess(sender)
        except TooManyGuessesError as error:
            return wait_page(request, error)
        count_guess(sender)
        password_link_send(**form.cleaned_data)
        messages.success(request, "If an account here has that address, a link is on its way.")
        return redirect("sign_in")
    return form_page(request, "accounts/password_forgotten.html", {"form": form})
