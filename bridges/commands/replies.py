"""What a command answers, and how Discord wants that written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice
from typing import Any

from bridges.discord.cards import Card, size_of, start_of

Json = dict[str, Any]

MOST_BUTTONS, BUTTONS_IN_A_ROW, MOST_SUGGESTIONS = 25, 5, 25
LONGEST_CONTENT, LONGEST_LABEL, LONGEST_SUGGESTION = 2000, 80, 100
EPHEMERAL = 64


class Callback(IntEnum):
    PONG = 1
    MESSAGE = 4
    DEFERRAL = 5
    SUGGESTIONS = 8


PONG: Json = {"type": Callback.PONG}
DEFERRAL: Json = {"type": Callback.DEFERRAL, "data": {"flags": EPHEMERAL}}


@dataclass(frozen=True)
class Button:
    """It has a `url` to open, or a `custom_id` such as `waiting:…` for that command's `press`."""

    label: str
    custom_id: str = ""
    url: str = ""

    def as_json(self) -> Json:
        button = {"type": 2, "label": _cut(self.label, LONGEST_LABEL)}
        if self.url:
            return button | {"style": 5, "url": self.url}
        return button | {"style": 1, "custom_id": self.custom_id}


@dataclass(frozen=True)
class Reply:
    """A message, which only whoever asked sees unless it says otherwise.

    `content` is Discord's Markdown, so people's words go through `cards.escaped`.
    """

    content: str = ""
    cards: Sequence[Card] = ()
    buttons: Sequence[Button] = ()
    private: bool = True

    @property
    def message(self) -> Json:
        buttons = [button.as_json() for button in self.buttons]
        starts = range(0, len(buttons), BUTTONS_IN_A_ROW)
        return {
            "content": _cut(self.content, LONGEST_CONTENT),
            "embeds": [card.embed for card in self.cards],
            "components": [
                {"type": 1, "components": buttons[at : at + BUTTONS_IN_A_ROW]} for at in starts
            ],
            "allowed_mentions": {"parse": []},
            "flags": EPHEMERAL if self.private else 0,
        }

    def as_json(self) -> Json:
        return {"type": Callback.MESSAGE, "data": self.message}


@dataclass(frozen=True)
class Suggestion:
    """Discord shows `name` as plain text, and sends `value` if it is chosen."""

    name: str
    value: str


def suggestions_json(suggestions: Iterable[Suggestion]) -> Json:
    """The first that fit. A value that was cut would mean something else, so it is left out."""
    fitting = (each for each in suggestions if 0 < size_of(each.value) <= LONGEST_SUGGESTION)
    choices = [
        {"name": _cut(each.name, LONGEST_SUGGESTION), "value": each.value}
        for each in islice(fitting, MOST_SUGGESTIONS)
    ]
    return {"type": Callback.SUGGESTIONS, "data": {"choices": choices}}


def is_public(answer: Json) -> bool:
    return answer["type"] == Callback.MESSAGE and not answer["data"]["flags"] & EPHEMERAL


def _cut(text: str, longest: int) -> str:
    return text if size_of(text) <= longest else f"{start_of(text, longest - 1)}…"
