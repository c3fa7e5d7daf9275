"""Closing the deal that a card has worked out."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_number, clean_text
from campaigns.actions.counters import counter_shift
from campaigns.actions.locking import GMS, locked
from campaigns.actions.sheets import SheetEdit, sheet_save
from campaigns.models import Member
from campaigns.sheets.counters import COUNTER_SIZE, Counter
from campaigns.systems.values import number
from rolls.access.rolls import get_roll
from rolls.actions.amending import require_standing
from rolls.actions.effects import effect_store
from rolls.effects.causes import by_roll
from rolls.effects.prices import GIFT, GIFT_PREFIX, PRICE, Purse, gift_is_due, purses_of
from rolls.models import Effect, Roll


def price_apply(
    *,
    actor: Member,
    roll_id: UUID,
    counter: str,
    amount: int | None = None,
    on_credit: bool = False,
    based_on: int | None = None,
) -> Roll:
    """Move the agreed price, or another `amount`, once. It moves whole or not at all.

    `on_credit` lets a buyer go below 0. `based_on` is the revision that the GM was looking at.
    """
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        if refusal := price_refusal(roll):
            raise ValidationError(refusal)
        assert roll.deal
        if based_on not in (None, roll.revision):
            problem = "This roll has just changed. Check the price, and try again."
            raise ValidationError(problem, code="stale")
        if not (money := actor.campaign.counters_by_key.get(counter)):
            raise ValidationError({"counter": "This campaign has no such counter."})
        agreed, purses = roll.deal.agreed, purses_of(roll)
        amount = agreed if amount is None else clean_number("amount", amount, 0, COUNTER_SIZE)
        for purse in purses:
            _require_room(purse, money, amount, on_credit=on_credit)
            counter_shift(
                actor, purse.character, counter, purse.sign * amount, cause=by_roll(roll.id)
            )
        first, *others = purses
        effect = Effect(
            kind=PRICE,
            description=f"{'Received' if first.sign > 0 else 'Paid'} {amount} {money.name}",
            character=first.character,
            toward=others[0].character if others else None,
            counter=counter,
            amount=first.sign * amount,
            basis=first.sign * agreed,
        )
        effect_store(actor, roll, effect)
        return roll


def gift_give(*, actor: Member, roll_id: UUID, text: str, to_gear: bool = True) -> Roll:
    """Say on the card what the gift is, and add it to the gear of whoever rolled."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        require_standing(roll)
        if not gift_is_due(roll):
            raise ValidationError("This roll has no gift left to give.")
        if not (gift := clean_text("text", " ".join(text.split()), limits.LABEL_LENGTH)):
            raise ValidationError({"text": "Say what the gift is."})
        character = roll.side_list[0].character if to_gear else None
        if character:
            character.campaign = actor.campaign
            if len(gear := f"{character.gear}\n{gift}") > limits.NOTE_LENGTH:
                raise ValidationError({"to_gear": f"{character}’s list of gear is full."})
            sheet_save(actor, character, SheetEdit(gear=gear), cause=by_roll(roll.id))
        effect = Effect(kind=GIFT, description=GIFT_PREFIX + gift, character=character)
        effect_store(actor, roll, effect)
        return roll


def price_refusal(roll: Roll) -> str:
    """Why a roll has no money to move, if that is so."""
    if roll.voided:
        return "This roll is void."
    if not roll.deal:
        return "This roll has no price. A GM can give it one by correcting it."
    if roll.effects_of(PRICE):
        return "The money has already been moved."
    return "" if purses_of(roll) else "Nobody in this roll has a sheet to keep money on."


def _require_room(purse: Purse, money: Counter, amount: int, *, on_credit: bool) -> None:
    who, has = purse.character, money.value(purse.character)
    total = has + purse.sign * amount
    is_stopped = money.bounded(who, total) != total or abs(total) > COUNTER_SIZE
    if purse.sign > 0 and is_stopped:
        raise ValidationError({"amount": f"{who}’s {money.name} cannot go as high as {total}."})
    if purse.sign < 0 and amount and total < 0 and (is_stopped or not on_credit):
        remedy = "Pay less." if is_stopped else "Pay less, or let them owe the rest."
        problem = f"{who} has {number(has)} {money.name}, which is {-total} too little. {remedy}"
        raise ValidationError({"amount": ValidationError(problem, code="too_little")})
