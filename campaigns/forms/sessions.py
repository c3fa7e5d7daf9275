from datetime import date, datetime

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns import limits
from campaigns.actions.plans import LONGEST_RUN, SAME_SITTING_HOURS, WEEKS_APART
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField


class LocalTimeField(forms.DateTimeField):
    widget = forms.DateTimeInput(attrs={"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        """Its label names the zone in which the time will be read."""
        field = super().get_bound_field(form, field_name)
        zone = timezone.get_current_timezone_name().replace("_", " ")
        field.label = f"{field.label} ({zone} time)"
        return field

    def to_python(self, value: str | date | None) -> datetime | None:
        try:
            return super().to_python(value)
        except ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            raise ValidationError(
                "The clocks change then, so that time is skipped or comes twice. Choose another."
            ) from error


class SessionTitleForm(forms.Form):
    title = forms.CharField(label="Title (optional)", required=False, max_length=limits.NAME_LENGTH)


class SessionRenameForm(SessionTitleForm, EditForm):
    blanks_missing_fields = True


class SessionMoveForm(SessionRenameForm):
    planned_for = LocalTimeField(
        label="Starts",
        help_text=f"A move of over {SAME_SITTING_HOURS} hours asks everyone to answer again.",
    )


class SessionPlanForm(SessionTitleForm):
    planned_for = LocalTimeField(label="Starts")
    weeks_apart = forms.TypedChoiceField(
        label="Repeat",
        choices={"": "Just once"} | WEEKS_APART,
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect(attrs={"class": "chips"}),
        initial="",
    )
    count = SignedIntegerField(
        label="Sessions in the run",
        initial=6,
        required=False,
        min_value=1,
        max_value=LONGEST_RUN,
        help_text="Each starts at the same hour for you, also after the clocks change.",
    )

    field_order = ["planned_for", "title"]

    def clean(self) -> None:
        if not self.cleaned_data.get("weeks_apart"):
            self.cleaned_data.update(count=1, weeks_apart=1)
        elif self.cleaned_data.get("count", 1) is None:
            self.add_error("count", "Say how many sessions to plan.")


class SessionStartForm(SessionTitleForm):
    session = forms.UUIDField(
        required=False, error_messages={"invalid": "Choose one of the planned sessions."}
    )
