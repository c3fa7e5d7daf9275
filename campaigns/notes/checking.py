"""What a note may say, and who may be chosen to read a page."""

from collections import Counter
from collections.abc import Collection, Iterable
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils.text import normalize_newlines

from campaigns import limits
from campaigns.access.members import current_members
from campaigns.access.notes import may_choose_editors
from campaigns.models import Editors, Member, Note
from campaigns.notes.merging import with_blocks_of
from campaigns.secret_blocks import first_opener, has_secrets, open_text, stray_marks
from campaigns.text import fold


def checked_title(title: str) -> str:
    if not (title := title.strip()):
        raise ValidationError({"title": "Give the page a title."})
    return title


def checked_body(actor: Member, note: Note, typed: str) -> str:
    """The text to store. What a player has typed gets the note's secret blocks back."""
    # Browsers send a line break as two characters, and count it as one.
    typed = normalize_newlines(typed)
    if typed == normalize_newlines(note.text_for(actor)):
        return note.body
    # Secret blocks take none of a player's room, so a GM can find a note past the limit.
    room = max(limits.NOTE_LENGTH, len(note.text_for(actor)))
    if len(typed) > room or len(typed) - len(open_text(typed)) > limits.NOTE_LENGTH:
        problem = f"A note holds {limits.NOTE_LENGTH:,} characters, and this has {len(typed):,}."
        raise ValidationError({"body": problem})
    if actor.is_gm:
        body = _without_trace(note, typed)
    elif line := first_opener(typed):
        problem = f"Only a GM can write a secret block. Take “::: secret” out of line {line:,}."
        raise ValidationError({"body": problem})
    else:
        body = with_blocks_of(note.body, typed)
    if len(body) > limits.STORED_NOTE_LENGTH:
        raise ValidationError({"body": "This note is full. Ask a GM to shorten it."})
    return body


def require_no_stray_mark(note: Note, typed: str) -> None:
    """One that is new is most likely a mistyped block, whose words every reader would get."""
    had = Counter(line for _, line in stray_marks(note.body))
    for number, line in stray_marks(typed):
        had[line] -= 1
        if had[line] < 0:
            raise ValidationError(
                f"The colons on line {number:,} belong to no secret block, so the words by them "
                "are not secret. A block starts with a line of “::: secret” and ends with a line "
                "of “:::”. To keep the colons as text, put a backslash before them."
            )


def checked_category(category: str) -> str:
    return _label(category, "category", "A kind")


def checked_tags(tags: Iterable[str]) -> list[str]:
    """Each once, in whatever case it was first given."""
    distinct: dict[str, str] = {}
    for tag in filter(None, (_label(tag.strip().lstrip("#"), "tags", "A tag") for tag in tags)):
        distinct.setdefault(fold(tag), tag)
    if len(distinct) > limits.TAGS:
        raise ValidationError({"tags": f"A page has at most {limits.TAGS} tags."})
    return list(distinct.values())


def checked_audience(
    actor: Member, page: Note, for_gms: bool | None, readers: Collection[UUID] | None
) -> tuple[bool, list[UUID]]:
    """`for_gms` and `readers` as they are stored. Only saying so opens a page to everyone."""
    if readers:
        audience = False, sorted(set(readers))
    elif readers is None and not for_gms:
        audience = page.for_gms and for_gms is None, page.readers
    else:
        audience = page.is_restricted if for_gms is None else for_gms, []
    if audience != (page.for_gms, page.readers) and not actor.is_gm:
        if audience[0]:
            raise PermissionDenied("Only a GM can keep a page for GMs.")
        raise PermissionDenied("Only a GM can choose who reads a page.")
    added = set(audience[1]) - set(page.readers)
    if added and current_members(actor).filter(id__in=added).count() < len(added):
        raise ValidationError({"readers": "Choose readers who are members of this campaign."})
    return audience


def checked_editors(actor: Member, page: Note, editors: str) -> str:
    if editors != page.editors:
        if not may_choose_editors(actor, page):
            raise PermissionDenied("Only its author or a GM can say who edits a page.")
        if editors == Editors.GMS and not actor.is_gm:
            raise PermissionDenied("Only a GM can keep a page for GMs to edit.")
    return editors


def _without_trace(note: Note, typed: str) -> str:
    """A line break that came with a block at either end must not change the open text."""
    if has_secrets(typed) or has_secrets(note.body):
        old, new = normalize_newlines(note.open_text), open_text(typed)
        if old != new and old.strip("\n") == new.strip("\n"):
            return with_blocks_of(typed, old)
    return typed


def _label(typed: str, field: str, what: str) -> str:
    label = " ".join(typed.split())
    if len(label) > limits.TAG_LENGTH:
        raise ValidationError({field: f"{what} has at most {limits.TAG_LENGTH} characters."})
    return label
