from django.contrib.auth import logout
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.access import has_owner, this_site
from accounts.actions.accounts import account_sign_up
from accounts.form_handling import errors_shown_on, form_page
from accounts.forms import NewAccountForm, SignInForm
from accounts.lapsed import send_again
from accounts.notifications import announce_sign_out
from accounts.once.pages import repeatable
from accounts.policies import public
from accounts.unsent import UnsentForm
from accounts.views.entry import sign_in_as


@public
@repeatable
def sign_in(request: HttpRequest) -> HttpResponseBase:
    unsent = UnsentForm.carried_by(request.POST)
    view = LoginView.as_view(
        template_name="accounts/sign_in.html",
        authentication_form=SignInForm,
        extra_context={
            "lacks_owner": not has_owner(),
            "open_sign_up": this_site().open_sign_up,
            "unsent": unsent,
        },
    )
    previous = request.user.pk
    response = view(request)
    if previous and previous != request.user.pk:  # Signing in as another ends the first session.
        announce_sign_out(previous)
    if unsent and response.get("Location") == unsent.action:  # Django has found it safe to go to.
        return send_again(request, unsent)
    return response


@public
@repeatable
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    user_id = request.user.pk
    logout(request)
    if user_id:
        announce_sign_out(user_id)
    return redirect("sign_in")


@public
def sign_up(request: HttpRequest) -> HttpResponse:
    if not this_site().open_sign_up:
        return TemplateResponse(request, "accounts/sign_up.html", status=403)
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            sign_in_as(request, account_sign_up(**form.cleaned_data))
            return redirect("home")
    return form_page(request, "accounts/sign_up.html", {"form": form})
