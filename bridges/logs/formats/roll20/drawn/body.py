"""What one `div.message` says and rolls."""

from typing import NamedTuple

from bridges.logs.formats.markup import Element
from bridges.logs.formats.plain_text import CELL_DIVIDER, text_of
from bridges.logs.formats.roll20.drawn.dice import inline_roll, typed_roll
from bridges.logs.formats.roll20.wording import (
    ONLY_A_PICTURE,
    Field,
    InlineRoll,
    Wording,
    place_of,
)
from scenes.posts.told import ToldRoll

TRIMMINGS = {"avatar", "by", "clear", "flyout", "spacer", "tstamp"}
TEMPLATE_CLASS = "sheet-rolltemplate-"
# Each sheet draws its templates in its own way. These are where the common ones put the name.
NAME_TAGS = {"caption", "h1", "h2", "h3"}
NAME_CLASSES = {"sheet-header", "sheet-label", "sheet-name", "sheet-title"}
TO_GM = "(To GM)"


class Body(NamedTuple):
    by: str | None  # A continuation has none.
    text: str
    rolls: tuple[ToldRoll, ...]
    is_private: bool


def body_of(message: Element) -> Body:
    by = None
    said = Element("div", {}, [])
    for child in message.children:
        if isinstance(child, str) or TRIMMINGS.isdisjoint(child.classes):
            said.children.append(child)
        elif "by" in child.classes:
            by = child.words()
    reader = _Reader()
    parts = said.elements()
    if heading := next((part for part in parts if "formula" in part.classes), None):
        typed = reader.talk(heading)
        formula = typed.removeprefix(TO_GM).lstrip().removeprefix("rolling")
        roll, text = typed_roll(formula, said)
        return Body(by, text, (roll, *reader.wording.rolls), typed.startswith(TO_GM))
    is_template = any(TEMPLATE_CLASS in part.get("class") for part in parts)
    text = reader.template(said) if is_template else reader.talk(said)
    if not text and not reader.wording.rolls and _has_picture(said):
        text = ONLY_A_PICTURE
    return Body(by, text, tuple(reader.wording.rolls), reader.has_secret)


def _has_picture(element: Element) -> bool:
    return any(each.tag == "img" for each in element.descendants())


class _Reader:
    """Puts the marks of `msgdata` back in place of inline rolls, so both shapes read alike."""

    def __init__(self) -> None:
        self._inline_rolls: dict[int, InlineRoll] = {}
        self._name = ""
        self.wording = Wording(self._inline_rolls)
        self.has_secret = False

    def talk(self, element: Element) -> str:
        return self.wording.filled(self._inside(element))

    def template(self, element: Element) -> str:
        text, has_secret = text_of(element, self._roll_place_or_name, with_secrets=True)
        self.has_secret |= has_secret
        return self.wording.template(self._name, map(_field, text.split("\n")))

    def _roll_place(self, element: Element) -> str | None:
        if "inlinerollresult" not in element.classes:
            return None
        number = len(self._inline_rolls)
        self._inline_rolls[number] = inline_roll(element)
        return place_of(number)

    def _roll_place_or_name(self, element: Element) -> str | None:
        if "sheet-save" in element.classes:  # D&D's saving throw, whose label is not the name.
            return self._inside(element).replace("\n", " ") + "\n"
        is_name = element.tag in NAME_TAGS or not NAME_CLASSES.isdisjoint(element.classes)
        if is_name and not self._name:
            self._name, _, rest = self._inside(element).partition("\n")
            return rest and f"{rest}\n"
        return self._roll_place(element)

    def _inside(self, element: Element) -> str:
        text, has_secret = text_of(element, self._roll_place, with_secrets=True)
        self.has_secret |= has_secret
        return text


def _field(line: str) -> Field:
    name, divider, text = line.partition(CELL_DIVIDER)
    return Field(name, text) if divider and CELL_DIVIDER not in text else Field("", line)
