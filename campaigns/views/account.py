"""The account page. It is here because tokens and members belong to this app."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_shown_on, form_page
from accounts.models import User
from accounts.once.pages import shown_once
from accounts.policies import SignedInRequest, signed_in
from campaigns.access.members import restorable_memberships
from campaigns.access.tokens import own_tokens
from campaigns.actions.accounts import account_delete, account_update
from campaigns.actions.tokens import token_create, token_revoke
from campaigns.forms.account import DeleteAccountForm, ProfileForm, TokenForm


@signed_in
def profile(request: SignedInRequest) -> HttpResponse:
    form = ProfileForm(request.POST or None, request.user)
    if form.is_valid():
        with errors_shown_on(form):
            account_update(user=request.user, **form.changes)
            messages.success(request, "Your account is saved.")
            return redirect("account")
    return form_page(request, "account/account.html", _page(request.user) | {"form": form})


@signed_in
@never_cache
def create_token(request: SignedInRequest) -> HttpResponse:
    form = TokenForm(request.POST or None, request.user)
    if form.is_valid():
        with errors_shown_on(form):
            token, secret = token_create(user=request.user, **form.cleaned_data)
            context = {"token": token, "secret": secret}
            return shown_once(request, "account/new_token.html", context, afterwards="account")
    return form_page(request, "account/account.html", _page(request.user) | {"token_form": form})


@signed_in
@require_POST
def revoke_token(request: SignedInRequest, token_id: UUID) -> HttpResponse:
    token_revoke(user=request.user, token_id=token_id)
    messages.success(request, "The token is revoked.")
    return redirect("account")


@signed_in
def delete(request: SignedInRequest) -> HttpResponse:
    form = DeleteAccountForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            account_delete(user=request.user, **form.cleaned_data)
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("sign_in")
    return form_page(request, "account/delete.html", {"form": form})


def _page(user: User) -> dict[str, object]:
    return {
        "form": ProfileForm(None, user),
        "token_form": TokenForm(None, user),
        "tokens": own_tokens(user),
        "has_deleted_campaigns": restorable_memberships(user).exists(),
    }
