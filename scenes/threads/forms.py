from django import forms

from campaigns.forms.edits import EditForm
from engine.rulebooks.parts import THREADS
from rolls.forms.fields import text_field
from scenes.models.threads import THREAD_LENGTH


class ThreadFields(forms.Form):
    text = text_field("What happens?", THREAD_LENGTH)
    text.required = True
    shared = forms.BooleanField(label="Show it to those who saw the outcome", required=False)


class NewThreadForm(ThreadFields):
    # The one that was asked for, as Luck may change the outcome while the GM types.
    kind = forms.ChoiceField(
        choices=[(kind, kind) for kind in THREADS], required=False, widget=forms.HiddenInput
    )


class ThreadForm(EditForm, ThreadFields):
    secret_settings = {"shared": False}
