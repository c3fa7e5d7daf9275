"""What a text shows each reader in their own way, such as a link to a page or a picture.

Its HTML is the same for all of them, with a slot in each such place. A higher app says what makes
a slot, and fills it.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from html import unescape
from types import ModuleType
from typing import NamedTuple, TypeVar
from urllib.parse import quote, unquote
from uuid import UUID

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from accounts.registries import Registry
from campaigns.models import Member

Holder = TypeVar("Holder", bound=UUID | None)

# Markdown has no way to write `<data>`, and the cleaner escapes the quotes within an attribute.
# So nobody can forge a slot.
EMPTY_SLOT = re.compile(r'<data value="([^"]*+)">([^<]*+)</data>')


class Slot(NamedTuple):
    words: str  # What stands for it in plain text.
    values: tuple[str, ...]


# Takes the id of whatever holds the text, and gives HTML.
Filler = Callable[[UUID | None, Slot], SafeString]


class SlotKind(ABC):
    opening: str  # A text without it has no such slot. It starts with `[` or `!`.
    pattern: re.Pattern[str]  # Tried at each opening, outside code and the words of a link.
    module: ModuleType  # The one that reads it. Kept HTML is made afresh when that changes.

    @abstractmethod
    def read(self, found: re.Match[str]) -> Slot | None:
        """None leaves it as text. It knows neither the campaign nor the reader."""

    @abstractmethod
    def filler(self, viewer: Member, slots: Mapping[UUID | None, Collection[Slot]]) -> Filler:
        """Load what these slots need, all at once. A text that is not stored has None for an id."""


SLOT_KINDS = Registry[SlotKind]()


def empty_slot(kind: str, slot: Slot) -> SafeString:
    value = "/".join(quote(part, safe="") for part in (kind, *slot.values))
    return format_html('<data value="{}">{}</data>', value, slot.words)


def filled(viewer: Member, html: Mapping[Holder, str]) -> dict[Holder, SafeString]:
    """Each text's HTML for this reader, by the id of what holds it. No slot, no query."""
    wanted: dict[str, dict[UUID | None, set[Slot]]] = defaultdict(lambda: defaultdict(set))
    for holder, each in html.items():
        for kind, slot in map(_slot_at, EMPTY_SLOT.finditer(each)):
            wanted[kind][holder].add(slot)
    fillers = {kind: SLOT_KINDS[kind].filler(viewer, slots) for kind, slots in wanted.items()}

    def whole(holder: Holder) -> SafeString:
        def filling(found: re.Match[str]) -> str:
            kind, slot = _slot_at(found)
            return fillers[kind](holder, slot)

        return mark_safe(EMPTY_SLOT.sub(filling, html[holder]))

    return {holder: whole(holder) for holder in html}


def _slot_at(found: re.Match[str]) -> tuple[str, Slot]:
    kind, *values = map(unquote, found[1].split("/"))
    return kind, Slot(unescape(found[2]), tuple(values))
