from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.access.places import members_with_accounts
from campaigns.actions.invitations import USUAL_DAYS
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Member, Role


def role_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=Role.choices,
        initial=Role.PLAYER,
        help_text="Players roll their own characters, GMs see everything, and spectators watch.",
        widget=forms.RadioSelect({"class": "chips"}),
    )


class RoleForm(EditForm):
    role = role_field()


class InvitationForm(forms.Form):
    role = role_field()
    days = forms.TypedChoiceField(
        label="Lasts for",
        choices=[(1, "A day"), (7, "A week"), (30, "30 days"), (365, "A year")],
        coerce=int,
        initial=USUAL_DAYS,
    )
    max_uses = SignedIntegerField(
        label="Uses",
        required=False,
        min_value=1,
        max_value=limits.MEMBERS,
        widget=forms.TextInput({"placeholder": "No limit", "inputmode": "numeric"}),
    )


class MergeForm(forms.Form):
    def __init__(self, data: QueryDict | None, viewer: Member) -> None:
        super().__init__(data)
        members = [(each.id, _told_apart(each, viewer)) for each in members_with_accounts(viewer)]
        self.fields["into_id"] = forms.TypedChoiceField(
            label="Whose place was it?", choices=[("", "Choose a member"), *members], coerce=UUID
        )


def _told_apart(member: Member, viewer: Member) -> str:
    """Anyone can take the place's name as their display name, but not another's account."""
    if member == viewer:
        return f"{member} (you)"
    if member.user and member.user.username != member.name:
        return f"{member} (signs in as {member.user.username})"
    return member.name
