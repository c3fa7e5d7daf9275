from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.forms.edits import EditForm
from campaigns.forms.rulebook_file import RulebookFileField
from campaigns.models import Campaign
from campaigns.models.campaigns import Posting
from campaigns.systems.games import OWN_RULEBOOK, game_keys, game_named


class NewCampaignForm(forms.Form):
    name = forms.CharField(
        label="Name of the campaign",
        max_length=limits.NAME_LENGTH,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )
    system = forms.ChoiceField(
        required=False, choices=lambda: [(key, key) for key in (*game_keys(), OWN_RULEBOOK)]
    )
    rulebook = RulebookFileField(required=False)

    def clean(self) -> None:
        """A file with no game beside it says what is meant. One with another game does not."""
        data = self.cleaned_data
        if "system" not in data or "rulebook" not in data:
            return
        system, text = data["system"], data["rulebook"] or ""
        if not (system or text):
            self.add_error("system", "Choose the game that you play.")
        elif text and system not in ("", OWN_RULEBOOK):
            self.add_error(
                "system",
                f"You chose {game_named(system).name}, and a file too. Start again to play that "
                "game, or choose “Your own rulebook” and the file.",
            )
        else:
            data.update(system=system or OWN_RULEBOOK, rulebook=text)


class CampaignSettingsForm(EditForm):
    blanks_missing_fields = True

    name = forms.CharField(max_length=limits.NAME_LENGTH)
    description = forms.CharField(
        required=False,
        max_length=limits.NOTE_LENGTH,
        help_text="Every member sees it on the overview. Markdown works.",
        widget=forms.Textarea({"rows": 6}),
    )
    posting = forms.ChoiceField(
        label="Who can post at the table",
        required=False,
        choices=Posting.choices,
        help_text="What has been posted stays in the log.",
    )
    luck_enabled = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        names = "name", "description", "posting", "luck_enabled"
        super().__init__(data, {name: getattr(campaign, name) for name in names})
        self.fields["luck_enabled"].label = f"Play with {campaign.rules.luck_name} points"
        if not campaign.rules.has_luck:
            del self.fields["luck_enabled"]

    def clean_posting(self) -> str:
        """A program may leave it out."""
        return str(self.cleaned_data["posting"] or self.initial["posting"])


class DeleteCampaignForm(forms.Form):
    name = forms.CharField(
        label="Type the campaign’s name", widget=forms.TextInput({"autocomplete": "off"})
    )
