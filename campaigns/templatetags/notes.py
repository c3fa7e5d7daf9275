import re

from django import template
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaigns.access.notes import earlier_versions, may_edit, note_on
from campaigns.markdown import plain_text, render
from campaigns.models import Campaign, Character, GameSession, Member, Note
from campaigns.searching import search_words
from campaigns.text import fold

EXCERPT_WORDS = 30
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
def markdown(text: str, campaign: Campaign | None = None) -> SafeString:
    """Given the campaign, pasted links to its rolls show as their cards."""
    return render(text, campaign.id if campaign else None)


@register.filter
def excerpt(note: Note, query: str = "") -> str:
    """A line of the note: its opening, or the place where it first matches the query."""
    words, sought = WORD.findall(note.body), search_words(query)
    folded = enumerate(map(fold, words))
    matches = (n for n, word in folded if any(part in word for part in sought))
    start = max(next(matches, 0) - 5, 0) if sought else 0
    passage = "".join(words[start : start + EXCERPT_WORDS * 2])[:2000]
    return ("… " if start else "") + Truncator(plain_text(passage)).words(EXCERPT_WORDS)
