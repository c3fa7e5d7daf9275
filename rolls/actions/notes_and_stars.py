"""Notes and stars. Each is as visible as the roll's result, and no more."""

from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_text
from campaigns.actions.locking import ALL_MEMBERS, PLAYERS_AND_GMS, locked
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
        # A double click sends the same note twice.
        if [(note.author_id, note.text) for note in roll.note_list[-1:]] != [(actor.id, text)]:
            if len(roll.note_list) >= limits.ROLL_NOTES:
                raise ValidationError({"text": f"A roll has at most {limits.ROLL_NOTES} notes."})
            note = roll.notes.create(author=actor, text=text, created_at=actor.campaign.clock)
            roll.note_list.append(note)
            index(roll)
            roll.save(update_fields=["search_open", "search_secret"])
            result_event(roll).save()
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


def _roll_with_result(actor: Member, roll_id: UUID) -> Roll:
    roll = get_roll(actor, roll_id)
    if level_of(actor, roll.audience, roll.players) is Level.THAT_THEY_ROLLED:
        raise PermissionDenied("Only the GM can see this roll’s result.")
    return roll
