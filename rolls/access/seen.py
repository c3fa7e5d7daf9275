"""A roll as one viewer may see it. What is hidden from them is not in here at all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from uuid import UUID

from django.urls import reverse

from campaigns.systems.values import Die, Outcome, Setup, Term
from rolls.access.levels import Level
from rolls.access.offers import NO_OFFERS, Offers

SOMEONE = "Someone"


@dataclass(frozen=True)
class SeenSide:
    position: int
    name: str
    character_id: UUID | None = None
    player_id: UUID | None = None
    tested: str = ""
    # The rest is empty when the side is hidden.
    terms: tuple[Term, ...] = ()
    dice: tuple[int, ...] = ()
    shown_dice: tuple[Die, ...] = ()
    typed: bool | None = None
    carried: bool = False
    luck: Mapping[str, int] = field(default_factory=dict)
    numbers: Mapping[str, int | None] = field(default_factory=dict)
    working: str = ""


@dataclass(frozen=True)
class SeenNote:
    author: str
    created_at: datetime
    text: str


@dataclass(frozen=True)
class SeenRoll:
    id: UUID
    campaign_id: UUID
    session_id: UUID | None
    created_at: datetime
    level: Level
    audience: str
    author: str
    label: str
    trick: str
    scene: str
    voided: bool
    imported: bool
    sides: tuple[SeenSide, ...]

    # From `Level.OUTCOME` up.
    outcome: Outcome | None = None
    text: str = ""
    against: str = ""
    revision: int = 0
    ruled: bool = False
    is_reroll: bool = False
    notes: tuple[SeenNote, ...] = ()
    stars: int = 0
    starred: bool = False

    # At `Level.ALL`.
    setup: Setup = field(default_factory=dict)
    difficulty: str = ""
    margin: int | None = None
    verdict: str = ""
    amount: int | None = None
    amount_label: str = ""

    # For GMs.
    effects: tuple[str, ...] = ()

    offers: Offers = NO_OFFERS

    @property
    def opposed(self) -> bool:
        return len(self.sides) > 1

    @property
    def who(self) -> str:
        return " vs ".join(side.name for side in self.sides)

    @property
    def title(self) -> str:
        """What it was for."""
        tested = " vs ".join(dict.fromkeys(side.tested for side in self.sides if side.tested))
        return self.label or self.trick or tested or ("Opposed roll" if self.opposed else "Roll")

    @property
    def url(self) -> str:
        return _roll_url_in(self.campaign_id).format(self.id)


@dataclass(frozen=True)
class Change:
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class SeenAmendment:
    number: int
    kind: str
    label: str
    author: str
    created_at: datetime
    reason: str
    outcome_before: Outcome | None
    outcome_after: Outcome | None
    changes: tuple[Change, ...]


@lru_cache
def _roll_url_in(campaign_id: UUID) -> str:
    """With `{}` for the roll's id, which spares a page 50 reversals."""
    blank = UUID(int=0)
    return reverse("roll", args=[campaign_id, blank]).replace(str(blank), "{}")
