from typing import Any

from django import forms
from django.contrib.auth import authenticate

from accounts.forms import current_password_field
from accounts.policies import SignedInRequest


class DownloadForm(forms.Form):
    """A browser that was left signed in is not enough to carry off the whole site."""

    password = current_password_field("Your password")

    def __init__(self, request: SignedInRequest, *args: Any) -> None:
        super().__init__(*args)
        self.request = request

    def clean_password(self) -> str:
        """A wrong one counts towards the same lockout as at signing in."""
        password: str = self.cleaned_data["password"]
        user = self.request.user
        if authenticate(self.request, username=user.username, password=password) != user:
            raise forms.ValidationError("That is not your password.")
        return password
