"""The price that a roll is made with, for its chart to scale."""

from django.core.exceptions import ValidationError

from campaigns.actions.checks import clean_number
from campaigns.systems.prices import HIGHEST_PRICE
from campaigns.systems.values import Chart
from rolls.models import Request, Roll
from rolls.specs import Correction


def checked_price(price: int | None, chart: Chart) -> int | None:
    if price is None:
        return None
    if "price" not in chart:
        raise ValidationError({"price": "This test’s chart does not scale a price."})
    return clean_number("price", price, 0, HIGHEST_PRICE)


def carry_price(request: Request, roll: Roll) -> None:
    """The chart may have lost its price while the request waited."""
    if request.price is not None and "price" in roll.chart:
        # The outcome is the first side's, and some rules put a player's character before an NPC.
        swapped = request.opposed and request.side_list[0].is_npc != roll.side_list[0].is_npc
        roll.price, roll.selling = request.price, request.selling != swapped


def correct_price(roll: Roll, correction: Correction) -> None:
    if correction.price is not None:
        roll.price = checked_price(correction.price, roll.chart)
    if correction.selling is not None and roll.price is not None:
        roll.selling = correction.selling
