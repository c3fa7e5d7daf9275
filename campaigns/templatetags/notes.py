import re
from collections.abc import Collection

from django import template
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaigns.access.notes import earlier_versions, may_edit, note_on
from campaigns.markdown import plain_text
from campaigns.models import Campaign, Character, GameSession, Member, Note
from campaigns.rendering import html_of
from campaigns.searching import search_words
from campaigns.text import fold

EXCERPT_WORDS = 30
PASSAGE_LENGTH = 2_000
STRIDE = 200  # Words that are folded together, which is much quicker than one by one.
WORD = re.compile(r"\S+\s*")

register = template.Library()


@register.inclusion_tag("campaigns/notes/section.html", takes_context=True)
def note_section(
    context: template.Context,
    session: GameSession | None = None,
    character: Character | None = None,
    for_gms: bool = False,
) -> dict[str, object]:
    """A session's or a character's note with its edit link; nothing if it is not the viewer's."""
    viewer = context["viewer"]
    note = note_on(viewer, session=session, character=character, for_gms=for_gms)
    return {"note": note, "may_edit": note and may_edit(viewer, note), "viewer": viewer}


@register.filter
def has_versions_for(note: Note, viewer: Member) -> bool:
    return note.revision > 1 and earlier_versions(viewer, note).exists()


@register.filter
def markdown(source: Note | Campaign, top_heading: int = 3) -> SafeString:
    """A note's text, or a campaign's description."""
    return html_of(source, top_heading=top_heading)


@register.filter
def excerpt(note: Note, query: str = "") -> str:
    """A line of the note: its opening, or the place where it first matches the query."""
    sought = search_words(query)
    words = WORD.findall(note.body if sought else note.body.lstrip()[:PASSAGE_LENGTH])
    start = max(_first_match(words, sought) - 5, 0) if sought else 0
    passage = "".join(words[start : start + EXCERPT_WORDS * 2])[:PASSAGE_LENGTH]
    return ("… " if start else "") + Truncator(plain_text(passage)).words(EXCERPT_WORDS)


def _first_match(words: list[str], sought: Collection[str]) -> int:
    def matches(start: int, count: int) -> bool:
        folded = fold("".join(words[start : start + count]))
        return any(part in folded for part in sought)

    strides = (start for start in range(0, len(words), STRIDE) if matches(start, STRIDE))
    return next((n for start in strides for n in range(start, start + STRIDE) if matches(n, 1)), 0)
