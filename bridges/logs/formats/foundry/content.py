"""A message's `content` or `flavor`: HTML with inline rolls, links and a system's cards in it."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from bridges.logs.formats.foundry.dice import told_roll
from bridges.logs.formats.markup import Element, parse_html
from bridges.logs.formats.plain_text import SECRET_CLASS, PlainText, text_of
from scenes.posts.told import ToldRoll

# A tooltip and a tray are folded away. D&D has a DC twice, and may show players only the other.
LEFT_OUT = {"dice-tooltip", "card-tray", "visible-dc"}
STACKS = {"name-stacked", "table-results"}  # A style sheet makes plain lines of their parts.
# `@UUID[Actor.x]{Ilse}` and `&Reference[prone]`, then a button such as `[[/r 1d6]]{Damage}`.
LINK = re.compile(r"[@&][A-Z]\w{1,20}\[((?:[^\[\]]|\[[^\[\]]{0,50}\]){1,200})\](?:\{([^{}]*)\})?")
BUTTON = re.compile(r"\[\[/\w+ ((?:[^\[\]]|\[[^\[\]]{0,50}\]){1,200})\]\](?:\{([^{}]*)\})?")
DOCUMENT_ID = re.compile(r"(?:^|\.)[A-Za-z0-9]{16}(?:$|[# ])")
A_LINK, A_PICTURE = "(a link)", "(a picture)"


class Content(NamedTuple):
    text: str
    rolls: tuple[ToldRoll, ...] = ()
    is_secret: bool = False


def read_content(html: str, totals: Collection[str], *, is_private: bool) -> Content:
    """`totals` are those of the message's own rolls, whose drawing is not repeated as text.

    A secret section makes the whole message secret, so that nothing which a GM wrote is lost.
    Pathfinder marks a DC or a name on most rolls with `data-visibility`: only that is left out.
    """
    if "<" not in html and "&" not in html:
        return Content(_with_links_named(" ".join(html.split())))
    root = parse_html(html)
    reader = _Reader(totals, with_secrets=is_private)
    text, has_secret = reader.read(root)
    if has_secret and not is_private and any(map(_is_secret_section, root.descendants())):
        return read_content(html, totals, is_private=True)._replace(is_secret=True)
    if not text and not totals:
        if has_secret and not is_private:
            return read_content(html, totals, is_private=True)._replace(is_secret=True)
        text = reader.read_wordless(root)
    return Content(_with_links_named(text), tuple(reader.rolls))


def _is_secret_section(element: Element) -> bool:
    return "revealed" not in element.classes and bool(SECRET_CLASS.search(element.get("class")))


class _Reader:
    def __init__(self, totals: Collection[str], *, with_secrets: bool) -> None:
        self.rolls: list[ToldRoll] = []
        self._totals, self._with_secrets = totals, with_secrets
        self._names_pictures = False

    def read(self, element: Element) -> PlainText:
        return text_of(element, self._stand_in, with_secrets=self._with_secrets)

    def read_wordless(self, root: Element) -> str:
        """Buttons and pictures are clutter on a card, unless they are all that it has."""
        for element in root.descendants():
            if element.tag == "button":
                element.tag = "div"
        self._names_pictures = True
        return self.read(root).text

    def _stand_in(self, element: Element) -> str | None:
        if element.tag == "img":
            return f" {element.get('alt') or A_PICTURE} " if self._names_pictures else ""
        classes = element.classes
        if not classes:
            return None
        if not LEFT_OUT.isdisjoint(classes):
            return ""
        if "inline-result" in classes:
            self._keep_roll(element.get("data-roll"))
        elif "card-footer" in classes:
            return self._badges(element)
        elif "dice-result" in classes and (total := element.find("dice-total")):
            return "" if text_of(total).text in self._totals else None
        elif not STACKS.isdisjoint(classes):
            for child in element.elements():
                child.tag = "div"
        return None

    def _keep_roll(self, encoded: str) -> None:
        with suppress(ValueError):  # Its total is still in the text.
            if roll := told_roll(unquote(encoded)):
                self.rolls.append(roll)

    def _badges(self, footer: Element) -> str:
        """A row of badges, as one line."""
        for child in footer.elements():
            child.tag = "div"
        lines = self.read(footer).text.split("\n")
        return " · ".join(filter(None, lines))


def _with_links_named(text: str) -> str:
    if "[" not in text:
        return text
    return BUTTON.sub(lambda button: button[2] or button[1], LINK.sub(_name_of, text))


def _name_of(link: re.Match[str]) -> str:
    """Without a label Foundry looks the name up. What follows a `|` can be a secret DC."""
    target = link[1].partition("|")[0]
    return link[2] or (A_LINK if DOCUMENT_ID.search(target) else target)
