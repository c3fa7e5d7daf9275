from django import forms

from bridges.models import DiscordWebhook
from campaigns.forms.edits import EditForm


class SecretInput(forms.TextInput):
    """Never sent back, even after an error: a GM's screen is often shared."""

    def format_value(self, value: object) -> None:
        return None


class WebhookForm(EditForm):
    blanks_missing_fields = True

    address = forms.CharField(
        label="Webhook address",
        widget=SecretInput(attrs={"autocomplete": "off", "spellcheck": "false"}),
        help_text="Anyone who has it can post to the channel, so it is never shown again.",
    )
    posts_rolls = forms.BooleanField(label="Rolls", required=False, initial=True)
    posts_requests = forms.BooleanField(
        label="Requests that wait for a player", required=False, initial=True
    )
    posts_reminders = forms.BooleanField(
        label="A reminder the day before a session", required=False, initial=True
    )
    posts_story = forms.BooleanField(
        label="What people write in the log, except whispers", required=False
    )

    def show(self, webhook: DiscordWebhook) -> None:
        self.initial.update({n: getattr(webhook, n) for n in self.fields if n.startswith("posts_")})
        if not webhook.is_gone:
            address = self.fields["address"]
            address.required, address.label = False, "Another webhook address"
            address.help_text = "Leave this empty to keep the channel that you have."
