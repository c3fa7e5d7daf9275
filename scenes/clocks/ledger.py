"""A clock is what its moves come to, taken in order and held between empty and full.

So after a move is changed or undone, the clock stands as if it had been that way from the start.
The caller holds the campaign's lock.
"""

from campaigns.actions.events import event_for, event_store_once
from campaigns.models import Member
from rolls.models import Roll
from scenes.actions.lines import line_withdraw, line_write
from scenes.models import Clock, ClockMove, Line

CLOCK_EVENT = "clock"


def move_add(
    actor: Member, clock: Clock, how: ClockMove.How, steps: int, roll: Roll | None = None
) -> ClockMove:
    move = clock.moves.create(
        created_at=actor.campaign.clock,
        how=how,
        roll=roll,
        steps=steps,
        size=clock.size,
        secret=clock.secret,
    )
    _count_from(actor, move)
    return move


def move_change(actor: Member, move: ClockMove, steps: int) -> None:
    move.steps = steps
    move.save()
    _count_from(actor, move)


def clock_announce(actor: Member, clock: Clock, *, was_open: bool = False) -> None:
    """Those who saw it before are told too, so that it leaves their screens."""
    public = was_open or not clock.secret
    event_store_once(event_for(actor.campaign, CLOCK_EVENT, subject=clock.id, public=public))


def _count_from(actor: Member, first: ClockMove) -> None:
    clock = first.clock
    previous = clock.moves.filter(id__lt=first.id).order_by("id").last()
    filled, was_full = (previous.filled, previous.is_full) if previous else (0, False)
    moves = list(clock.moves.filter(id__gte=first.id).select_related("line").order_by("id"))
    filling = []
    for move in moves:
        filled = move.filled = max(0, min(min(filled, move.size) + move.steps, move.size))
        if move.is_full and not was_full:
            filling.append(move)
        was_full = move.is_full
    _deal_lines(actor, clock, moves, filling)
    ClockMove.objects.bulk_update(moves, ["filled", "line"], batch_size=500)
    # An event that changed nothing would tell of the roll behind it.
    if filled != clock.filled:
        clock.filled = filled
        clock.save(update_fields=["filled", "size"])
        clock_announce(actor, clock)


def _deal_lines(
    actor: Member, clock: Clock, moves: list[ClockMove], filling: list[ClockMove]
) -> None:
    """One line for each time that it fills. If another move fills it instead, the line stays."""
    spare: list[Line] = []
    for move in moves:
        if move.line and move not in filling:
            spare.append(move.line)
            move.line = None
    for move in (each for each in filling if not each.line):
        text = f"{clock} fills"
        move.line = spare.pop(0) if spare else line_write(actor, text, secret=clock.secret)
    for line in spare:
        line_withdraw(actor, line)
