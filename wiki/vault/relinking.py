"""A note's links and pictures, turned from the vault's files to what those become here."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from wiki.links.syntax import BAR, Address, key_of, read_link, written
from wiki.vault.drafts import Draft
from wiki.vault.finding import Finder, without_ending
from wiki.vault.markup import LINK_OR_PICTURE, bracketed, is_in_table, with_address
from wiki.vault.prose import replaced_in_prose
from wiki.vault.unpacking import PICTURE_ENDINGS, Packed

ELSEWHERE = re.compile(r"[a-z][a-z\d+.-]*:|//|/c/|#", re.IGNORECASE)
DRAWINGS = (*PICTURE_ENDINGS, ".svg", ".bmp")
LEFT_OUT = "(picture left out)"
ATTACHMENTS = (*DRAWINGS, ".pdf", ".mp3", ".ogg", ".wav", ".mp4", ".canvas")
SIZE = re.compile(r"\s*\d+(x\d+)?\s*")


@dataclass(frozen=True)
class Typed:
    """A link as the note has it."""

    found: re.Match[str]
    target: str
    heading: str
    words: str


@dataclass(frozen=True)
class Relinker:
    finder: Finder
    addresses: Mapping[Packed, Address]  # Of the notes.
    picture_url: Callable[[Packed], str | None]  # None for one that is left out.

    def text_of(self, draft: Draft) -> str:
        return replaced_in_prose(LINK_OR_PICTURE, lambda found: self._of(draft, found), draft.text)

    def _of(self, draft: Draft, found: re.Match[str]) -> str:
        if not (typed := _typed(found, is_own=bool(draft.origin))):
            return found[0]
        is_markdown = not found["bracketed"]
        file = self.finder.find(typed.target, draft.file, is_relative=is_markdown)
        name = posixpath.basename(typed.target)
        if file and file in self.addresses:
            return _link(typed, self.addresses[file])
        if file and file.is_picture and (url := self.picture_url(file)):
            return _picture(typed, url, name)
        if file and found["embed"] and file.path.lower().endswith(DRAWINGS):
            return _caption(typed.words) or LEFT_OUT  # Obsidian hid its name, which may spoil.
        if (file and not file.is_note) or (name.lower().endswith(ATTACHMENTS) and not draft.origin):
            return _caption(typed.words) or name  # As a link it would offer to create a page.
        if draft.origin or (is_markdown and not file and name == without_ending(name)):
            return found[0]
        return _link(typed, Address(without_ending(name))) if name else found[0]


def _typed(found: re.Match[str], *, is_own: bool) -> Typed | None:
    """None for one that leads out of the vault, or within its own note."""
    if found["bracketed"]:
        inside = found["bracketed"][2:-2]
        address, words, *_ = *BAR.split(inside, maxsplit=1), ""
        if is_own and (slot := read_link(inside)):  # In `[[Room #3]]` there is no heading.
            target, _, heading = slot.values
            return Typed(found, target, heading, words) if target else None
        target, *headings = address.split("#")
    else:
        address, words = found["address"].strip("<>"), found["words"]
        if ELSEWHERE.match(address):
            return None
        target, *headings = (unquote(part).replace("\0", "") for part in address.split("#"))
    # Of `#chapter#section` the last is meant, and nothing here has a block's `^id`.
    heading = headings[-1] if headings and not headings[-1].startswith("^") else ""
    return Typed(found, target.strip(), heading.strip(), words) if target.strip() else None


def _link(typed: Typed, address: Address) -> str:
    """It stays as it was typed if that leads to the same place. An embedded note is linked."""
    found, shown = typed.found, without_ending(posixpath.basename(typed.target))
    is_same_name = key_of(typed.target) == address.key
    if found["bracketed"] and is_same_name and not address.mark:
        slot = read_link(found["bracketed"][2:-2])
        if slot and slot.values == (typed.target, "", typed.heading):
            return found["bracketed"]
    target = written(address.spelling, address.mark)[2:-2]
    words = typed.words or ("" if shown == address.spelling else written(shown)[2:-2])
    words = "" if words == written(address.spelling)[2:-2] and not typed.heading else words
    heading = written(typed.heading)[2:-2]
    return bracketed(target, heading, words, in_table=is_in_table(found))


def _picture(typed: Typed, url: str, name: str) -> str:
    found, caption = typed.found, _caption(typed.words)
    if not found["bracketed"] and caption == typed.words:
        return with_address(found, url)
    return f"![{caption}]({url})" if found["embed"] else f"[{caption or name}]({url})"


def _caption(words: str) -> str:
    """Without the `|300` that sets a picture's width."""
    *before, last = BAR.split(words)
    return " ".join(before) if SIZE.fullmatch(last) else words
