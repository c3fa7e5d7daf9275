import re
from collections.abc import Mapping, Sequence
from itertools import count
from uuid import UUID, uuid4

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import F, Q
from django.http import Http404
from django.utils.text import Truncator

from campaigns import limits
from campaigns.access.characters import (
    get_character,
    get_controlled_character,
    possible_players,
)
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.actions.notes import AFTER_WRITING
from campaigns.actions.notices import notices_review
from campaigns.actions.sheets import SheetEdit, character_announce, sheet_edit, sheet_save
from campaigns.actions.signatures import signatures_copy
from campaigns.models import Attitude, Campaign, Character, CharacterChange, Member, Note, Portrait
from campaigns.sheets.ties import CHARACTER_TIES, obstacle_to_deleting, obstacle_to_turning
from campaigns.systems.sheets import SKILL, SheetValues

COPIED_FIELDS = ("values", "habits", "counters", "maximums", "peaks", "gear", "portrait_at")


def character_create(
    *,
    actor: Member,
    name: str,
    is_npc: bool = False,
    player_id: UUID | None = None,
    introduced: bool = False,
    values: SheetValues | None = None,
    counters: Mapping[str, int | None] | None = None,
    gear: str = "",
    luck_max: int | None = None,
    maximums: Mapping[str, int | None] | None = None,
    new_id: UUID | None = None,
) -> Character:
    """A name is enough. A player's character is their own; a GM's may be anyone's, or nobody's."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if not actor.is_gm and (is_npc or player_id not in (None, actor.id)):
            raise PermissionDenied("Only a GM can make an NPC, or a character for someone else.")
        if new_id and (made := actor.campaign.characters.filter(id=new_id).first()):
            return made
        check_room_for_characters(actor.campaign, 1)
        edit = SheetEdit(name, values or {}, counters or {}, gear, luck_max, maximums or {})
        character = new_character(actor.campaign, edit, is_npc=is_npc)
        character.id = new_id or uuid4()
        character.player = _player(actor, character, player_id) if actor.is_gm else actor
        character.introduced = is_npc and introduced
        character.save()
        character_announce(character, public=character.is_known)
        return character


def character_update(
    *,
    actor: Member,
    character_id: UUID,
    name: str | None = None,
    values: SheetValues | None = None,
    counters: Mapping[str, int | None] | None = None,
    gear: str | None = None,
    luck_max: int | None = None,
    maximums: Mapping[str, int | None] | None = None,
) -> Character:
    """Change only what is given, down to one column of one trait. A value of None resets it."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        edit = SheetEdit(name, values or {}, counters or {}, gear, luck_max, maximums or {})
        sheet_save(actor, character, edit)
        return character


def character_retire(*, actor: Member, character_id: UUID, retired: bool = True) -> Character:
    """Take a character out of the pickers, or bring them back. Their rolls stay.

    Bringing an extra back, or keeping one in play, makes it an ordinary NPC.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        if not retired:
            _keep(character)
        character.retired_at = (character.retired_at or actor.campaign.clock) if retired else None
        character.save(update_fields=["retired_at"])
        notices_review(actor.campaign)
        character_announce(character, public=character.is_known)
        return character


def character_hand_over(*, actor: Member, character_id: UUID, player_id: UUID | None) -> Character:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        character.player = _player(actor, character, player_id)
        character.save(update_fields=["player"])
        notices_review(actor.campaign)
        character_announce(character, public=character.is_known)
        return character


def character_make_npc(*, actor: Member, character_id: UUID) -> Character:
    """Close a sheet to the players, who still know the name. Nothing on it is lost."""
    with locked(actor, GMS) as actor:
        character = get_character(actor, character_id)
        if obstacle := obstacle_to_turning(character, into_npc=True):
            raise ValidationError(obstacle)
        character.is_npc, character.introduced, character.player = True, True, None
        character.save(update_fields=["is_npc", "introduced", "player"])
        notices_review(actor.campaign)
        # Closing the background is a revision, as it is of a page. Players count none after it.
        character.notes.filter(for_gms=False).update(revision=F("revision") + 1)
        character_announce(character, public=True)
        return character


def character_make_pc(
    *, actor: Member, character_id: UUID, player_id: UUID | None = None
) -> Character:
    """Bring an NPC into the party, which opens the sheet as it now stands to every member."""
    with locked(actor, GMS) as actor:
        character = get_character(actor, character_id)
        if obstacle := obstacle_to_turning(character, into_npc=False):
            raise ValidationError(obstacle)
        _keep(character)
        character.is_npc, character.published_at = False, actor.campaign.clock
        character.player = _player(actor, character, player_id)
        character.save(update_fields=["is_npc", "published_at", "player"])
        notices_review(actor.campaign)
        character_announce(character, public=True)
        return character


def character_delete(*, actor: Member, character_id: UUID) -> Character:
    """Delete for good a character that no roll points at, with all that belongs to the sheet."""
    with locked(actor, GMS) as actor:
        character = get_character(actor, character_id)
        if obstacle := obstacle_to_deleting(character):
            raise ValidationError(obstacle)
        characters_erase([character])
        return character


def characters_erase(characters: Sequence[Character]) -> None:
    """The caller holds the lock, and has found no obstacle."""
    for character in characters:
        for tie in CHARACTER_TIES.values():
            tie.release(character)
        character_announce(character, public=character.is_known)
    Attitude.objects.filter(Q(npc__in=characters) | Q(character__in=characters)).delete()
    for model in Portrait, CharacterChange, Note:
        model.objects.filter(character__in=characters).delete()
    Character.objects.filter(id__in=[each.id for each in characters]).delete()


def character_reset_habit(*, actor: Member, character_id: UUID, skill: str) -> Character:
    """Roll a skill with what the GM's list gives for it again."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        if skill not in actor.campaign.traits.choices(SKILL):
            raise Http404
        if character.habits.pop(skill, None):
            character.save(update_fields=["habits"])
            character_announce(character, public=not character.is_npc)
        return character


