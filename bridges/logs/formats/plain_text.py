"""Another tool's HTML as plain text, in the lines that a browser would have shown."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bridges.logs.formats.markup import Element, parse_html

# Gives the words that stand for an element and all that is in it, or None to have it read as usual.
StandIn = Callable[[Element], str | None]

UNSEEN = {
    *("audio", "button", "canvas", "head", "iframe", "noembed", "noframes", "noscript", "object"),
    *("script", "select", "style", "svg", "template", "textarea", "title", "video"),
}
BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4"),
    *("h5", "h6", "header", "hr", "legend", "li", "main", "nav", "ol", "p", "pre", "section"),
    *("summary", "table", "tr", "ul"),
}
HIDING_CLASSES = {"hidden", "sheet-hidden"}
HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
# As Foundry itself and its common systems mark what only a GM or an owner is shown.
SECRET_CLASS = re.compile(r"secret|gm[-_]?(only|notes?|info)|only[-_]?gm", re.IGNORECASE)
OPEN_VISIBILITIES = {"", "all"}
CELL_DIVIDER = " | "


class PlainText(NamedTuple):
    text: str
    has_secret: bool = False  # Whether the HTML had a part for GMs only, kept or not.


def plain_text(
    html: str, stand_in: StandIn | None = None, *, with_secrets: bool = False
) -> PlainText:
    """Raises `MarkupError`. `stand_in` is asked in order, and never about what is left out."""
    if "<" not in html and "&" not in html:
        return PlainText(" ".join(html.split()))
    return text_of(parse_html(html), stand_in, with_secrets=with_secrets)


def text_of(
    element: Element, stand_in: StandIn | None = None, *, with_secrets: bool = False
) -> PlainText:
    """The text of what is inside `element`."""
    writer = _Writer(stand_in, with_secrets)
    writer.write_inside(element)
    writer.end_line()
    return PlainText("\n".join(writer.lines).strip(), writer.has_secret)


def is_hidden(element: Element) -> bool:
    attributes = element.attributes
    return (
        "hidden" in attributes
        or not HIDING_CLASSES.isdisjoint(element.classes)
        or ("style" in attributes and HIDING_STYLE.search(attributes["style"]) is not None)
    )


def _is_secret(element: Element) -> bool:
    if element.get("data-visibility") not in OPEN_VISIBILITIES:
        return True
    if "revealed" in element.classes:  # A GM has shown this block to everyone.
        return False
    return SECRET_CLASS.search(element.get("class")) is not None


class _Writer:
    def __init__(self, stand_in: StandIn | None, with_secrets: bool) -> None:
        self.lines: list[str] = []
        self.has_secret = False
        self._stand_in = stand_in
        self._with_secrets = with_secrets
        self._line: list[str] = []
        self._marker = ""  # A bullet or a cell's divider, which waits for something to follow it.
        self._is_in_cell = False
        self._is_preformatted = False

    def write_inside(self, element: Element) -> None:
        items = 0
        for child in element.children:
            if isinstance(child, str):
                self._write_words(child)
            elif self._is_shown(child):
                items += child.tag == "li"
                self._write(child, f"{items}. " if element.tag == "ol" else "• ")

    def end_line(self) -> None:
        if self._line:
            self.lines.append(" ".join("".join(self._line).split()))
            self._line = []

    def _is_shown(self, element: Element) -> bool:
        if element.tag in UNSEEN:
            return False
        if not element.attributes:
            return True
        if _is_secret(element):
            self.has_secret = True
            return self._with_secrets
        return not is_hidden(element)

    def _write(self, element: Element, bullet: str) -> None:
        tag = element.tag
        if self._stand_in and (words := self._stand_in(element)) is not None:
            self._write_lines(words)
        elif tag == "br":
            self._break_line()
        elif tag == "img":
            self._write_words(f" {element.get('alt')} ")
        elif tag in ("td", "th"):
            self._write_cell(element)
        elif tag in BLOCKS:
            self._write_block(element, bullet if tag == "li" else "")
        else:
            self.write_inside(element)

    def _write_cell(self, cell: Element) -> None:
        if self._line:
            self._marker = CELL_DIVIDER
        was_in_cell, self._is_in_cell = self._is_in_cell, True
        self.write_inside(cell)
        self._is_in_cell = was_in_cell
        if self._marker == CELL_DIVIDER:
            self._marker = ""

    def _write_block(self, block: Element, bullet: str) -> None:
        # Editors wrap each cell's words in a paragraph, which must not break up the row.
        if self._is_in_cell and block.tag in ("p", "div"):
            self._write_words(" ")
            self.write_inside(block)
            self._write_words(" ")
            return
        self.end_line()
        if bullet or self._marker == CELL_DIVIDER:
            self._marker = bullet
        was_preformatted = self._is_preformatted
        self._is_preformatted |= block.tag == "pre"
        self.write_inside(block)
        self._is_preformatted = was_preformatted
        self.end_line()
        if bullet:
            self._marker = ""

    def _break_line(self) -> None:
        if self._line:
            self.end_line()
        elif self.lines and self.lines[-1]:
            self.lines.append("")
        if self._marker == CELL_DIVIDER:
            self._marker = ""

    def _write_words(self, words: str) -> None:
        if self._is_preformatted:
            self._write_lines(words)
        else:
            self._add(words)

    def _write_lines(self, words: str) -> None:
        first, *others = words.split("\n")
        self._add(first)
        for line in others:
            self._break_line()
            self._add(line)

    def _add(self, words: str) -> None:
        if words.strip():
            self._line += (self._marker, words)
            self._marker = ""
        elif self._line:
            self._line.append(words)
