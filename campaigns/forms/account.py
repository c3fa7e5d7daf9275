from uuid import UUID

from django import forms
from django.conf import settings
from django.http import QueryDict

from accounts.forms import current_password_field
from accounts.models import User
from accounts.validation import time_zones
from campaigns import limits
from campaigns.access.members import memberships


class ProfileForm(forms.Form):
    display_name = forms.CharField(
        required=False,
        max_length=limits.NAME_LENGTH,
        help_text="What your groups see. Left blank, it is the name that you sign in with.",
    )
    time_zone = forms.ChoiceField(
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
        help_text="Every time is shown in this zone.",
    )
    email = forms.EmailField(
        label="Email address", required=False, help_text="Only used if you forget your password."
    )

    def __init__(self, data: QueryDict | None, user: User) -> None:
        super().__init__(data, initial={name: getattr(user, name) for name in self.base_fields})
        if not settings.ROLLBOOK_SENDS_EMAIL:
            del self.fields["email"]


class TokenForm(forms.Form):
    name = forms.CharField(label="What it is for", max_length=limits.NAME_LENGTH)
    campaign_id = forms.Field()
    read_only = forms.BooleanField(label="Read-only", required=False)

    def __init__(self, data: QueryDict | None, user: User) -> None:
        super().__init__(data)
        campaigns = memberships(user).order_by("campaign__name")
        self.fields["campaign_id"] = forms.TypedChoiceField(
            label="Works in",
            choices=[
                ("", "All my campaigns"),
                *campaigns.values_list("campaign", "campaign__name"),
            ],
            coerce=UUID,
            empty_value=None,
            required=False,
        )


class DeleteAccountForm(forms.Form):
    password = current_password_field("Your password")
