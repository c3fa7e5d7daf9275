from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.actions.saved_tests import (
    ATTITUDE_STEPS,
    SavedTestEdit,
    saved_options,
    saved_picks,
)
from campaigns.forms.amounts import (
    AMOUNT,
    PLAIN_NUMBERS,
    USUAL_AMOUNT,
    amount_fields,
    formula_words,
)
from campaigns.forms.charted_conditions import CONDITION, condition_fields
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField, keep_choice, modifier_field, pick_field
from campaigns.models import Campaign, SavedTest
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.systems.picks import TEST
from campaigns.systems.prices import USUAL_LABEL
from campaigns.systems.values import Outcome

WHICH_TEST = f"options.{TEST}"
TEXTS = "chart.texts."
PRICE = "chart.price"


class SavedTestForm(EditForm):
    name = forms.CharField(max_length=limits.NAME_LENGTH)
    modifier = modifier_field()
    opposed = forms.BooleanField(required=False, label="Opposed: someone rolls against it")

    def __init__(self, data: QueryDict | None, test: SavedTest) -> None:
        self.stored = saved_test_paths(test)
        super().__init__(data, self.stored)
        if tests := test.campaign.rules.tests:
            self.initial.setdefault(WHICH_TEST, next(iter(tests)))
        self.test_key = self.data.get(WHICH_TEST) or self.initial.get(WHICH_TEST, "")
        self.rules = test.campaign.rules.for_test({TEST: self.test_key})
        if not (self.rules.can_be_opposed or test.opposed):
            del self.fields["opposed"]
        of_the_test = self._pick_fields(test.campaign) | self._chart_fields() | self._price_fields()
        of_the_test |= self._amount_fields(test.campaign) | condition_fields()
        self.fields |= of_the_test
        if data and self.has_switched:  # What the other test lacked is as it is stored.
            self.data = data = data.copy()
            for path in of_the_test.keys() & self.stored.keys() - data.keys():
                data[path] = str(self.stored[path])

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
        if self.rules.tests and self.test_key not in self.rules.tests and self.which_test:
            if not self.has_error(WHICH_TEST):
                self.add_error(WHICH_TEST, "The rulebook no longer has this test. Choose another.")
        elif self.has_switched:
            self.add_error(
                WHICH_TEST if self.which_test else None,
                "This test has choices of its own. Check them, and save again.",
            )

    @property
    def stranded_texts(self) -> list[object]:
        """Written for outcomes that the rulebook has since lost, so a save lets go of them."""
        return [
            text
            for path, text in self.stored.items()
            if path.startswith(TEXTS) and path.removeprefix(TEXTS) not in self.rules.outcomes
        ]

    @property
    def edit(self) -> SavedTestEdit:
        paths = self.stored | self.changes
        if paths.get(f"{AMOUNT}.formula") and not paths.get(label := f"{AMOUNT}.label"):
            paths[label] = "Healing" if paths.get(f"{AMOUNT}.heals") else USUAL_AMOUNT
        return saved_test_edit_from(paths)

    def picks(self) -> list[forms.BoundField]:
        return self._under("picks")

    def options(self) -> list[forms.BoundField]:
        return [field for field in self._under("options") if field.name != WHICH_TEST]

    def amount(self) -> list[forms.BoundField]:
        return [field for field in self._under(AMOUNT) if field.name not in PLAIN_NUMBERS]

    def plain_amount(self) -> list[forms.BoundField]:
        return [self[name] for name in PLAIN_NUMBERS if name in self.fields]

    @property
    def has_plain_amount(self) -> bool:
        return any(
            field.errors or field.value() not in (None, "", 0, "0") for field in self.plain_amount()
        )

    @property
    def formula_words(self) -> list[str]:
        return formula_words(self.rules)

    def condition(self) -> list[forms.BoundField]:
        return self._under(CONDITION)

    @property
    def has_condition(self) -> bool:
        return bool(self[f"{CONDITION}.name"].value()) or any(f.errors for f in self.condition())

    def price(self) -> list[forms.BoundField]:
        return self._under(PRICE)

    @property
    def has_price(self) -> bool:
        return any(field.value() not in (None, "") for field in self.price())

    def chart(self) -> list[tuple[Outcome, list[forms.BoundField]]]:
        fields = [
            field
            for field in self._under("chart")
            if not field.name.startswith((PRICE, AMOUNT, CONDITION))
        ]
        return [
            (self.rules.outcomes[key], [f for f in fields if f.name.endswith(f".{key}")])
            for key in self.rules.test_outcomes
        ]

    def _pick_fields(self, campaign: Campaign) -> dict[str, forms.Field]:
        chosen = {TEST: self.test_key}
        fields = {f"picks.{p.key}": pick_field(p) for p in saved_picks(campaign, chosen)}
        fields |= {f"options.{p.key}": pick_field(p) for p in saved_options(campaign, chosen)}
        if tests := self.rules.tests:
            fields[WHICH_TEST] = forms.ChoiceField(label="Test", choices=tests, required=False)
        for path in fields.keys() & self.stored.keys():
            keep_choice(fields[path], self.stored[path], "Gone: choose again")
        return fields

    def _chart_fields(self) -> dict[str, forms.Field]:
        rules, fields = self.rules, {}
        for key in rules.test_outcomes:
            label = rules.outcomes[key].label
            fields[TEXTS + key] = _text_field(rules.outcomes[key])
            if rules.has_attitudes:
                fields[f"chart.attitude.{key}"] = _attitude_field(f"NPC’s attitude after a {label}")
        return fields

    def _amount_fields(self, campaign: Campaign) -> dict[str, forms.Field]:
        fields = amount_fields(campaign, self.rules)
        for path in fields.keys() & self.stored.keys():
            keep_choice(fields[path], self.stored[path], "Gone: choose again")
        if (best := f"{AMOUNT}.best") in self.stored:  # To be cleared, if this test has none.
            fields.setdefault(best, forms.CharField(label="Formula at best", required=False))
        return fields

    def _price_fields(self) -> dict[str, forms.Field]:
        labels = {key: self.rules.outcomes[key].label for key in self.rules.test_outcomes}
        name = forms.CharField(label="Called", required=False)
        name.widget.attrs["placeholder"] = USUAL_LABEL
        gifts = {"": "No outcome", **labels}
        return {
            **{
                f"{PRICE}.better.{key}": SignedIntegerField(label=f"% on {label}", required=False)
                for key, label in labels.items()
            },
            f"{PRICE}.label": name,
            f"{PRICE}.gift": forms.ChoiceField(label="A gift on", choices=gifts, required=False),
        }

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
