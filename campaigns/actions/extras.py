"""Extras: NPCs who exist for one fight. The caller holds the lock and has checked for a GM."""

from datetime import timedelta

from campaigns.actions.characters import characters_erase, npc_like
from campaigns.actions.checks import clean_name
from campaigns.actions.counters import health_set
from campaigns.actions.sheets import SheetEdit, character_announce, sheet_edit
from campaigns.models import Character, Member, Portrait
from campaigns.sheets.ties import CHARACTER_TIES, obstacle_to_deleting


def extra_make(
    actor: Member,
    name: str,
    like: Character | None = None,
    *,
    introduced: bool = False,
    health: int | None = None,
) -> Character:
    """An unhurt copy of an NPC, or a bare name. `health` is a maximum in place of the NPC's."""
    campaign, name = actor.campaign, clean_name(name)
    # Namesakes are told apart by their age, so those of one write are a microsecond apart.
    earlier = campaign.characters.filter(created_at__gte=campaign.clock).count()
    born = campaign.clock + timedelta(microseconds=earlier)
    if like:
        counters = like.counters | _refilled(actor, like)
        extra = npc_like(campaign, like, name, is_extra=True, counters=counters, created_at=born)
    else:
        extra = Character(campaign=campaign, is_npc=True, is_extra=True, created_at=born)
        sheet_edit(extra, SheetEdit(name))
        extra.save()
    if health is not None:
        health_set(actor, extra, health)
    character_announce(extra, public=False)
    extra_show(extra, shown=introduced)
    return extra


def extra_show(extra: Character, *, shown: bool) -> None:
    """Players know of an extra, and can choose it, while they see it in the fight."""
    if extra.is_extra and extra.introduced != shown:
        extra.introduced = shown
        extra.save(update_fields=["introduced"])
        character_announce(extra, public=True)


def extra_dismiss(actor: Member, *characters: Character) -> None:
    """Delete each extra, or retire one that the record points at. Anyone else stays as they are."""
    unrecorded = []
    for extra in (each for each in characters if each.is_extra):
        extra.campaign = actor.campaign
        if obstacle_to_deleting(extra):
            _retire(actor, extra)
        else:
            unrecorded.append(extra)
    characters_erase(unrecorded)


def _retire(actor: Member, character: Character) -> None:
    character_announce(character, public=character.is_known)
    Portrait.objects.filter(character=character).delete()
    character.attitudes.all().delete()
    # That it was kept and not deleted would tell players of a secret roll.
    is_named = any(tie.names_openly(character) for tie in CHARACTER_TIES.values())
    character.introduced = character.introduced and is_named
    character.retired_at, character.portrait_at = actor.campaign.clock, None
    character.save(update_fields=["introduced", "retired_at", "portrait_at"])


def _refilled(actor: Member, npc: Character) -> dict[str, int]:
    """Only health: a counter such as Stress is at its worst when it is full."""
    health = actor.campaign.health
    return {health.key: health.full(npc)} if health else {}
