"""Passing the turn. Each call names the turn that it means, so that two at once pass it once."""

from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.access.characters import controls
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.models import Member
from scenes.access.fights import SeenFight, as_stored, see_fight
from scenes.actions.condition_turns import conditions_count_back, conditions_count_down
from scenes.fights.changing import changing, entry_in, entry_named
from scenes.fights.order import Order
from scenes.models import Entry


def turn_next(
    *, actor: Member, ending: UUID, in_round: int | None = None, to: UUID | None = None
) -> SeenFight:
    """End an entry's turn. One that is chosen `to` go next moves there in the order.

    With everyone down, nothing happens. It gives the fight as the actor now sees it.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor, changing(actor) as order:
        entry = _turn_meant(actor, order, ending, in_round)
        if not controls(actor, entry.character):
            raise PermissionDenied(f"It is {entry}’s turn. Only their player or a GM can end it.")
        chosen = _chosen(actor, order, entry, to) if to else None
        # Otherwise a hidden entry is acting. A refusal would tell of it, so nothing happens.
        if entry == order.current:
            if chosen:
                order.line_up(chosen)
            conditions_count_down(actor, order.advance(chosen=chosen))
    return see_fight(actor, as_stored(order.fight, order.entries))


def turn_back(*, actor: Member, ending: UUID, in_round: int | None = None) -> None:
    """Give the turn back to whoever had it last, with the conditions that ended as it passed."""
    with locked(actor, GMS) as actor, changing(actor) as order:
        _turn_meant(actor, order, ending, in_round)
        if len(order.fight.steps) < 2:
            raise ValidationError("There is no earlier turn to go back to.")
        conditions_count_back(actor, order.go_back())


def turn_give(*, actor: Member, entry_id: UUID) -> None:
    """Let an entry act now. It moves ahead of the one who had the turn, who goes next."""
    with locked(actor, GMS) as actor, changing(actor) as order:
        if (entry := entry_in(order, entry_id)) != order.current:
            conditions_count_down(actor, order.interrupt(entry))


def _turn_meant(actor: Member, order: Order, ending: UUID, in_round: int | None) -> Entry:
    """By what the actor sees, so that the answer tells a player nothing more."""
    fight = order.fight
    turn, now = (fight.turn, fight.round) if actor.is_gm else (fight.shown_turn, fight.shown_round)
    if ending != turn or in_round not in (None, now):
        raise ValidationError("That turn has already ended.", code="stale")
    return entry_in(order, ending)


def _chosen(actor: Member, order: Order, ending: Entry, to: UUID) -> Entry:
    if not actor.is_gm and any(each.initiative is not None for each in order.visible):
        raise PermissionDenied("This fight goes by initiative, so only a GM can change the order.")
    chosen = entry_named(actor, order, "to", to)
    if chosen == ending:
        raise ValidationError({"to": f"It is {ending}’s turn that is ending. Choose another."})
    return chosen
