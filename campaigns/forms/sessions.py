from datetime import date, datetime, time
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.utils import from_current_timezone
from django.http import QueryDict
from django.utils import timezone

from campaigns import limits
from campaigns.actions.plans import LONGEST_RUN, SAME_SITTING_HOURS, WEEKS_APART
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import GameSession


class DayInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


class HourInput(forms.TimeInput):
    input_type = "time"

    def __init__(self) -> None:
        super().__init__(format="%H:%M")


def moment_on(day: date, hour: time) -> datetime:
    """In the active zone. Its error is for a field named `hour`."""
    try:
        return from_current_timezone(datetime.combine(day, hour))
    except ValidationError as error:
        problem = (
            f"The clocks change on {day.day} {day:%B}, so {hour:%H:%M} is skipped or comes twice. "
            "Choose another hour."
        )
        raise ValidationError({"hour": problem}) from error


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


class SessionDayForm(SessionRenameForm):
    """For a plan that is for a whole day."""

    planned_day = forms.DateField(
        label="Day", widget=DayInput, help_text="Another day asks everyone to answer again."
    )
    hour = forms.TimeField(
        required=False, widget=HourInput, help_text="Leave it empty for the whole day."
    )

    def __init__(self, data: QueryDict | None, session: GameSession) -> None:
        current: dict[str, Any] = {"title": session.title, "planned_day": session.planned_day}
        if not session.planned_day:  # It has been given an hour since this page was opened.
            start = timezone.localtime(session.planned_for)
            current |= {"planned_day": start.date(), "hour": start.time()}
        super().__init__(data, current)
        zone = timezone.get_current_timezone_name().replace("_", " ")
        self.fields["hour"].label = f"Starts at ({zone} time)"

    def clean(self) -> None:
        super().clean()
        if self.changes.keys() & {"planned_day", "hour"}:
            plan = {**self.initial, **self.changes}
            self.changes.pop("hour", None)
            if plan.get("hour") is not None:
                start = moment_on(plan["planned_day"], plan["hour"])
                self.changes |= {"planned_for": start, "planned_day": None}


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
