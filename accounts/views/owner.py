from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.access import check_owner_code, get_managed_account, managed_accounts, this_site
from accounts.actions.owner import account_set_active, owner_create, sign_up_set_open
from accounts.actions.passwords import password_link_create
from accounts.form_handling import errors_flashed, errors_shown_on, form_page
from accounts.forms import NewAccountForm
from accounts.links import is_loopback, shareable_url
from accounts.once.pages import shown_once
from accounts.policies import SignedInRequest, owner_only
from accounts.views.entry import secret_link, sign_in_as


@secret_link("The owner’s link works once. Until it is used, Rollbook prints it at every start.")
def create(request: HttpRequest, code: str) -> HttpResponse:
    check_owner_code(code)
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            owner = owner_create(code=code, **form.cleaned_data)
            sign_in_as(request, owner)
            return redirect("home" if owner.members.exists() else "campaign_create")
    return form_page(request, "accounts/owner_create.html", {"form": form})


@owner_only
def overview(request: SignedInRequest) -> HttpResponse:
    context = {"accounts": managed_accounts(request.user), "site": this_site()}
    return TemplateResponse(request, "accounts/owner.html", context)


@owner_only
@require_POST
def set_sign_up(request: SignedInRequest) -> HttpResponse:
    sign_up_set_open(owner=request.user, is_open="open" in request.POST)
    return redirect("owner")


@owner_only
def set_active(request: SignedInRequest, user_id: UUID) -> HttpResponse:
    if request.method != "POST":
        account = get_managed_account(request.user, user_id)
        return TemplateResponse(request, "accounts/disable.html", {"account": account})
    with errors_flashed(request):
        active = "active" in request.POST
        user = account_set_active(owner=request.user, user_id=user_id, active=active)
        state = "enabled, and can sign in again" if active else "disabled"
        messages.success(request, f"{user.username} is {state}.")
    return redirect("owner")


@owner_only
@require_POST
@never_cache
def password_link(request: SignedInRequest, user_id: UUID) -> HttpResponse:
    account = get_managed_account(request.user, user_id)
    link = shareable_url(request, password_link_create(user=account))
    context = {"account": account, "link": link, "is_loopback": is_loopback(link)}
    return shown_once(request, "accounts/password_link.html", context, afterwards="owner")
