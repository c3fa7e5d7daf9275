"""Items on sheets and in the stash. Where a character's id is None, it means the stash."""

from copy import copy
from typing import Unpack
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.characters import get_controlled_character
from campaigns.actions.checks import clean_number
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from scenes.access.items import get_own_item
from scenes.belongings.checks import ItemDetails, checked_receiver, describe
from scenes.belongings.journals import Move
from scenes.belongings.piles import like, pile_add, pile_delete, pile_save
from scenes.belongings.wording import counted
from scenes.models.items import LARGEST_PILE, Item


def item_add(
    *, actor: Member, character_id: UUID | None, in_use: bool = True, **details: Unpack[ItemDetails]
) -> Item:
    """A name is enough. It joins an equal pile, if there is one.

    Only what is on a sheet and has a modifier can be in use.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        holder = get_controlled_character(actor, character_id) if character_id else None
        item = Item(campaign=actor.campaign, character=holder)
        describe(actor, item, details)
        return pile_add(actor, item, in_use=in_use)


def item_update(
    *, actor: Member, item_id: UUID, in_use: bool | None = None, **details: Unpack[ItemDetails]
) -> Item:
    """An item's first modifier is in use, unless you say otherwise."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        item = get_own_item(actor, item_id)
        old = copy(item)
        describe(actor, item, details)
        return pile_save(actor, old, item, in_use=not old.is_put_away if in_use is None else in_use)


def item_adjust(*, actor: Member, item_id: UUID, amount: int) -> Item:
    """Add a signed amount to however many there are by now. At 0 the item stays listed."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        item = get_own_item(actor, item_id)
        _require_as_many(
            item, -clean_number("amount", amount, -LARGEST_PILE, LARGEST_PILE), "amount"
        )
        old = copy(item)
        item.quantity += amount
        return pile_save(actor, old, item, in_use=item.in_use)


def item_remove(*, actor: Member, item_id: UUID) -> None:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        pile_delete(actor, get_own_item(actor, item_id))


def item_move(
    *,
    actor: Member,
    item_id: UUID,
    to_id: UUID | None,
    quantity: int | None = None,
    announce: bool = True,
) -> Item:
    """Move some of a pile, or all of it, and give the receiver's pile. `announce` tells the log."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        item = get_own_item(actor, item_id)
        move = Move(item.character, checked_receiver(actor, item.character, to_id))
        wanted = (item.quantity or 1) if quantity is None else quantity
        _require_as_many(item, clean_number("quantity", wanted, 1, LARGEST_PILE), "quantity")
        pile = pile_add(actor, like(item, move.receiver, wanted), cause=move.for_the_receiver)
        if wanted == item.quantity:
            pile_delete(actor, item, move.for_the_giver)
        else:
            old = copy(item)
            item.quantity -= wanted
            pile_save(actor, old, item, in_use=item.in_use, cause=move.for_the_giver)
        if announce:
            move.tell_the_log(actor, counted(item.name, wanted))
        return pile


def _require_as_many(item: Item, wanted: int, field: str) -> None:
    if wanted > item.quantity:
        left = f"only {item.quantity:,}" if item.quantity else "none"
        problem = f"{item}: {item.character or 'the stash'} has {left} left."
        raise ValidationError({field: ValidationError(problem, code="too_few")})
