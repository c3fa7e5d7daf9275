from django import forms
from django.contrib.auth.forms import AuthenticationForm

from accounts.models import NAME_LENGTH


def new_password_field(label: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        help_text="At least 8 characters. A few words make a good one.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


def current_password_field(label: str) -> forms.CharField:
    return forms.CharField(
        label=label, strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )


def browser_zone_field() -> forms.CharField:
    return forms.CharField(required=False, widget=forms.HiddenInput({"data-zone": True}))


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an active account.",
    }

    def clean_username(self) -> str:
        # Or each way of spacing a name would get its own allowance of wrong passwords.
        return " ".join(self.cleaned_data["username"].split())


class NewAccountForm(forms.Form):
    username = forms.CharField(
        label="Your name",
        max_length=NAME_LENGTH,
        help_text="You sign in with it, and the group sees it. Characters get their own.",
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = new_password_field("Choose a password")
    time_zone = browser_zone_field()


class SetPasswordForm(forms.Form):
    password = new_password_field("New password")
    time_zone = browser_zone_field()


class ChangePasswordForm(forms.Form):
    current_password = current_password_field("Current password")
    password = new_password_field("New password")


class ForgottenPasswordForm(forms.Form):
    email = forms.EmailField(
        label="Email address", widget=forms.EmailInput({"autocomplete": "email"})
    )
