from django import forms

from campaigns import limits
from campaigns.actions.invitations import USUAL_DAYS
from campaigns.models import Role


class RoleForm(forms.Form):
    role = forms.ChoiceField(
        choices=Role.choices,
        initial=Role.PLAYER,
        help_text="Players roll their own characters, GMs see everything, and spectators watch.",
        widget=forms.RadioSelect({"class": "chips"}),
    )


class InvitationForm(RoleForm):
    days = forms.TypedChoiceField(
        label="Lasts for",
        choices=[(1, "A day"), (7, "A week"), (30, "30 days"), (365, "A year")],
        coerce=int,
        initial=USUAL_DAYS,
    )
    max_uses = forms.IntegerField(
        label="Uses",
        required=False,
        min_value=1,
        max_value=limits.MEMBERS,
        widget=forms.NumberInput({"placeholder": "No limit"}),
    )
