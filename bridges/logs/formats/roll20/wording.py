"""A message's words with its inline rolls put in, and a sheet's template as lines and rolls."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from campaigns.limits import LABEL_LENGTH
from scenes.posts.told import ToldRoll

PLACE = re.compile(r"\$\[\[(\d{1,6})(?:\.computed)?\]\]")
LARGEST_TOTAL = 2**53
ONLY_A_PICTURE = "(a picture)"


class InlineRoll(NamedTuple):
    roll: ToldRoll
    shown: str  # Its total, or the row that it drew from a table.


class Field(NamedTuple):
    name: str
    text: str


def place_of(number: int) -> str:
    """How Roll20 marks where an inline roll stands."""
    return f"$[[{number}]]"


class Wording:
    """Gathers the rolls that it meets. One that stands nowhere was shown to nobody."""

    def __init__(self, inline_rolls: Mapping[int, InlineRoll]) -> None:
        self.rolls: list[ToldRoll] = []
        self.inline_rolls = inline_rolls
        self._shown: dict[int, str] = {}

    def filled(self, text: str, label: str = "") -> str:
        if "$[[" not in text:
            return text
        return PLACE.sub(lambda place: self._show(int(place[1]), label), text)

    def template(self, name: str, fields: Iterable[Field]) -> str:
        """Its name labels its rolls, and a field that is only a roll gets no line."""
        name = self.filled(name)
        rolls_in_name = len(self.rolls)
        lines = []
        for field in fields:
            field_name = self.filled(field.name).removesuffix(":")
            rolls_before = len(self.rolls)
            label = ": ".join(filter(None, (name[:LABEL_LENGTH], field_name[:LABEL_LENGTH])))
            text = self.filled(field.text, label)
            if len(self.rolls) == rolls_before or not PLACE.fullmatch(field.text):
                lines.append(": ".join(filter(None, (field_name, text))))
        if len(self.rolls) == rolls_in_name or len(name) > LABEL_LENGTH:
            lines.insert(0, name)
        return "\n".join(lines).strip()

    def _show(self, number: int, label: str) -> str:
        if number not in self._shown:
            if not (inline := self.inline_rolls.get(number)):
                return "?"
            # Cut short, or a long row that is shown again and again could fill the memory.
            self._shown[number] = inline.shown[:LABEL_LENGTH]
            roll = inline.roll
            label = f"{label} ({roll.label})" if label and roll.label else label or roll.label
            self.rolls.append(ToldRoll(roll.formula, roll.total, roll.dice, label))
            return inline.shown
        return self._shown[number]
