from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.actions.saved_tests import (
    ATTITUDE_STEPS,
    SavedTestEdit,
    saved_options,
    saved_picks,
)
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField, keep_choice, modifier_field, pick_fields
from campaigns.models import SavedTest
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.systems.picks import TEST
from campaigns.systems.values import Outcome

WHICH_TEST = f"options.{TEST}"


class SavedTestForm(EditForm):
    name = forms.CharField(max_length=limits.NAME_LENGTH)
    modifier = modifier_field()
    opposed = forms.BooleanField(required=False, label="Opposed: someone rolls against it")

    def __init__(self, data: QueryDict | None, test: SavedTest) -> None:
        self.stored = saved_test_paths(test)
        super().__init__(data, self.stored)
        campaign, tests = test.campaign, test.campaign.rules.tests
        if tests:
            self.initial.setdefault(WHICH_TEST, next(iter(tests)))
        self.test_key = self.data.get(WHICH_TEST) or self.initial.get(WHICH_TEST, "")
        chosen = {TEST: self.test_key}
        self.rules = campaign.rules.for_test(chosen)
        picks = pick_fields(saved_picks(campaign, chosen))
        options = pick_fields(saved_options(campaign, chosen))
        fields = {f"picks.{key}": field for key, field in picks.items()}
        fields |= {f"options.{key}": field for key, field in options.items()}
        if tests:
            fields[WHICH_TEST] = forms.ChoiceField(label="Test", choices=tests, required=False)
        for path, field in fields.items():
            if path in self.stored:
                keep_choice(field, self.stored[path], "Gone: choose again")
        if not (self.rules.can_be_opposed or test.opposed):
            del self.fields["opposed"]
        for key in self.rules.chart_outcomes:
            label = self.rules.outcomes[key].label
            fields[f"chart.texts.{key}"] = _text_field(self.rules.outcomes[key])
            if self.rules.has_attitudes:
                fields[f"chart.attitude.{key}"] = _attitude_field(f"NPC’s attitude after a {label}")
        if self.rules.has_amounts:
            fields |= {
                "chart.amount.label": forms.CharField(label="Amount of what", required=False),
                "chart.amount.base": SignedIntegerField(label="On a success", required=False),
                "chart.amount.per_hit": SignedIntegerField(
                    label=f"Plus each {self.rules.hit_name}", required=False
                ),
            }
        self.fields |= fields

    @property
    def has_switched(self) -> bool:
        """It came with another test's fields, and its own have yet to be seen."""
        return bool(self.data.get("drawn", self.test_key) != self.test_key)

    @property
    def which_test(self) -> forms.BoundField | None:
        """None where there is nothing to choose."""
        field = self.fields.get(WHICH_TEST)
        return self[WHICH_TEST] if field and len(field.widget.choices) > 1 else None

    def clean(self) -> None:
        super().clean()
        if self.has_switched:
            self.add_error(
                WHICH_TEST if self.which_test else None,
                "This test has choices of its own. Check them, and save again.",
            )

    @property
    def edit(self) -> SavedTestEdit:
        return saved_test_edit_from(self.stored | self.changes)

    def picks(self) -> list[forms.BoundField]:
        return self._under("picks")

    def options(self) -> list[forms.BoundField]:
        return [field for field in self._under("options") if field.name != WHICH_TEST]

    def amount(self) -> list[forms.BoundField]:
        return self._under("chart.amount")

    def chart(self) -> list[tuple[Outcome, list[forms.BoundField]]]:
        fields = self._under("chart")
        return [
            (self.rules.outcomes[key], [f for f in fields if f.name.endswith(f".{key}")])
            for key in self.rules.chart_outcomes
        ]

    def _under(self, path: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(f"{path}.")]


def _text_field(outcome: Outcome) -> forms.Field:
    widget = forms.Textarea(attrs={"rows": 2, "placeholder": outcome.text})
    return forms.CharField(label=outcome.label, required=False, widget=widget)


def _attitude_field(label: str) -> forms.Field:
    choices = [("", "Stays as it is"), *ATTITUDE_STEPS.items()]
    return forms.TypedChoiceField(
        label=label, required=False, choices=choices, coerce=int, empty_value=None
    )
