"""Who rolls, and who sees it where the command does not say."""

from collections.abc import Iterable
from uuid import UUID

from bridges.commands.typed.menus import Item, Menu
from campaigns.access.characters import known_characters
from rolls.access.rosters import ListedCharacter, Roster
from rolls.access.visibility import onlooker


def own_characters(roster: Roster) -> Menu[ListedCharacter]:
    what = "character" if roster.viewer.is_gm else "character of yours"
    return Menu(what, _items(roster, roster.own_characters))


def all_characters(roster: Roster) -> Menu[ListedCharacter]:
    """Those in the fight come first."""
    in_the_fight = set(roster.lineup.order)
    characters = sorted(roster.characters, key=lambda each: each.id not in in_the_fight)
    return Menu("character", _items(roster, characters))


def usual_character(roster: Roster) -> ListedCharacter | None:
    """Someone's only character, or the one of theirs whose turn it is. NPCs are a GM's."""
    viewer = roster.viewer
    played = [each for each in roster.own_characters if each.player_id == viewer.id]
    if len(played) == 1 and not viewer.is_gm:
        return played[0]
    theirs = (each for each in roster.own_characters if each.is_npc or each in played)
    acting = next((each for each in theirs if each.id == roster.lineup.turn), None)
    return acting or (played[0] if len(played) == 1 else None)


def any_is_secret(roster: Roster, ids: Iterable[UUID | None]) -> bool:
    """Whether a GM's open roll would show an NPC whom players have not met, or a hidden turn."""
    named = {each for each in ids if each}
    if not (named and roster.viewer.is_gm):
        return False
    if roster.lineup.turn_is_hidden and roster.lineup.turn in named:
        return True
    known = known_characters(onlooker(roster.viewer.campaign))
    return known.filter(id__in=named).count() < len(named)


def _items(roster: Roster, characters: Iterable[ListedCharacter]) -> list[Item[ListedCharacter]]:
    return [Item(each, roster.names[each.id], str(each.id), (each.name,)) for each in characters]
