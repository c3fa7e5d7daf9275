"""Choosing a password. It is here because what outlives the old one belongs to this app."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.access import get_link_holder
from accounts.actions.passwords import password_change, password_set
from accounts.form_handling import errors_shown_on, form_page
from accounts.forms import ChangePasswordForm, SetPasswordForm
from accounts.models import User
from accounts.policies import SignedInRequest, signed_in
from accounts.views.entry import secret_link, sign_in_as
from campaigns.actions.accounts import account_revoke_keys
from campaigns.forms.account import keys_in_words, offer_to_revoke_keys


@signed_in
def change(request: SignedInRequest) -> HttpResponse:
    form = ChangePasswordForm(request.POST or None)
    offer_to_revoke_keys(form, request.user, ticked=False)
    if form.is_valid():
        revoke = form.cleaned_data.pop("revoke_keys", False)
        with errors_shown_on(form):
            user = password_change(user=request.user, **form.cleaned_data)
            update_session_auth_hash(request, user)
            messages.success(request, "Password changed. Your other devices are signed out.")
            _settle_keys(request, user, revoke=revoke)
            return redirect("account")
    return form_page(request, "accounts/password_change.html", {"form": form})


@secret_link(
    "A password link works once, for three days, and only until a newer one is made. "
    "Ask the site’s owner for another."
)
def set_by_link(request: HttpRequest, user_id: UUID, token: str) -> HttpResponse:
    account = get_link_holder(user_id, token)
    form = SetPasswordForm(request.POST or None)
    offer_to_revoke_keys(form, account, ticked=True)
    if form.is_valid():
        revoke = form.cleaned_data.pop("revoke_keys", False)
        with errors_shown_on(form):
            sign_in_as(request, password_set(user_id=user_id, token=token, **form.cleaned_data))
            messages.success(request, "Your password is set.")
            _settle_keys(request, account, revoke=revoke)
            return redirect("home")
    return form_page(request, "accounts/password_set.html", {"form": form, "account": account})


def _settle_keys(request: HttpRequest, user: User, *, revoke: bool) -> None:
    if not (keys := keys_in_words(user)):
        return
    if revoke:
        account_revoke_keys(user=user)
        messages.success(request, f"You have revoked {keys}.")
    else:
        advice = "Your account page can revoke what you no longer trust."
        messages.warning(request, f"The new password does not stop {keys}. {advice}")
