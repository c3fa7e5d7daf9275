"""What a viewer may see of a character's counters. Nothing here makes a query."""

from dataclasses import dataclass

from campaigns.models import Campaign, Member
from campaigns.sheets.counters import DOWN, Counted, Counter


@dataclass(frozen=True)
class Gauge:
    """One counter of one character: its numbers, or only a word. `{% gauge %}` draws it."""

    key: str
    name: str
    value: int | None
    maximum: int | None = None
    word: str = ""  # Only for the counter that is health.

    @property
    def is_down(self) -> bool:
        return self.word == DOWN


def is_down(campaign: Campaign, character: Counted) -> bool:
    """The truth, for actions. What a viewer is told is `health_of(…).is_down`."""
    return campaign.health is not None and campaign.health.word(character) == DOWN


def health_of(viewer: Member, character: Counted) -> Gauge | None:
    """None if it was never filled in, or is not for this viewer, who cannot tell which."""
    health = viewer.campaign.health
    if health is None:
        return None
    if _reads_sheet(viewer, character):
        return _gauge(health, character) if health.is_filled_in(character) else None
    word = word_told(viewer.campaign, character)
    return Gauge(health.key, health.name, None, word=word) if word else None


def gauges_of(viewer: Member, character: Counted) -> tuple[Gauge, ...]:
    """Every counter on a sheet that the viewer may read."""
    if not _reads_sheet(viewer, character):
        return ()
    return tuple(_gauge(each, character) for each in viewer.campaign.counters_by_key.values())


def word_told(campaign: Campaign, npc: Counted) -> str:
    """All that players get of the counters of an NPC who stands before them."""
    health = campaign.health
    return health.word(npc) if health and health.tells_word else ""


def _reads_sheet(viewer: Member, character: Counted) -> bool:
    return viewer.is_gm or not character.is_npc


def _gauge(counter: Counter, character: Counted) -> Gauge:
    word = counter.word(character) if counter.is_health else ""
    maximum = character.maximums.get(counter.key)
    return Gauge(counter.key, counter.name, counter.value(character), maximum, word)
