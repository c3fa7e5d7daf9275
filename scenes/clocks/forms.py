from collections.abc import Iterator, Sequence
from typing import Any, cast
from uuid import UUID

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from campaigns import limits
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Campaign, Member
from scenes.access.clocks import visible_clocks
from scenes.actions.clocks import USUAL_SIZE, Settings
from scenes.clocks.feeders import feeders_of
from scenes.clocks.worth import usual_worth
from scenes.models import Clock
from scenes.models.clocks import MOST_SEGMENTS

WORTH = "worth."
PLAIN = ("name", "size", "filled", "shape", "secret", "fills_with", "rolled_by")


def _chips(label: str, choices: Sequence[tuple[str, Any]]) -> forms.ChoiceField:
    widget = forms.RadioSelect(attrs={"class": "chips"})
    return forms.ChoiceField(label=label, choices=choices, widget=widget, required=False)


def steps_field(label: str, *, required: bool = False) -> SignedIntegerField:
    return SignedIntegerField(
        label=label, min_value=-MOST_SEGMENTS, max_value=MOST_SEGMENTS, required=required
    )


class ClockForm(EditForm):
    """A new clock is an edit of the usual one."""

    secret_settings = {"secret": True}

    name = forms.CharField(max_length=limits.NAME_LENGTH)
    size = SignedIntegerField(label="Segments", min_value=1, max_value=MOST_SEGMENTS)
    filled = SignedIntegerField(min_value=0, max_value=MOST_SEGMENTS, required=False)
    shape = _chips("Drawn as", Clock.Shape.choices)
    fills_with = _chips("Fills with", Clock.FillsWith.choices)
    secret = forms.BooleanField(label="Secret: only GMs see it", required=False)
    tests = forms.MultipleChoiceField(
        label="Tests",
        required=False,
        widget=forms.CheckboxSelectMultiple(attrs={"class": "chips"}),
    )
    rolled_by = _chips("Rolled by", Clock.RolledBy.choices)

    def __init__(self, data: QueryDict | None, campaign: Campaign, clock: Clock | None) -> None:
        self.clock = clock = clock or Clock(size=USUAL_SIZE)
        rules, feeders = campaign.rules, feeders_of(campaign)
        current = {name: getattr(clock, name) for name in PLAIN}
        current["tests"] = [name for name in feeders if name in clock.tests]
        current |= {WORTH + key: steps for key, steps in clock.worth.items()}
        super().__init__(data, current, auto_id="clock-%s")
        self.has_feeders = bool(feeders)
        self.counts_hits = len(rules.outcomes_without_hits) < len(rules.outcomes)
        cast(forms.ChoiceField, self.fields["tests"]).choices = list(feeders.items())
        if self.counts_hits:
            self.fields["size"].label = "Segments, or Hits"
        outcomes = (rules.outcomes[key] for key in rules.outcomes_without_hits)
        self.outcomes = [each for each in outcomes if not each.retired]
        for outcome in self.outcomes:
            self.fields[WORTH + outcome.key] = steps_field(outcome.label)

    @property
    def settings(self) -> Settings:
        """What this person changed. A choice that was not sent stays as it is."""
        changes = {n: v for n, v in self.changes.items() if v != "" and not n.startswith(WORTH)}
        if "filled" in changes:
            changes["filled"] = changes["filled"] or 0
        if any(name.startswith(WORTH) for name in self.changes):
            names = {each.key: WORTH + each.key for each in self.outcomes}
            worth = {key: self.changes.get(n, self.initial.get(n)) for key, n in names.items()}
            changes["worth"] = {key: steps for key, steps in worth.items() if steps is not None}
        return cast(Settings, changes)

    @property
    def worth_rows(self) -> Iterator[tuple[BoundField, list[int]]]:
        """Each outcome's field, with its usual worth for each thing that a clock fills with."""
        for outcome in self.outcomes:
            usual = [usual_worth(each, outcome) for each in Clock.FillsWith]
            yield self[WORTH + outcome.key], usual

    @property
    def shows_tests(self) -> bool:
        return bool(self["tests"].value() or self["tests"].errors or self["rolled_by"].errors)

    @property
    def shows_worth(self) -> bool:
        return any(field.value() not in (None, "") or field.errors for field, _ in self.worth_rows)


class FeedForm(forms.Form):
    """The button that was pressed names the clock."""

    clock = forms.UUIDField(
        widget=forms.HiddenInput, error_messages={"required": "Choose a clock."}
    )
    steps = steps_field("Type it, then press the clock")
    steps.widget.attrs["placeholder"] = "±"

    def __init__(self, data: QueryDict | None, viewer: Member) -> None:
        super().__init__(data, auto_id="feed-%s")
        self.viewer = viewer

    def clean_clock(self) -> UUID:
        """The action's 404 would be put down to the roll, which is all that the address names."""
        clock_id: UUID = self.cleaned_data["clock"]
        if not visible_clocks(self.viewer).filter(id=clock_id).exists():
            raise forms.ValidationError("That clock is no longer here, so nothing was changed.")
        return clock_id


class StepsForm(forms.Form):
    steps = steps_field("Segments", required=True)
