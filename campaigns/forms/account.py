from uuid import UUID

from django import forms
from django.conf import settings
from django.forms import model_to_dict
from django.http import QueryDict
from django.utils.text import get_text_list

from accounts.forms import current_password_field
from accounts.models import User
from accounts.validation import time_zones
from accounts.ways_in import WAYS_IN
from campaigns import limits
from campaigns.access.calendar_feeds import feed_of
from campaigns.access.members import memberships
from campaigns.access.tokens import own_tokens
from campaigns.forms.edits import EditForm


class ProfileForm(EditForm):
    blanks_missing_fields = True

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
        label="Email address",
        required=False,
        help_text="Only used if you forget your password, and for notices that you ask for.",
    )

    def __init__(self, data: QueryDict | None, user: User) -> None:
        super().__init__(data, model_to_dict(user, ["display_name", "time_zone", "email"]))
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


def offer_to_revoke_keys(form: forms.Form, user: User, *, ticked: bool) -> None:
    """Add `revoke_keys` to a form for a new password, if there is anything to revoke."""
    if keys := keys_in_words(user):
        form.fields["revoke_keys"] = forms.BooleanField(
            label=f"Also revoke {keys}",
            help_text="Whoever holds one of these needs no password. "
            "Revoke them if someone else may have been in your account.",
            initial=ticked,
            required=False,
        )


def keys_in_words(user: User) -> str:
    """What works without the password, such as "your 2 API tokens and your calendar address"."""
    keys = []
    if count := own_tokens(user).count():
        keys.append("your API token" if count == 1 else f"your {count} API tokens")
    if feed_of(user):
        keys.append("your calendar address")
    keys += [way_in.words for way_in in WAYS_IN.values() if way_in.is_open(user)]
    return get_text_list([*keys], "and")
