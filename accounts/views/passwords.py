from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.actions.passwords import password_link_send
from accounts.form_handling import form_page
from accounts.forms import ForgottenPasswordForm
from accounts.guessing import TooManyGuessesError, check_may_guess, count_guess, guesser_of
from accounts.policies import public
from accounts.views.entry import wait_page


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
