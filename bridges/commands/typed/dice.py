"""Free dice as a command names them: by their notation, or as a saved formula."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q

from bridges.commands.typed.characters import own_characters, usual_character
from bridges.commands.typed.menus import Item, Menu
from campaigns.markdown import ID
from engine import notation
from rolls.access.formulas import recent_formulas, visible_formulas
from rolls.access.rosters import Roster
from rolls.models import Formula

A_DIE = re.compile(r"\b\d*d(\d|%|f\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Dice:
    text: str
    character_id: UUID | None
    label: str = ""


class Thrower:
    """Whoever free dice are for. A GM's are their own, unless they name a character."""

    def __init__(self, roster: Roster, name: str) -> None:
        self.roster, self.viewer, self.is_named = roster, roster.viewer, bool(name)
        character = None
        if name:
            character = own_characters(roster).find(name)
        elif not self.viewer.is_gm:
            character = usual_character(roster)
        self.character_id = character.id if character else None

    def read(self, typed: str) -> Dice:
        """Mistyped notation is left for the action to explain."""
        if dice := self.saved(typed):
            return dice
        if not looks_like_dice(typed):
            problem = "That is neither dice, such as 2d6+3, nor a saved formula."
            if meant := self._formulas.closest(typed):
                raise ValidationError(f"{problem} Did you mean {meant}?")
            if typed[:1].isalpha() and self.viewer.campaign.rules.has_tests:
                raise ValidationError(f"{problem} For a skill, use /test.")
        return Dice(typed, self.character_id)

    def saved(self, typed: str) -> Dice | None:
        """Notation always means itself, whatever a formula is called."""
        if _parsed(typed) or not (formula := self._formulas.get(typed, in_full=True)):
            return None
        expression = _parsed(formula.dice)
        dice = Dice(formula.dice, formula.character_id)
        return dice if expression and expression.label else replace(dice, label=formula.name)

    def suggest(self, typed: str) -> Iterator[Item[Any]]:
        # Enter takes the first suggestion, which must not swap `2d6` for a saved `2d6+3`.
        if looks_like_dice(typed):
            yield Item(typed, typed)
            return
        yield from self._formulas.suggest(typed)
        if not typed:
            yield from (Item(t, t) for t in recent_formulas(self.viewer, self.character_id))

    @cached_property
    def _formulas(self) -> Menu[Formula]:
        """Where no character is named, a formula brings its own. A GM has too many for that."""
        formulas = visible_formulas(self.viewer)
        if self.is_named:
            formulas = formulas.filter(character=self.character_id)
        else:
            own = (
                each.id for each in self.roster.own_characters if each.player_id == self.viewer.id
            )
            formulas = formulas.filter(Q(character=None) | Q(character__in=list(own)))
        return Menu("formula", map(self._item, formulas))

    def _item(self, formula: Formula) -> Item[Formula]:
        label = formula.name
        if formula.character_id and formula.character_id != self.character_id:
            label += f" ({self.roster.names[formula.character_id]})"
        return Item(formula, label, str(formula.id), (formula.name,), formula.dice)


def looks_like_dice(typed: str) -> bool:
    """They may be mistyped, or half typed. A suggestion's id can hold `-d4`, and is no dice."""
    if re.search(ID, typed):
        return False
    return bool(A_DIE.search(typed) or _parsed(typed))


def _parsed(text: str) -> notation.Expression | None:
    with suppress(notation.DiceError):
        return notation.parse(text)
    return None
