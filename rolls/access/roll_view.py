"""A roll as one viewer may see it. What is hidden from them is not in here at all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.urls import reverse

from campaigns.models import Member
from campaigns.systems.picks import TEST
from campaigns.systems.prices import Deal
from campaigns.systems.values import Outcome, Setup
from rolls.access.effects import SeenEffect, see_effects
from rolls.access.offers import NO_OFFERS, Offers, offers_for
from rolls.access.side_view import SeenSide, level_for, see_side
from rolls.access.visibility import Level, knows_of_note, shows_name
from rolls.models import Roll, RollNote
from rolls.pipeline.amounts import WorkedAmount, worked_amount

RULED = "Ruled by the GM"
NOTES_ON_A_CARD = 5


@dataclass(frozen=True)
class SeenNote:
    author: str
    created_at: datetime
    text: str
    id: UUID | None = None
    author_id: UUID | None = None
    is_hidden: bool = False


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
    test: str = field(default="", kw_only=True)  # Its label, where the game has kinds of test.
    test_key: str = field(default="", kw_only=True)
    is_whispered: bool = field(default=False, kw_only=True)

    # From `Level.OUTCOME` up.
    outcome: Outcome | None = None
    text: str = ""
    against: str = ""
    target: str = field(default="", kw_only=True)
    target_id: UUID | None = field(default=None, kw_only=True)
    revision: int = 0
    ruled: bool = False
    is_reroll: bool = False
    # Of free dice that the viewer sees, whether or not they succeeded.
    total: int | None = field(default=None, kw_only=True)
    deal: Deal | None = field(default=None, kw_only=True)
    notes: tuple[SeenNote, ...] = ()
    stars: int = 0
    starred: bool = False

    # At `Level.ALL`.
    setup: Setup = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    difficulty: str = ""
    margin: int | None = None
    verdict: str = ""
    amount: int | None = None
    amount_label: str = ""
    worked_amount: WorkedAmount | None = field(default=None, kw_only=True)  # By a formula.

    # For GMs, apart from the few kinds of effect that are open.
    effects: tuple[str, ...] = ()
    applied: tuple[SeenEffect, ...] = field(default=(), kw_only=True)
    request_id: UUID | None = field(default=None, kw_only=True)

    offers: Offers = NO_OFFERS
    linked: bool = True  # Not on a shared screen, where a link would open its GM's view.
    replaces_id: UUID | None = None  # With `is_reroll`, and only if the viewer knows of that roll.
    hidden_notes: tuple[SeenNote, ...] = ()  # All of them for a GM, and for others their own.
    stored: bool = True  # A sample has no id, time or campaign to show.
    # How its rules word and draw things.
    difficulty_name: str = ""
    luck_name: str = ""
    hidden_dice: tuple[int, ...] = ()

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
        plainly = "Opposed roll" if self.opposed else "Roll"
        return self.label or self.trick or tested or self.test or plainly

    @property
    def conditions(self) -> str:
        """The difficulty, without the test's name where that is already the title."""
        if self.title != self.test:
            return self.difficulty
        return self.difficulty.removeprefix(self.test).removeprefix(" · ")

    @property
    def aimed_at(self) -> str:
        """The target, unless the card names it already."""
        is_opponent = self.opposed and any(s.character_id == self.target_id for s in self.sides)
        return "" if is_opponent or self.target == self.against else self.target

    @property
    def shows_amount(self) -> bool:
        """A rulebook's test has one on every roll, and a nameless 0 is only clutter."""
        return self.amount is not None and bool(self.amount or self.amount_label or not self.test)

    @property
    def latest_notes(self) -> tuple[SeenNote, ...]:
        return self.notes[-NOTES_ON_A_CARD:]

    @property
    def url(self) -> str:
        return _roll_url_in(self.campaign_id).format(self.id)


def see(roll: Roll, viewer: Member, *, with_offers: bool = True) -> SeenRoll | None:
    """Each level adds to the one below it, so a new field is hidden until it is added here."""
    level = level_for(viewer, roll)
    if level is Level.NOTHING:
        return None
    rules, sides = roll.rules, roll.side_list
    if level is Level.THAT_THEY_ROLLED:
        sides = [side for side in sides if shows_name(viewer, level, side)]
    facts: dict[str, Any] = {
        "id": roll.id,
        "campaign_id": roll.campaign_id,
        "session_id": roll.session_id,
        "created_at": roll.created_at,
        "level": level,
        "audience": roll.audience,
        "is_whispered": roll.is_whispered,
        "author": roll.author.name,
        "label": roll.label,
        "trick": roll.trick,
        "test": rules.tests.get(roll.options.get(TEST, ""), ""),
        "test_key": roll.options.get(TEST, ""),
        "scene": roll.scene,
        "voided": roll.voided,
        "imported": roll.imported,
        "sides": tuple(see_side(roll, side, level, viewer) for side in sides),
        "linked": viewer.user_id is not None,
        "offers": offers_for(viewer, roll, level) if with_offers else NO_OFFERS,
        "luck_name": rules.luck_name,
        # The campaign's, so that free dice look the same as a test's.
        "hidden_dice": tuple(viewer.campaign.rules.hidden_dice),
    }
    if level >= Level.OUTCOME:
        outcome = rules.outcomes.get(roll.outcome)
        is_reroll = roll.replaces is not None and level_for(viewer, roll.replaces) > Level.NOTHING
        notes = [_see_note(note) for note in roll.note_list if knows_of_note(viewer, note)]
        applied = see_effects(roll, viewer)
        facts |= {
            "outcome": outcome,
            "text": rules.story(roll.chart, roll.outcome) if outcome else rules.text_of(roll.setup),
            "against": roll.against_name if roll.against_known else "",
            "deal": roll.deal,
            "revision": roll.revision,
            "ruled": bool(roll.ruling),
            "is_reroll": is_reroll,
            "total": facts["sides"][0].numbers.get("total") if roll.is_free else None,
            "replaces_id": roll.replaces_id if is_reroll else None,
            "notes": tuple(note for note in notes if not note.is_hidden),
            "hidden_notes": tuple(note for note in notes if note.is_hidden),
            "applied": applied,
            "effects": tuple(effect.description for effect in applied),
            "stars": len(roll.star_list),
            "starred": any(star.member_id == viewer.id for star in roll.star_list),
        }
        if roll.target_known or viewer.is_gm:
            facts |= {"target": roll.target_name, "target_id": roll.target_id}
    if level is Level.ALL:
        facts |= {
            "against": roll.against_name,
            "setup": roll.setup,
            "options": rules.stated_options(roll.setup),
            "difficulty": rules.describe(roll.setup),
            "difficulty_name": rules.difficulty_name,
            "margin": roll.margin,
            "verdict": RULED if roll.ruling else roll.verdict,
            "amount": roll.counted_amount,
            "amount_label": roll.chart.get("amount", {}).get("label", ""),
            "worked_amount": worked_amount(roll),
        }
    if viewer.is_gm:
        facts["request_id"] = roll.request_id
    return SeenRoll(**facts)


def _see_note(note: RollNote) -> SeenNote:
    return SeenNote(
        note.author.name, note.created_at, note.text, note.id, note.author_id, bool(note.hidden_at)
    )


@lru_cache
def _roll_url_in(campaign_id: UUID) -> str:
    """With `{}` for the roll's id, which spares a page 50 reversals."""
    blank = UUID(int=0)
    return reverse("roll", args=[campaign_id, blank]).replace(str(blank), "{}")
