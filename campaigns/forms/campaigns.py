from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.forms.edits import EditForm
from campaigns.models import Campaign
from campaigns.systems import SYSTEMS


class NewCampaignForm(forms.Form):
    name = forms.CharField(
        label="Name of the campaign",
        max_length=limits.NAME_LENGTH,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )
    system = forms.ChoiceField(
        choices=lambda: [(key, system.name) for key, system in SYSTEMS.items()],
        error_messages={"required": "Choose the rules that you play by."},
    )


class CampaignSettingsForm(EditForm):
    blanks_missing_fields = True

    name = forms.CharField(max_length=limits.NAME_LENGTH)
    description = forms.CharField(
        required=False,
        max_length=limits.NOTE_LENGTH,
        help_text="Every member sees it on the overview. Markdown works.",
        widget=forms.Textarea({"rows": 6}),
    )
    luck_enabled = forms.BooleanField(label="Play with Luck points", required=False)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        names = "name", "description", "luck_enabled"
        super().__init__(data, {name: getattr(campaign, name) for name in names})
        if not campaign.rules.has_luck:
            del self.fields["luck_enabled"]


class DeleteCampaignForm(forms.Form):
    name = forms.CharField(
        label="Type the campaign’s name", widget=forms.TextInput({"autocomplete": "off"})
    )
