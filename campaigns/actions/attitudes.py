from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.characters import NEUTRAL, get_character
from campaigns.actions.locking import GMS, locked
from campaigns.actions.sheets import character_announce
from campaigns.models import Attitude, Character, Member
from engine import two_d10


def attitude_set(*, actor: Member, npc_id: UUID, character_id: UUID, value: str) -> Attitude:
    with locked(actor, GMS) as actor:
        npc, character = get_character(actor, npc_id), get_character(actor, character_id)
        if not actor.campaign.rules.has_attitudes:
            raise ValidationError("This rule system has no attitudes.")
        if not npc.is_npc or character.is_npc:
            raise ValidationError("An attitude is that of an NPC to a player’s character.")
        if value not in list(two_d10.Attitude):
            raise ValidationError({"value": f"Choose one of: {', '.join(two_d10.Attitude)}."})
        return _store(npc, character, value=value, set_at=actor.campaign.clock)


def attitude_move(npc: Character, character: Character, steps: int) -> int:
    """Improve or drop an attitude, and return how far it went. The caller holds the lock."""
    stored = npc.attitudes.filter(character=character).first()
    before = two_d10.Attitude(stored.value if stored else NEUTRAL)
    after = before.moved(steps)
    _store(npc, character, value=after.value)
    # The better the attitude, the lower its shift of the DL.
    return before.shift - after.shift


def _store(npc: Character, character: Character, **fields: object) -> Attitude:
    character_announce(npc, public=False)  # It shifts the odds on a GM's form.
    return npc.attitudes.update_or_create(character=character, defaults=fields)[0]
