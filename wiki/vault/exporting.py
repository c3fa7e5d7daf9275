"""What one viewer may read of the wiki, as a zip that is sent while it is being written."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Q

from campaigns.access.characters import readable_characters
from campaigns.access.members import get_viewer
from campaigns.access.notes import pages, readable_notes
from campaigns.models import Member, Note
from wiki.access.links import Leads
from wiki.access.pictures import visible_pictures
from wiki.links.syntax import BAR, Address, read_link, written
from wiki.pictures.addresses import PICTURE_PATH, pictures_in
from wiki.vault import front_matter
from wiki.vault.file_names import UniqueNames, safe_name
from wiki.vault.markup import LINK_OR_PICTURE, bracketed, is_in_table, with_address
from wiki.vault.prose import replaced_in_prose
from wiki.vault.secrets import callout, with_callouts

CONTENT_TYPE = "application/zip"
FOLDERS = {"page": "", "character": "Characters/", "session": "Sessions/"}
PICTURES_FOLDER = "Attachments"
BATCH = 50


@dataclass(frozen=True)
class Subject:
    """A page, a character or a session. Each has one file."""

    id: UUID
    kind: str
    title: str
    name: str  # No other file has it, so a link needs no folder.


def vault_chunks(viewer: Member) -> Iterator[bytes]:
    """Between two chunks it holds the list of files, and no text or picture."""
    sink = _Sink()
    subjects = _subjects(viewer)
    ordered, picture_ids = list(subjects.values()), set[UUID]()
    with ZipFile(sink, "w", ZIP_DEFLATED) as vault:
        for start in range(0, len(ordered), BATCH):
            batch = Batch(_as_they_are_now(viewer), subjects, ordered[start : start + BATCH])
            for path, text in batch.files():
                vault.writestr(path, text)
            picture_ids |= batch.pictures_used
            yield sink.taken()
        for picture_id in sorted(picture_ids):
            found = visible_pictures(_as_they_are_now(viewer)).filter(id=picture_id)
            for image in found.values_list("image", flat=True):
                vault.writestr(_path_of(picture_id), image, compresslevel=0)
            yield sink.taken()
    yield sink.taken()


def _subjects(viewer: Member) -> dict[UUID, Subject]:
    """Only what the viewer may open takes a name, or a number would tell of the rest."""
    characters = readable_characters(viewer).filter(is_extra=False)
    sessions = viewer.campaign.sessions.order_by("number", "planned_for", "id")
    titles = {
        "page": pages(viewer).values_list("id", "title"),
        "character": characters.values_list("id", "name"),
        "session": [(session.id, str(session)) for session in sessions],
    }
    names = UniqueNames()
    return {
        subject_id: Subject(subject_id, kind, title, names.take(safe_name(title)))
        for kind, rows in titles.items()
        for subject_id, title in rows
    }


class Batch:
    """The files of some subjects, from a fixed number of queries."""

    def __init__(
        self, viewer: Member, subjects: dict[UUID, Subject], own: Sequence[Subject]
    ) -> None:
        self.subjects = subjects
        self.pictures_used: set[UUID] = set()
        ids = [subject.id for subject in own]
        notes = readable_notes(viewer).filter(
            Q(id__in=ids) | Q(character__in=ids) | Q(session__in=ids)
        )
        self.notes: dict[UUID, list[Note]] = defaultdict(list)
        self.texts: dict[UUID, str] = {}
        for note in notes.defer("search_text", "open_search_text").order_by("for_gms"):
            self.notes[note.character_id or note.session_id or note.id].append(note)
            self.texts[note.id] = note.text_for(viewer)
        # A page or a character may have been deleted or closed since the download began.
        known = {
            *self.notes,
            *readable_characters(viewer).filter(id__in=ids).values_list("id", flat=True),
        }
        self.own = [each for each in own if each.kind == "session" or each.id in known]
        self.leads = Leads(viewer, {key: _addresses_in(text) for key, text in self.texts.items()})
        named = {each for text in self.texts.values() for each in pictures_in(text)}
        self.pictures = set(
            visible_pictures(viewer).filter(id__in=named).values_list("id", flat=True)
        )

    def files(self) -> Iterator[tuple[str, str]]:
        for subject in self.own:
            notes = self.notes[subject.id]
            texts = (self._text_of(subject, note) for note in notes)
            top = front_matter.written(_properties(subject, notes))
            yield (
                f"{FOLDERS[subject.kind]}{subject.name}.md",
                top + "\n\n".join(filter(None, texts)),
            )

    def _text_of(self, subject: Subject, note: Note) -> str:
        def rewritten(found: re.Match[str]) -> str:
            return self._link(note, found) if found["bracketed"] else self._picture(subject, found)

        text = with_callouts(replaced_in_prose(LINK_OR_PICTURE, rewritten, self.texts[note.id]))
        is_gms_half = note.for_gms and subject.kind != "page"
        return callout(text, note.kind) if text and is_gms_half else text

    def _link(self, note: Note, found: re.Match[str]) -> str:
        inside = found["bracketed"][2:-2]
        if not (slot := read_link(inside)):
            return found[0]
        address = Address(*slot.values)
        name = self.leads.target(note.id, address)
        if not name or not (target := self.subjects.get(name.target_id)):
            return found[0]
        if address.spelling.lower() == target.name.lower() and not address.mark:
            return found[0]
        _, *typed = BAR.split(inside, maxsplit=1)
        words = typed[0] if typed else written(slot.words)[2:-2]
        words = "" if words == target.name else words
        link = bracketed(target.name, address.heading, words, in_table=is_in_table(found))
        return found["embed"] + link

    def _picture(self, subject: Subject, found: re.Match[str]) -> str:
        named = PICTURE_PATH.search(found["address"])
        if not named or (picture_id := UUID(named["picture"])) not in self.pictures:
            return found[0]
        self.pictures_used.add(picture_id)
        return with_address(found, ("../" if FOLDERS[subject.kind] else "") + _path_of(picture_id))


def _properties(subject: Subject, notes: Sequence[Note]) -> dict[str, str | list[str]]:
    kind, tags = subject.kind.capitalize(), []
    if subject.kind == "page":
        kind, tags = notes[0].category, notes[0].tags
    return {
        "title": subject.title,
        "aliases": [subject.title] if subject.title != subject.name else [],
        "kind": kind,
        "tags": [front_matter.obsidian_tag(tag) for tag in tags],
        "tags_as_typed": [tag for tag in tags if tag != front_matter.obsidian_tag(tag)],
        "rollbook": subject.kind,
    }


def _addresses_in(text: str) -> list[Address]:
    insides = (found["bracketed"] for found in LINK_OR_PICTURE.finditer(text))
    slots = (read_link(inside[2:-2]) for inside in insides if inside)
    return [Address(*slot.values) for slot in slots if slot]


def _path_of(picture_id: UUID) -> str:
    return f"{PICTURES_FOLDER}/{picture_id}.webp"


def _as_they_are_now(viewer: Member) -> Member:
    """Their role may have changed since the download began."""
    return get_viewer(viewer.user, viewer.campaign_id) if viewer.user else viewer


class _Sink(io.RawIOBase):
    """It cannot seek, so `zipfile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, content: Any) -> int:
        self._written += content
        return len(content)

    def taken(self) -> bytes:
        written, self._written = self._written, bytearray()
        return bytes(written)
