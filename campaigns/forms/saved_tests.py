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
from campaigns.forms.fields import SignedIntegerField, modifier_field, pick_fields
from campaigns.models import SavedTest
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.systems.values import Outcome


class SavedTestForm(EditForm):
    name = forms.CharField(max_length=limits.NAME_LENGTH)
    modifier = modifier_field()
    opposed = forms.BooleanField(required=False, label="Opposed: someone rolls against it")

    def __init__(self, data: QueryDict | None, test: SavedTest) -> None:
        self.stored = saved_test_paths(test)
        super().__init__(data, self.stored)
        campaign, self.rules = test.campaign, test.campaign.rules
        picks, options = pick_fields(saved_picks(campaign)), pick_fields(saved_options(campaign))
        fields = {f"picks.{key}": field for key, field in picks.items()}
        fields |= {f"options.{key}": field for key, field in options.items()}
        for key in self.rules.chart_outcomes:
            label = self.rules.outcomes[key].label
            fields[f"chart.texts.{key}"] = _text_field(self.rules.outcomes[key])
            if self.rules.has_attitudes:
                fields[f"chart.attitude.{key}"] = _attitude_field(f"NPC’s attitude after a {label}")
        if self.rules.has_amounts:
            fields |= {
                "chart.amount.label": forms.CharField(label="Amount of what", required=False),
                "chart.amount.base": SignedIntegerField(label="On a success", required=False),
                "chart.amount.per_hit": SignedIntegerField(label="Plus each Hit", required=False),
            }
        self.fields |= fields

    @property
    def edit(self) -> SavedTestEdit:
        return saved_test_edit_from(self.stored | self.changes)

    def picks(self) -> list[forms.BoundField]:
        return self._under("picks")

    def options(self) -> list[forms.BoundField]:
        return self._under("options")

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
