"""What importing a vault would do, as things now stand. Making one stores nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from hashlib import blake2b
from uuid import UUID

from django.core.exceptions import ValidationError

from accounts.tasks.kinds import Progress
from campaigns import limits
from campaigns.access.notes import pages
from campaigns.models import Member
from campaigns.pictures.terms import MOST_MEGABYTES
from campaigns.secret_blocks import has_secrets
from campaigns.text import listed
from wiki.access.links import visible_names
from wiki.links.syntax import Address, key_of, tidied
from wiki.models.links import MARK_LENGTH
from wiki.vault.drafts import Draft, draft_of
from wiki.vault.finding import Finder
from wiki.vault.markup import LINK_OR_PICTURE
from wiki.vault.relinking import LEFT_OUT, Relinker
from wiki.vault.remarks import COPY, MOST_NAMED, Remark, Remarked
from wiki.vault.unpacking import NOTE_BYTES, Packed, Vault

ROOM_FOR_FOLDER = 30
# As long as a real one, so that the preview measures a text as the import will.
SOME_URL = f"/c/{'0' * 36}/pictures/{'0' * 36}/"


class Plan:
    """No page that is here is changed. With `copies`, a note that differs from one joins it."""

    def __init__(
        self,
        viewer: Member,
        vault: Vault,
        *,
        copies: bool = False,
        progress: Progress = lambda done, total: None,
    ) -> None:
        self.viewer, self.vault = viewer, vault
        self.noted: dict[Remark, list[str]] = defaultdict(list)
        self._here = dict(pages(viewer).order_by().values_list("id", "title"))
        drafts = sorted(self._read(progress), key=lambda draft: draft.file.path)
        self._give_titles(drafts)
        aliases = {alias: draft.file for draft in reversed(drafts) for alias in draft.aliases}
        self._finder = Finder(vault.files, aliases)
        self._addresses = {draft.file: Address(draft.title) for draft in drafts}
        self.drafts = list(self._without_those_here(drafts, copies))
        self._tell_namesakes_apart()
        self.pictures: dict[Packed, None] = {}
        self.drafts = [draft for draft in self.drafts if self._fits(draft)]
        self._note_the_rest()

    def text_of(self, draft: Draft, picture_url: Callable[[Packed], str | None]) -> str:
        return Relinker(self._finder, self._addresses, picture_url).text_of(draft)

    @property
    def titles(self) -> str:
        return listed((draft.title for draft in self.drafts), MOST_NAMED)

    @property
    def differing(self) -> int:
        return len(self.noted[Remark.DIFFERENT])

    @property
    def with_secrets(self) -> int:
        return sum(has_secrets(draft.text) for draft in self.drafts)

    @property
    def kinds(self) -> list[tuple[str, int]]:
        counted = Counter(draft.category for draft in self.drafts if draft.category)
        return counted.most_common(MOST_NAMED)

    @property
    def problem(self) -> str:
        """What keeps the whole of it out."""
        if len(self._here) + len(self.drafts) <= limits.PAGES:
            return ""
        return (
            f"A campaign has at most {limits.PAGES:,} pages. This one has {len(self._here):,}, "
            f"and the vault would add {len(self.drafts):,}."
        )

    @property
    def remarks(self) -> list[Remarked]:
        return [
            Remarked(remark.name.lower(), remark.value, len(paths), sorted(paths)[:MOST_NAMED])
            for remark in Remark
            if (paths := self.noted.get(remark))
        ]

    def check_against(self, titles: dict[UUID, str]) -> None:
        """`titles` are those of all the pages now, with the plan's own among them."""
        own = {draft.id: _same(draft.title) for draft in self.drafts}
        before = {_same(title) for title in self._here.values()}
        self._here = {page_id: title for page_id, title in titles.items() if page_id not in own}
        gained = {_same(title) for title in self._here.values()} - before
        if not gained.isdisjoint(own.values()):
            raise ValidationError(
                "A page with one of the vault’s titles was made during the import. Send it again."
            )
        if self.problem:
            raise ValidationError(self.problem)

    def note(self, remark: Remark, file: Packed) -> None:
        self.noted[remark].append(file.path)

    def _read(self, progress: Progress) -> Iterator[Draft]:
        for done, file in enumerate(self.vault.files):
            progress(done, len(self.vault.files))
            if file.is_note and file.size > NOTE_BYTES:
                self.note(Remark.TOO_LONG, file)
            elif file.is_note:
                yield draft_of(file, self.vault.text_of(file))

    def _give_titles(self, drafts: list[Draft]) -> None:
        """From the vault alone, so that a second import comes to the same titles."""
        folders = defaultdict(set)
        for draft in drafts:
            folders[draft.title.casefold()].add(draft.file.folder)
        for draft in drafts:
            ending = ""
            if len(folders[draft.title.casefold()]) > 1 and draft.file.folder and not draft.origin:
                ending = f" ({tidied(draft.file.folder.rpartition('/')[2])[:ROOM_FOR_FOLDER]})"
                self.note(Remark.RETITLED, draft.file)
            if len(draft.title + ending) > limits.NAME_LENGTH:
                self.note(Remark.SHORTENED, draft.file)
            draft.title = _ending_in(draft.title, ending)

    def _without_those_here(self, drafts: list[Draft], copies: bool) -> Iterator[Draft]:
        gists, subjects = self._gists_here(drafts), self._subjects_here()
        for draft in drafts:
            title, copy = draft.title, _ending_in(draft.title, COPY)
            alike = gists[_same(title)] | gists[_same(copy)]
            if address := subjects.get((draft.origin, _same(title))):
                self._addresses[draft.file] = address
                self.note(Remark.SUBJECT, draft.file)
            elif alike and _gist(self.text_of(draft, lambda _: SOME_URL)) in alike:
                self.note(Remark.SAME, draft.file)
            elif not gists[_same(title)]:
                yield draft
            elif copies:
                draft.title = copy
                self.note(Remark.COPIED, draft.file)
                yield draft
            else:
                self.note(Remark.DIFFERENT, draft.file)

    def _gists_here(self, drafts: list[Draft]) -> dict[str, set[bytes]]:
        """By title, of the pages that have one of the vault's."""
        wanted = {_same(_ending_in(draft.title, end)) for draft in drafts for end in ("", COPY)}
        here = pages(self.viewer).order_by()
        ids = [page_id for page_id, title in self._here.items() if _same(title) in wanted]
        gists = defaultdict(set)
        for title, body in here.filter(id__in=ids).values_list("title", "body").iterator(100):
            gists[_same(title)].add(_gist(body))
        return gists

    def _subjects_here(self) -> dict[tuple[str, str], Address]:
        sessions = self.viewer.campaign.sessions.all()
        names = visible_names(self.viewer).filter(page=None, until=None)
        known = [("session", Address(str(each))) for each in sessions]  # A plan may have no name.
        known += [(name.kind, Address(name.spelling, name.mark)) for name in names]
        return {(kind, _same(_ending_in(each.spelling, ""))): each for kind, each in known}

    def _tell_namesakes_apart(self) -> None:
        """A link takes a mark only where its name alone could lead elsewhere."""
        names = visible_names(self.viewer).filter(until=None).order_by("-since")
        here = list(names.values_list("key", "page", "mark"))
        holders = Counter([key for key, *_ in here] + [key_of(each.title) for each in self.drafts])
        page_marks = {key: mark for key, page_id, mark in here if page_id}
        new = {draft.file: draft for draft in self.drafts}
        for file, address in self._addresses.items():
            if draft := new.get(file):
                address = Address(draft.title, draft.id.hex[:MARK_LENGTH])
            mark = address.mark or page_marks.get(address.key, "")
            self._addresses[file] = address._replace(mark=mark if holders[address.key] > 1 else "")

    def _fits(self, draft: Draft) -> bool:
        shown: dict[Packed, None] = {}

        def url_of(picture: Packed) -> str | None:
            if _is_too_large(picture):
                return None
            shown[picture] = None
            return SOME_URL

        if len(self.text_of(draft, url_of)) > limits.NOTE_LENGTH:
            self.note(Remark.TOO_LONG, draft.file)
            return False
        if len(draft.tags) > limits.TAGS:
            self.note(Remark.FEWER_TAGS, draft.file)
            del draft.tags[limits.TAGS :]
        self.pictures |= shown
        return True

    def _note_the_rest(self) -> None:
        for file in self.vault.files:
            if file.is_picture and file not in self.pictures:
                self.note(Remark.TOO_LARGE if _is_too_large(file) else Remark.UNUSED, file)
            elif not (file.is_note or file.is_picture):
                self.note(Remark.OTHER, file)
        self.noted[Remark.MISSPELT] += self.vault.misspelt


def _is_too_large(picture: Packed) -> bool:
    return picture.size > MOST_MEGABYTES * 2**20


def _same(title: str) -> str:
    return tidied(title).casefold()


def _ending_in(title: str, ending: str) -> str:
    room = limits.NAME_LENGTH - len(ending)
    return (title if len(title) <= room else f"{title[: room - 1].rstrip()}…") + ending


def _gist(text: str) -> bytes:
    """Its words, without what a trip through a vault may change: addresses, signs and spacing."""

    def words_of(found: re.Match[str]) -> str:
        return found[0].rpartition("|")[2] if found["bracketed"] else found["words"]

    text = text.replace(LEFT_OUT, "")
    words = re.sub(r"~[\da-f]{6}|\W", "", LINK_OR_PICTURE.sub(words_of, text))
    return blake2b(words.casefold().encode(), digest_size=16).digest()