def character_introduce(*, actor: Member, character_id: UUID) -> Character:
    """Let the players know an NPC's name."""
    with locked(actor, GMS) as actor:
        npc = _get_npc(actor, character_id)
        npc.introduced = True
        npc.save(update_fields=["introduced"])
        character_announce(npc, public=True)
        return npc


def character_copy(*, actor: Member, character_id: UUID) -> Character:
    """Another NPC like this one, with its portrait, notes and attitudes, and not yet introduced."""
    with locked(actor, GMS) as actor:
        campaign, original = actor.campaign, _get_npc(actor, character_id)
        check_room_for_characters(campaign, 1)
        npc = npc_like(campaign, original, _numbered(campaign, original.name))
        for note in (notes := list(original.notes.all())):
            note.id, note.character = uuid4(), npc
            note.save(force_insert=True)
        for follow in AFTER_WRITING.values():
            follow(actor, notes)
        character_announce(npc, public=False)
        return npc


def npc_like(campaign: Campaign, original: Character, name: str, **otherwise: object) -> Character:
    """Store an NPC with another's sheet, portrait and attitudes. The caller holds the lock."""
    copied = {field: getattr(original, field) for field in COPIED_FIELDS}
    fields = copied | {"created_at": campaign.clock} | otherwise
    npc = campaign.characters.create(name=name, is_npc=True, **fields)
    if original.portrait_at:
        Portrait.objects.create(character=npc, image=Portrait.objects.get(character=original).image)
    Attitude.objects.bulk_create(
        Attitude(npc=npc, character_id=each.character_id, value=each.value)
        for each in original.attitudes.all()
    )
    signatures_copy(original, npc)
    for tie in CHARACTER_TIES.values():
        tie.copy(original, npc)
    return npc


def new_character(campaign: Campaign, edit: SheetEdit, *, is_npc: bool) -> Character:
    """An unsaved character, with defaults for whatever the edit leaves out and full Luck."""
    character = Character(campaign=campaign, is_npc=is_npc, created_at=campaign.clock)
    sheet_edit(character, edit)
    character.luck = character.luck_max
    return character


def check_room_for_characters(campaign: Campaign, added: int) -> None:
    if campaign.characters.filter(is_extra=False).count() + added > limits.CHARACTERS:
        raise ValidationError(f"A campaign holds at most {limits.CHARACTERS:,} characters.")


def _keep(character: Character) -> None:
    """Make an extra one of the campaign's own."""
    if character.is_extra:
        check_room_for_characters(character.campaign, 1)
        character.is_extra = False
        character.save(update_fields=["is_extra"])


def _player(actor: Member, character: Character, player_id: UUID | None) -> Member | None:
    if player_id is None:
        return None
    if character.is_npc:
        raise ValidationError({"player": "An NPC has no player."})
    if player := possible_players(actor).filter(id=player_id).first():
        return player
    raise ValidationError({"player": "Choose a player or a GM of this campaign."})


def _get_npc(actor: Member, character_id: UUID) -> Character:
    character = get_character(actor, character_id)
    if not character.is_npc:
        raise ValidationError(f"{character} is not an NPC.")
    return character


def _numbered(campaign: Campaign, name: str) -> str:
    """`Guard 2` after `Guard`, and `Guard 3` after either."""
    stem = Truncator(re.sub(r" \d+$", "", name)).chars(limits.NAME_LENGTH - 5)
    taken = set(campaign.characters.filter(is_extra=False).values_list("name", flat=True))
    return next(f"{stem} {n}" for n in count(2) if f"{stem} {n}" not in taken)
