"""A roll at one moment, as its amendments keep it."""

from copy import deepcopy
from typing import Any, NotRequired, TypedDict

from campaigns.systems.values import Term
from rolls.models import Roll, Side
from rolls.pipeline.amounts import AmountThrow


class SideVersion(TypedDict):
    name: str
    tested: str
    terms: list[Term]
    dice: list[int]
    luck: dict[str, int]
    numbers: dict[str, int | None]


class Version(TypedDict):
    """A roll at one moment. It holds names and no ids, so it reads the same on any site."""

    label: str
    trick: str
    against: str
    setup: dict[str, Any]
    audience: str
    session: int | None
    voided: bool
    ruling: str
    outcome: str
    margin: int | None
    amount: int | None
    sides: list[SideVersion]
    # Only where the roll has them, as versions from before they existed never change.
    price: NotRequired[int]
    selling: NotRequired[bool]
    target: NotRequired[str]
    amount_throw: NotRequired[AmountThrow]


def version(roll: Roll) -> Version:
    stored = Version(
        label=roll.label,
        trick=roll.trick,
        against=roll.against_name,
        setup=roll.setup,
        audience=str(roll.audience),
        session=roll.session.number if roll.session else None,
        voided=roll.voided,
        ruling=roll.ruling,
        outcome=roll.outcome,
        margin=roll.margin,
        amount=roll.amount,
        sides=[_side_version(side) for side in roll.side_list],
    )
    if roll.price is not None:
        stored["price"], stored["selling"] = roll.price, roll.selling
    if roll.target_name:
        stored["target"] = roll.target_name
    if roll.amount_throw:
        stored["amount_throw"] = roll.amount_throw
    return deepcopy(stored)


def _side_version(side: Side) -> SideVersion:
    return SideVersion(
        name=side.name,
        tested=side.tested,
        terms=side.terms,
        dice=side.counted_dice,
        luck=side.luck,
        numbers=side.numbers,
    )
