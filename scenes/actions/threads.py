"""Noting what a roll set in motion, and settling it."""

from copy import copy
from uuid import UUID

from django.core.exceptions import ValidationError
from django.forms import model_to_dict

from campaigns.actions.checks import clean_text
from campaigns.actions.events import event_store_once
from campaigns.actions.locking import GMS, locked
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Member
from engine.rulebooks.parts import THREADS
from rolls.access.rolls import get_roll
from rolls.actions.amending import require_standing
from rolls.actions.effects import effect_store
from rolls.models import Effect, Roll
from rolls.pipeline.storing import result_event
from scenes.access.threads import get_thread
from scenes.models import Thread
from scenes.models.threads import OPEN_THREADS, THREAD_LENGTH, THREADS_TOOL

THREAD_EVENT = THREAD_EFFECT = "thread"


def thread_note(
    *, actor: Member, roll_id: UUID, text: str, shared: bool = False, kind: str = ""
) -> Thread:
    """Open the thread that a roll's outcome asks for. `kind` is the one that the GM expects."""
    with locked(actor, GMS) as actor:
        campaign, roll = actor.campaign, get_roll(actor, roll_id)
        require_standing(roll)
        if not (due := thread_due(roll)) or kind not in ("", due):
            raise ValidationError(f"This roll has no {kind or 'thread'} left to note.")
        _check_room(campaign)
        tool_use(campaign, THREADS_TOOL)
        thread = campaign.threads.create(
            roll=roll,
            kind=due,
            outcome=roll.outcome,
            text=_clean(text),
            shared=shared,
            created_at=campaign.clock,
        )
        effect = Effect(kind=THREAD_EFFECT, subject=thread.id, description=str(thread))
        effect.basis = THREADS.index(due)
        effect_store(actor, roll, effect)
        thread_announce(thread, roll, shared=shared)
        return thread


def thread_update(
    *,
    actor: Member,
    thread_id: UUID,
    text: str | None = None,
    shared: bool | None = None,
    settled: bool | None = None,
) -> Thread:
    """Reword, share, settle or reopen it. None leaves a part alone."""
    with locked(actor, GMS) as actor:
        thread = get_thread(actor, thread_id)
        roll, before = get_roll(actor, thread.roll_id), copy(thread)
        if shared is not None:
            thread.shared = shared
        if settled is not None and settled != bool(thread.settled_at):
            if not settled:
                _check_room(actor.campaign)
            thread.settled_at = actor.campaign.clock if settled else None
        if text is not None:
            thread.text = _clean(text)
        if model_to_dict(thread) == model_to_dict(before):
            return thread
        if thread.text != before.text:
            roll.effects.filter(kind=THREAD_EFFECT, subject=thread.id).update(
                description=str(thread)
            )
            result_event(roll, gms_only=True).save()
        thread.save()
        thread_announce(thread, roll, shared=before.shared or thread.shared)
        return thread


def thread_due(roll: Roll) -> str:
    """The kind that its outcome asks for, unless that is noted. It makes no query."""
    outcome = roll.rules.outcomes.get(roll.outcome)
    if not (outcome and outcome.thread):
        return ""
    noted = [effect.basis for effect in roll.effects_of(THREAD_EFFECT)]
    return "" if THREADS.index(outcome.thread) in noted else outcome.thread


def thread_announce(thread: Thread, roll: Roll, *, shared: bool) -> None:
    """The caller holds the lock."""
    event = result_event(roll, gms_only=not shared)
    event.kind, event.subject = THREAD_EVENT, thread.id
    event_store_once(event)


def _clean(text: str) -> str:
    if not (text := clean_text("text", " ".join(text.split()), THREAD_LENGTH)):
        raise ValidationError({"text": "Say what happens."})
    return text


def _check_room(campaign: Campaign) -> None:
    if campaign.threads.filter(settled_at=None).count() >= OPEN_THREADS:
        raise ValidationError(f"A campaign has at most {OPEN_THREADS} open threads. Settle some.")
