from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.access.characters import controls
from campaigns.access.saved_tests import saved_tests
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField, keep_choice, modifier_field
from campaigns.forms.widgets import QuickSelect
from campaigns.models import Member
from campaigns.names import NAMING_FIELDS, distinct_names
from campaigns.sheets.counters import Counter
from campaigns.systems.sheets import SKILL
from campaigns.systems.values import number
from rolls.forms.fields import text_field
from scenes.access.items import Holder, receivers
from scenes.access.stash import movable_counters, stash_money
from scenes.belongings.wording import LOST_SKILL
from scenes.models import Item

STASH = "stash"


def count_field(label: str, **options: Any) -> SignedIntegerField:
    field = SignedIntegerField(label=label, **options)
    field.widget.attrs["inputmode"] = "numeric"
    return field


class ItemFields(forms.Form):
    name = text_field("Name", limits.NAME_LENGTH, "Healing potion")
    name.required = True
    quantity = count_field("How many", initial=1)
    note = forms.CharField(required=False, widget=forms.Textarea({"rows": 2}))

    def offer_rolls(self, viewer: Member, holder: Holder) -> None:
        """The fields for what it does in a roll, where the game has tests."""
        campaign = viewer.campaign
        if not campaign.rules.has_tests:
            return
        if tests := [(str(test.id), str(test)) for test in saved_tests(viewer)]:
            self.fields["saved_test"] = forms.TypedChoiceField(
                label=campaign.rules.saved_test_name.capitalize(),
                choices=[("", "None"), *tests],
                coerce=UUID,
                empty_value=None,
                required=False,
                widget=QuickSelect,
                help_text="Whoever holds it finds this first in their roll form.",
                error_messages={"invalid_choice": "That one has been deleted. Choose again."},
            )
        self.fields["modifier"] = modifier_field()
        if skills := campaign.traits.choices(SKILL):
            self.fields["skill"] = forms.ChoiceField(
                label="Counts in",
                choices={"": "Every test", **skills},
                required=False,
                widget=QuickSelect,
            )
        if holder:
            self.fields["in_use"] = forms.BooleanField(
                label="In use, so that the modifier counts", required=False, initial=True
            )

    @property
    def is_unfolded(self) -> bool:
        """Nothing acts or goes wrong out of sight."""
        folded = [self[name] for name in ("saved_test", "modifier", "skill") if name in self.fields]
        return self.has_error("in_use") or any(field.value() or field.errors for field in folded)


def as_details(values: dict[str, Any]) -> dict[str, Any]:
    """An item's fields, as the actions take them."""
    details = {"saved_test_id" if name == "saved_test" else name: v for name, v in values.items()}
    return details | {"modifier": details["modifier"] or 0} if "modifier" in details else details


class NewItemForm(ItemFields):
    def __init__(self, viewer: Member, data: QueryDict | None, holder: Holder) -> None:
        super().__init__(data, auto_id="item-%s")
        self.offer_rolls(viewer, holder)


class ItemForm(EditForm, ItemFields):
    def __init__(self, viewer: Member, data: QueryDict | None, item: Item) -> None:
        current = {
            "name": item.name,
            "quantity": item.quantity,
            "note": item.note,
            "saved_test": item.test and item.test.id,
            "modifier": item.modifier or None,
            "skill": item.skill,
            "in_use": not item.is_put_away,
        }
        super().__init__(data, current, auto_id="item-%s")
        self.offer_rolls(viewer, item.character)
        if "skill" in self.fields:
            keep_choice(self.fields["skill"], item.skill, LOST_SKILL.capitalize())


class MoveForm(forms.Form):
    announce = forms.BooleanField(label="Say so in the log", required=False, initial=True)

    def __init__(self, viewer: Member, data: QueryDict | None, giver: Holder) -> None:
        """From the stash it goes to the viewer's own character, unless they choose another."""
        super().__init__(data, auto_id="move-%s")
        characters = list(receivers(viewer).only(*NAMING_FIELDS, "player"))
        names = distinct_names(characters)
        others = [each for each in characters if each != giver]
        others.sort(key=lambda each: not controls(viewer, each))
        choices = [(STASH, "The party’s stash")] if giver else []
        choices += [(str(each.id), names[each.id]) for each in others]
        self.has_receiver = bool(choices)
        self.fields["to"] = forms.TypedChoiceField(
            choices=choices,
            coerce=lambda chosen: None if chosen == STASH else UUID(chosen),
            widget=QuickSelect,
            error_messages={"invalid_choice": "They are no longer in play. Choose again."},
        )


class ItemMoveForm(MoveForm):
    def __init__(self, viewer: Member, data: QueryDict | None, item: Item) -> None:
        super().__init__(viewer, data, item.character)
        # The number is always sent, so that no more moves than was shown.
        self.fields["quantity"] = count_field(
            f"How many, of {item.quantity:,}", initial=item.quantity
        )
        if item.quantity == 1 and (not data or data.get("quantity") == "1"):
            self.fields["quantity"].widget = forms.HiddenInput()
        self.order_fields(["to", "quantity"])


class MoneyMoveForm(MoveForm):
    amount = count_field("How much")

    def __init__(self, viewer: Member, data: QueryDict | None, giver: Holder) -> None:
        super().__init__(viewer, data, giver)
        self.counters = movable_counters(viewer)
        self.fields["counter"] = money_field(viewer, self.counters, giver)
        self.order_fields(["to", "amount", "counter"])


class StashMoneyForm(forms.Form):
    amount = count_field("How much", min_value=1)
    reason = text_field("Why", limits.LABEL_LENGTH, "The dragon’s hoard")
    spent = forms.BooleanField(required=False)  # A button.

    def __init__(self, viewer: Member, data: QueryDict | None) -> None:
        super().__init__(data, auto_id="stash-%s")
        self.counters = movable_counters(viewer)
        self.fields["counter"] = money_field(viewer, self.counters, None)


def money_field(viewer: Member, counters: list[Counter], holder: Holder) -> forms.Field:
    held = holder.counters if holder else {c.key: n for c, n in stash_money(viewer.campaign)}
    has = f"{holder or 'the stash'} has"
    return forms.ChoiceField(
        label="Of",
        choices=[(c.key, f"{c.name} ({has} {number(held.get(c.key, 0))})") for c in counters],
        widget=QuickSelect,
        error_messages={"invalid_choice": "That counter has gone. Choose again."},
    )
