"""Keeps what was applied in step with the rolls. The caller holds the campaign's lock."""

from collections.abc import Sequence

from campaigns.models import Member
from rolls.effects.kinds import EFFECT_KINDS
from rolls.models import Effect, Roll
from rolls.pipeline.versions import Version


def follow_new_rolls(actor: Member, rolls: Sequence[Roll]) -> None:
    """What a reroll replaces is undone first, so that the two never count together."""
    for replaced in filter(None, (roll.replaces for roll in rolls)):
        undo_outdated(actor, replaced, None)
    for roll in rolls:
        apply_unasked(actor, roll, None)


def apply_unasked(actor: Member, roll: Roll, before: Version | None) -> None:
    for kind in EFFECT_KINDS.values():
        kind.apply_unasked(actor, roll, before)


def undo_outdated(actor: Member, roll: Roll, before: Version | None) -> None:
    """The latest first. Without `before`, the roll no longer counts at all."""
    for effect in roll.effect_list[::-1]:
        kind = EFFECT_KINDS[effect.kind]
        if not (kind.outlasts_the_roll or (before and kind.follows(effect, roll, before))):
            effect.refresh_from_db(fields=["amount", "description"])  # Undoing another moves it.
            kind.undo(actor, effect)
            mark_undone(actor, roll, effect)


def mark_undone(actor: Member, roll: Roll, effect: Effect) -> None:
    effect.undone_at = actor.campaign.clock
    effect.save(update_fields=["undone_at"])
    roll.effect_list.remove(effect)
    roll.undone_list.append(effect)
