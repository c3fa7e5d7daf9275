"""The price that a roll is made with, for its chart to scale."""

from django.core.exceptions import ValidationError

from campaigns.actions.checks import clean_number
from campaigns.systems.prices import HIGHEST_PRICE
from campaigns.systems.values import Chart
from rolls.models import Roll
from rolls.specs import Correction


def checked_price(price: int | None, chart: Chart) -> int | None:
    if price is None:
        return None
    if "price" not in chart:
        raise ValidationError({"price": "This test’s chart does not scale a price."})
    return clean_number("price", price, 0, HIGHEST_PRICE)


def correct_price(roll: Roll, correction: Correction) -> None:
    if correction.price is not None:
        roll.price = checked_price(correction.price, roll.chart)
    if correction.selling is not None and roll.price is not None:
        roll.selling = correction.selling
