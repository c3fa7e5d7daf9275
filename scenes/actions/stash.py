"""Money between sheets and the stash. Where a character's id is None, it means the stash."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.characters import get_controlled_character
from campaigns.actions.checks import clean_number, clean_text
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.sheets.counters import COUNTER_SIZE
from scenes.belongings.checks import checked_receiver
from scenes.belongings.journals import Move
from scenes.belongings.money import checked_money, money_shift, stash_shift


def money_move(
    *,
    actor: Member,
    from_id: UUID | None,
    to_id: UUID | None,
    counter: str,
    amount: int,
    announce: bool = True,
) -> None:
    """It moves whole or not at all, and never on credit. `announce` tells the log."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        giver = get_controlled_character(actor, from_id) if from_id else None
        move = Move(giver, checked_receiver(actor, giver, to_id))
        money = checked_money(actor, counter)
        amount = clean_number("amount", amount, 1, COUNTER_SIZE)
        money_shift(actor, move.giver, money, -amount, move.for_the_giver)
        money_shift(actor, move.receiver, money, amount, move.for_the_receiver)
        if announce:
            move.tell_the_log(actor, f"{amount:,} {money.name}")


def stash_adjust(*, actor: Member, counter: str, amount: int, reason: str = "") -> None:
    """Money that the party has found or, below 0, has spent."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        money = checked_money(actor, counter)
        if not clean_number("amount", amount, -COUNTER_SIZE, COUNTER_SIZE):
            raise ValidationError({"amount": "Give a number other than 0."})
        reason = clean_text("reason", " ".join(reason.split()), limits.LABEL_LENGTH)
        stash_shift(actor, money.key, amount, reason)
