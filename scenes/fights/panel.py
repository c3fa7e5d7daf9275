"""The fight on the table. A turn that passes redraws only its head, which is the same for most."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.forms import Media, Script
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.events.batches import Batch
from campaigns.models import Event, Member
from campaigns.models.characters import initial_of
from rolls.access.lineups import Lineup
from rolls.table.panels import Panel
from scenes.access.conditions import SeenCondition, SeenConditions
from scenes.access.fights import SeenEntry, SeenFight, see_fight, stored_fight
from scenes.conditions.panel import seen_in
from scenes.models.fights import FIGHTS_TOOL

TEMPLATE = "scenes/fights/panel.html"


@dataclass(frozen=True)
class Head:
    """The round, whose turn it is, and what this viewer can do about that."""

    address: str
    round: int
    entry_id: UUID | None
    name: str
    face: SafeString
    lineup: Lineup
    is_own: bool
    can_run: bool
    can_end: bool
    can_choose: bool
    is_all_down: bool

    def draw(self) -> SafeString:
        return render_to_string(f"{TEMPLATE}#head", {"head": self})


class Token(NamedTuple):
    entry: SeenEntry
    face: SafeString
    conditions: tuple[SeenCondition, ...]
    address: str  # Of the dialog that it opens: a GM's for the entry, a player's for conditions.


@dataclass(frozen=True)
class Board:
    id: UUID
    head: Head
    tokens: list[Token]


def head_of(viewer: Member, fight: SeenFight) -> Head:
    address, entry = _address(viewer), fight.current
    is_own = bool(entry and entry.player_id == viewer.id and viewer.can_play)
    can_end = bool(entry) and (is_own or viewer.can_run)
    return Head(
        address,
        fight.round,
        fight.turn,
        name=entry.name if entry else "",
        face=_face(address, entry) if entry else SafeString(),
        lineup=_lineup(fight),
        is_own=is_own,
        can_run=viewer.can_run,
        can_end=can_end,
        can_choose=can_end and not fight.has_initiative and len(fight.entries) > 2,
        is_all_down=bool(entry) and all(each.down for each in fight.entries),
    )


def board_in(batch: Batch, viewer: Member) -> Board | None:
    fight = fight_in(batch, viewer)
    return _board(viewer, fight, seen_in(batch, viewer)) if fight else None


def fight_in(batch: Batch, viewer: Member) -> SeenFight | None:
    """Read once for all the streams, or for all the parts of a page."""
    fight = batch.shared(stored_fight, lambda: stored_fight(batch.campaign))
    # What is seen of it depends only on being a GM or not.
    return fight and batch.shared((see_fight, viewer.is_gm), lambda: see_fight(viewer, fight))


class FightPanel(Panel):
    def redraw(self, batch: Batch, event: Event, viewer: Member) -> str:
        board = board_in(batch, viewer)
        return batch.once(
            event, (self, board), lambda: render_to_string(TEMPLATE, {"state": board})
        )


def lineup_in(batch: Batch, viewer: Member) -> Lineup | None:
    fight = fight_in(batch, viewer)
    return _lineup(fight) if fight else None


def _board(viewer: Member, fight: SeenFight, conditions: SeenConditions) -> Board:
    head = head_of(viewer, fight)

    def token(entry: SeenEntry) -> Token:
        address = ""
        if head.can_run:
            address = f"{head.address}entries/{entry.id}/"
        elif entry.player_id == viewer.id and viewer.can_play:
            address = reverse("conditions", args=[viewer.campaign_id])
            address += f"?character={entry.character_id}"
        theirs = conditions.by_character.get(entry.character_id, ())
        return Token(entry, _face(head.address, entry), theirs, address)

    return Board(fight.id, head, list(map(token, fight.entries)))


def _lineup(fight: SeenFight) -> Lineup:
    order, entry = tuple(each.character_id for each in fight.entries), fight.current
    down = frozenset(each.character_id for each in fight.entries if each.down)
    return Lineup(order, entry.character_id, entry.hidden, down) if entry else Lineup(order)


def _address(viewer: Member) -> str:
    """What the fight's routes start with. Reversing one for each of 100 entries would be slow."""
    return reverse("fight_next", args=[viewer.campaign_id]).removesuffix("next/")


def _face(address: str, entry: SeenEntry) -> SafeString:
    if entry.portrait_at:
        image = '<img class="fight-face" src="{}entries/{}/portrait/?v={}" alt="">'
        return format_html(image, address, entry.id, int(entry.portrait_at.timestamp()))
    letter = '<span class="fight-face" aria-hidden="true">{}</span>'
    return format_html(letter, initial_of(entry.name))


FIGHT_PANEL = FightPanel(
    TEMPLATE,
    board_in,
    Media(
        css={"all": ["css/fights.css", "css/fight_forms.css"]},
        js=[Script("js/fights.js", type="module")],  # type: ignore[list-item]
    ),
    tool=FIGHTS_TOOL,
    follows_party=True,
)
