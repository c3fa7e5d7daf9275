"""Checking the part of a saved test's chart that scales a price."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from campaigns.actions.checks import clean_name, clean_number
from campaigns.systems.prices import MOST_PER_CENT, USUAL_LABEL
from campaigns.systems.values import Price


def clean_price(price: Price, outcomes: Sequence[str]) -> Price | None:
    """None if it does nothing. A form or a spreadsheet leaves out whatever is blank."""
    better, gift = price.get("better", {}), price.get("gift")
    for path, named in ("price.better", [*better]), ("price.gift", [gift] if gift else []):
        if unknown := set(named) - set(outcomes):
            problem = f"“{min(unknown)[:40]}” is not one of: {', '.join(outcomes)}."
            raise ValidationError({path: problem})
    if not (better or gift):
        return None
    most = MOST_PER_CENT
    cleaned = Price(
        label=clean_name(price.get("label") or USUAL_LABEL, "price.label"),
        better={
            key: clean_number(f"price.better.{key}", better[key], -most, most)
            for key in outcomes
            if key in better
        },
    )
    if gift:
        cleaned["gift"] = gift
    return cleaned


def price_without_lost(given: Price, stored: Price, outcomes: Sequence[str]) -> Price:
    """Without what was stored for outcomes that a rulebook no longer has."""
    lost = {*stored["better"], stored.get("gift")} - set(outcomes)
    price = given.copy()
    price["better"] = {key: n for key, n in given.get("better", {}).items() if key not in lost}
    if price.get("gift") in lost:
        price.pop("gift", None)
    return price
