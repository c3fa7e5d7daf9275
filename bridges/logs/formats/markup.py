"""One message's HTML as a small tree, in bounded time and memory."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import cast

DEEPEST = 100
MOST_ELEMENTS = 50_000


class MarkupError(ValueError):
    """Its text can be an `Unreadable`'s `why`."""


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    attributes: Mapping[str, str]
    classes: list[str]
    children: "list[Element | str]" = field(default_factory=list)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    def elements(self) -> "list[Element]":
        return [child for child in self.children if isinstance(child, Element)]

    def descendants(self) -> "Iterator[Element]":
        """In the order of the page."""
        waiting = self.children[::-1]
        while waiting:
            if isinstance(child := waiting.pop(), Element):
                yield child
                waiting += child.children[::-1]

    def words(self) -> str:
        """All the text in it as it stands, hidden or not."""
        return "".join([each if isinstance(each, str) else each.words() for each in self.children])

    def find(self, class_name: str) -> "Element | None":
        return next((each for each in self.descendants() if class_name in each.classes), None)


def parse_html(html: str) -> Element:
    """An element that holds all of `html`. Raises `MarkupError` past the limits."""
    from lxml import etree  # Late, to keep it out of workers that import nothing.

    # A parser costs more to make than to run, and its builder has state.
    if not hasattr(_thread, "parser"):
        _thread.parser = etree.HTMLParser(target=_Builder(), encoding="utf-8", huge_tree=True)
    source = b"<body>" + html.encode(errors="replace")
    return cast(Element, etree.fromstring(source, _thread.parser))


_thread = threading.local()


class _Builder:
    """lxml's own tree takes quadratic time over a tag's attributes, and drops what is too deep."""

    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._open = [Element("div", {}, [])]
        self._count = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._count += 1
        if len(self._open) > DEEPEST:
            raise MarkupError(f"Its HTML is nested more than {DEEPEST} deep.")
        if self._count > MOST_ELEMENTS:
            raise MarkupError(f"Its HTML has more than {MOST_ELEMENTS:,} elements.")
        if tag not in ("html", "body"):
            # Without attributes lxml passes a mapping of its own, which is slow to ask.
            attributes = attributes or {}
            element = Element(tag, attributes, attributes.get("class", "").split(), [])
            self._open[-1].children.append(element)
            self._open.append(element)

    def end(self, tag: str) -> None:
        if len(self._open) > 1 and tag not in ("html", "body"):
            self._open.pop()

    def data(self, text: str) -> None:
        self._open[-1].children.append(text)

    def close(self) -> Element:
        """lxml calls this after an error too."""
        root = self._open[0]
        self._begin()
        return root
