from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils import timezone

from accounts.validation import time_zones
from campaigns import limits
from campaigns.access.polls import Grid, Row
from campaigns.forms.edits import EditForm
from campaigns.forms.sessions import DayInput, HourInput, moment_on
from campaigns.forms.widgets import QuickChips
from campaigns.models import Member, PollAnswer, PollOption
from campaigns.templatetags.schedule import day_and_time

WEEKS_SHOWN = 8
ANSWER = "answer-"


class CalendarDay(NamedTuple):
    date: date
    is_past: bool
    is_ticked: bool


class CalendarInput(forms.CheckboxSelectMultiple):
    """The coming weeks, with a box for each day."""

    template_name = "campaigns/polls/calendar.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        today, ticked = timezone.localdate(), set(value or ())
        monday = today - timedelta(days=today.weekday())
        days = (monday + timedelta(days=n) for n in range(7 * WEEKS_SHOWN))
        shown = [CalendarDay(day, day < today, day.isoformat() in ticked) for day in days]
        return {"name": name, "days": shown, "autocomplete": (attrs or {}).get("autocomplete")}


class DaysField(forms.Field):
    """It takes any dates, since a page that was opened yesterday showed other weeks."""

    widget = CalendarInput

    def to_python(self, value: list[str] | None) -> list[date]:
        return [forms.DateField().clean(each) for each in value or ()]


class PollForm(forms.Form):
    """Cleans to `dates`: each chosen day, whole or at the one hour."""

    title = forms.CharField(
        label="The session’s title (optional)", required=False, max_length=limits.NAME_LENGTH
    )
    days = DaysField(label="Days to offer", required=False)
    later_day = forms.DateField(label="A later day (optional)", required=False, widget=DayInput)
    whole_days = forms.BooleanField(label="Whole days, with no hour", required=False)
    hour = forms.TimeField(required=False, widget=HourInput, initial=time(19))
    # The one that the hour's label named, in case the account's has changed since.
    zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None = None, *args: Any, **options: Any) -> None:
        super().__init__(data, *args, **options)
        named = self.data.get("zone")
        self.zone_name = named if named in time_zones() else timezone.get_current_timezone_name()
        self.initial["zone"] = self.zone_name
        self.fields["hour"].label = f"Starting at ({self.zone_name.replace('_', ' ')} time)"

    def clean(self) -> None:
        super().clean()
        chosen = self.cleaned_data
        days = [day for day in (*chosen.get("days", ()), chosen.get("later_day")) if day]
        if chosen.get("whole_days") or not days:
            chosen["dates"] = days
        elif "hour" in chosen:
            chosen["dates"] = self._at(chosen["hour"], days)

    def _at(self, hour: time | None, days: list[date]) -> list[datetime]:
        if hour is None:
            raise ValidationError({"hour": "Enter an hour, or offer whole days."})
        with timezone.override(self.zone_name):
            return [moment_on(day, hour) for day in days]


class PollEditForm(PollForm, EditForm):
    """It says what to add and what to remove, so an old page cannot undo another's change."""

    def __init__(self, data: QueryDict | None, grid: Grid) -> None:
        super().__init__(data, {"title": grid.poll.title})
        self.fields["days"].label = "More days to offer"
        self.fields["remove"] = RemovalsField(
            label="Dates to remove, with their answers",
            required=False,
            choices=[(row.option.id, day_and_time(row.option.when)) for row in grid.rows],
            coerce=UUID,
            widget=forms.CheckboxSelectMultiple,
        )
        self.order_fields(["title", "remove"])
        if grid.rows and not self.is_bound:
            self._suggest_more_like(max(grid.rows, key=lambda row: row.option.batch).option)

    def _suggest_more_like(self, option: PollOption) -> None:
        if option.starts_at:
            self.suggest("hour", timezone.localtime(option.starts_at).time())
        else:
            self.suggest("whole_days", True)


class RemovalsField(forms.TypedMultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        """Someone else may have removed it already."""
        return True


class AnswersForm(EditForm):
    """A field for each date that is still to come, named by its id."""

    def __init__(self, data: QueryDict | None, grid: Grid, viewer: Member) -> None:
        current = {_name(row): row.answers.get(viewer) for row in grid.to_come}
        super().__init__(data, current)
        for row in grid.to_come:
            self.fields[_name(row)] = forms.ChoiceField(
                label=day_and_time(row.option.when),
                required=False,
                choices=PollAnswer.Answer.choices,
                widget=QuickChips,
            )

    def field_of(self, row: Row) -> forms.BoundField | None:
        return None if row.is_past else self[_name(row)]

    @property
    def answers(self) -> dict[UUID, str | None]:
        changes = self.changes.items()
        return {UUID(name.removeprefix(ANSWER)): answer or None for name, answer in changes}

    @property
    def names_a_date_gone(self) -> bool:
        return any(name.startswith(ANSWER) and name not in self.fields for name in self.data)


def _name(row: Row) -> str:
    return f"{ANSWER}{row.option.id}"
