"""How higher apps hold on to characters and counters, which a GM may want to change or remove."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from accounts.registries import Registry
from campaigns.models import Campaign, Character


@dataclass(frozen=True)
class CharacterTie:
    """How a higher app's rows point at characters. An obstacle is a sentence for the GM."""

    obstacle_to_turning: Callable[[Character], str | None]
    obstacle_to_deleting: Callable[[Character], str | None]
    release: Callable[[Character], None]  # Stop pointing at one who is about to be deleted.
    # Give the second, a new NPC or an extra, what the first has in these rows.
    copy: Callable[[Character, Character], None] = lambda original, extra: None
    # Whether a row that every member sees gives this character's name.
    names_openly: Callable[[Character], bool] = lambda character: False


CHARACTER_TIES = Registry[CharacterTie]()
# Each gives the keys of the counters that its rows point at, even if those have been removed.
COUNTER_TIES = Registry[Callable[[Campaign], Iterable[str]]]()
# Each says whether an NPC stands before the players, who are then told when its word changes.
NPC_STAGES = Registry[Callable[[Character], bool]]()


def obstacle_to_turning(character: Character, *, into_npc: bool) -> str | None:
    if character.is_npc == into_npc:
        return f"{character} is already {'an NPC' if into_npc else 'a player’s character'}."
    obstacles = (tie.obstacle_to_turning(character) for tie in CHARACTER_TIES.values())
    return next(filter(None, obstacles), None)


def obstacle_to_deleting(character: Character) -> str | None:
    obstacles = (tie.obstacle_to_deleting(character) for tie in CHARACTER_TIES.values())
    return next(filter(None, obstacles), None)


def is_on_stage(npc: Character) -> bool:
    return any(shows(npc) for shows in NPC_STAGES.values())


def tied_counter_keys(campaign: Campaign) -> set[str]:
    return {key for keys_of in COUNTER_TIES.values() for key in keys_of(campaign)}
