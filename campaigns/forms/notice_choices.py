from django import forms
from django.conf import settings
from django.forms import model_to_dict
from django.http import QueryDict

from campaigns.forms.edits import EditForm
from campaigns.models import NoticeChoice


class NoticeChoiceForm(EditForm):
    blanks_missing_fields = True

    by_browser = forms.BooleanField(
        label="By the browser",
        required=False,
        help_text="While a Rollbook tab is open in the background.",
    )
    by_email = forms.BooleanField(
        label="By email",
        required=False,
        help_text="One message with whatever is still unread after ten minutes.",
    )
    by_discord = forms.BooleanField(
        label="By a mention in Discord",
        required=False,
        help_text="In the campaign’s channel. Others read that too, so a whisper or a secret "
        "request never mentions you there.",
    )

    def __init__(self, data: QueryDict | None, choice: NoticeChoice) -> None:
        super().__init__(data, model_to_dict(choice, list(self.base_fields)))
        if not settings.ROLLBOOK_SENDS_EMAIL:
            del self.fields["by_email"]
        if not settings.ROLLBOOK_DISCORD_API:
            del self.fields["by_discord"]
