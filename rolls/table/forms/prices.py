"""The price that a trick such as Haggle takes. It is in sight only while one is chosen."""

from django import forms

from campaigns.forms.fields import SignedIntegerField
from campaigns.forms.widgets import QuickChips
from campaigns.systems.prices import USUAL_LABEL
from rolls.table.forms.counting import counted
from rolls.table.forms.switching import SwitchingForm

SELLING = "selling"
DEALS = {"buying": "Buying", SELLING: "Selling"}


class PricedForm(SwitchingForm):
    def add_price(self) -> None:
        price = SignedIntegerField(label=USUAL_LABEL, required=False)
        price.widget.attrs |= {"inputmode": "numeric", "data-for-one-roll": True}
        # Only a contest has it in a fold.
        self.fields["price"] = counted(price) if self.opposed else price
        self.fields["deal"] = forms.CharField(
            required=False, widget=QuickChips(choices=DEALS.items())
        )

    @property
    def price_labels(self) -> dict[str, str]:
        """What each saved test that scales a number calls it, by the test's id."""
        return {str(test.id): test.price_label for test in self.roster.tests if test.price_label}

    @property
    def deal_chips(self) -> str:
        """Drawn here, so that one is chosen even if the form came without them."""
        widget: QuickChips = self.fields["deal"].widget
        return widget.render("deal", self["deal"].value() or next(iter(DEALS)))

    def mark_priced_tests(self) -> None:
        widget = self.fields[self.saved_test_field].widget
        widget.option_attrs = {key: {"data-price": name} for key, name in self.price_labels.items()}

    def clean(self) -> None:
        """What is left in a field while it is out of sight does not count, nor is it wrong."""
        super().clean()
        for name in self.fields:
            if self.data.get(name) and not self.is_in_sight(name):
                self.errors.pop(name, None)
                self.cleaned_data[name] = None

    def is_in_sight(self, name: str) -> bool:
        return name != "price" or self.data.get(self.saved_test_field) in self.price_labels

    @property
    def is_selling(self) -> bool:
        return self.cleaned_data["price"] is not None and self.cleaned_data["deal"] == SELLING
