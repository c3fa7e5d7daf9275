"""Notes and stars. Each is as visible as the roll's result, and no more."""

from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404

from campaigns import limits
from campaigns.actions.checks import clean_text
from campaigns.actions.locking import ALL_MEMBERS, GMS, PLAYERS_AND_GMS, locked
from campaigns.models import Member
from rolls.access.rolls import get_roll
from rolls.access.visibility import Level, level_of
from rolls.models import Roll
from rolls.pipeline.results import index
from rolls.pipeline.storing import result_event


def roll_note_add(*, actor: Member, roll_id: UUID, text: str) -> Roll:
    if not text.strip():
        raise ValidationError({"text": "Write something first."})
    text = clean_text("text", text, limits.ROLL_NOTE_LENGTH)
    with locked(actor, PLAYERS_AND_GMS) as actor:
        roll = _roll_with_result(actor, roll_id)
        # Counting others' hidden notes would tell of them, and leave a flooded roll full.
        counted = [n for n in roll.note_list if not n.hidden_at or n.author_id == actor.id]
        # A double click sends the same note twice.
        if [(note.author_id, note.text) for note in counted[-1:]] != [(actor.id, text)]:
            if len(counted) >= limits.ROLL_NOTES:
                raise ValidationError({"text": f"A roll has at most {limits.ROLL_NOTES} notes."})
            note = roll.notes.create(author=actor, text=text, created_at=actor.campaign.clock)
            roll.note_list.append(note)
            _notes_changed(roll)
        return roll


def roll_note_hide(
    *, actor: Member, roll_id: UUID, note_id: UUID, hidden: bool = True, all_by_author: bool = False
) -> Roll:
    """Hide a note or show it again, alone or with all that its author wrote on this roll."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        note = get_object_or_404(roll.notes, id=note_id)
        meant = {"author": note.author_id} if all_by_author else {"id": note.id}
        changing = roll.notes.filter(**meant, hidden_at__isnull=hidden)
        if changing.update(hidden_at=actor.campaign.clock if hidden else None):
            del roll.note_list
            _notes_changed(roll)
        return roll


def roll_star(*, actor: Member, roll_id: UUID, starred: bool) -> Roll:
    with locked(actor, ALL_MEMBERS) as actor:
        roll = _roll_with_result(actor, roll_id)
        if starred == any(star.member_id == actor.id for star in roll.star_list):
            return roll
        if starred:
            roll.stars.create(member=actor)
        else:
            roll.stars.filter(member=actor).delete()
        del roll.star_list
        result_event(roll).save()
        return roll


def _notes_changed(roll: Roll) -> None:
    index(roll)
    roll.save(update_fields=["search_open", "search_secret"])
    result_event(roll).save()


def _roll_with_result(actor: Member, roll_id: UUID) -> Roll:
    roll = get_roll(actor, roll_id)
    if level_of(actor, roll.audience, roll.told) is Level.THAT_THEY_ROLLED:
        raise PermissionDenied("Only the GM can see this roll’s result.")
    return roll
