"""Checking what is said of an item, and whom it is for."""

from typing import TypedDict
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.saved_tests import saved_tests
from campaigns.actions.checks import clean_name, clean_number, clean_text
from campaigns.models import Member, SavedTest
from campaigns.systems.picks import Pick, clean_picks
from campaigns.systems.sheets import SKILL
from scenes.access.items import Holder, receivers
from scenes.conditions.giving import clean_modifier
from scenes.models.items import ITEM_NOTE_LENGTH, LARGEST_PILE, Item


class ItemDetails(TypedDict, total=False):
    """Whatever is left out stays as it is."""

    name: str
    quantity: int
    note: str
    saved_test_id: UUID | None
    modifier: int
    skill: str  # By key or by name. Blank is every test.


def describe(actor: Member, item: Item, details: ItemDetails) -> None:
    """Check the details, and set them in memory."""
    item.name = clean_name(details.get("name", item.name))
    item.note = clean_text("note", details.get("note", item.note), ITEM_NOTE_LENGTH)
    fewest = 1 if item._state.adding else 0
    quantity = details.get("quantity", item.quantity)
    item.quantity = clean_number("quantity", quantity, fewest, LARGEST_PILE)
    if (test_id := details.get("saved_test_id", item.saved_test_id)) != item.saved_test_id:
        item.saved_test = _saved_test(actor, test_id) if test_id else None
    if (modifier := details.get("modifier", item.modifier)) != item.modifier:
        if modifier and not actor.campaign.rules.has_tests:
            raise ValidationError({"modifier": "This game has no tests for it to count in."})
        item.modifier = clean_modifier(modifier)
    if (skill := details.get("skill", item.skill)) != item.skill:
        pick = Pick("skill", "Skill", actor.campaign.traits.choices(SKILL))
        item.skill = clean_picks([pick], {pick.key: skill}).get(pick.key, "")
    if not item.modifier:
        item.skill = ""


def checked_receiver(actor: Member, giver: Holder, receiver_id: UUID | None) -> Holder:
    receiver = receivers(actor).filter(id=receiver_id).first() if receiver_id else None
    if receiver_id and not receiver:
        whom = "a character who is in play" if actor.is_gm else "someone in the party"
        raise ValidationError({"to": f"Choose {whom}, or the stash."})
    if receiver == giver:
        raise ValidationError({"to": f"{giver or 'The stash'} has it already."})
    return receiver


def _saved_test(actor: Member, test_id: UUID) -> SavedTest:
    if test := saved_tests(actor).filter(id=test_id).first():
        return test
    kind = actor.campaign.rules.saved_test_name
    raise ValidationError({"saved_test": f"There is no such {kind} in this campaign."})
