from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.access.notes import earlier_versions, may_edit, may_reveal, note_on
from campaigns.excerpts import excerpt_of
from campaigns.models import Campaign, Character, GameSession, Member, Note
from campaigns.rendering import html_for
from campaigns.secret_blocks import has_secrets

FOR_FRAMES = "campaigns/secret_blocks/reveal_form.html"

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


@register.simple_tag(takes_context=True)
def markdown(
    context: template.Context, source: Note | Campaign, top_heading: int = 3
) -> SafeString:
    """A note's text, or a campaign's description, for the viewer."""
    viewer = context["viewer"]
    html = html_for(viewer, source, top_heading=top_heading)
    if viewer.is_gm and isinstance(source, Note) and has_secrets(source.body):
        values = {"note": source, "may_reveal": may_reveal(viewer, source)}
        html += render_to_string(FOR_FRAMES, values | {"csrf_token": context.get("csrf_token")})
    return html


@register.filter
def excerpt(note: Note, query: str = "") -> str:
    """A line of what every reader of the note may read."""
    return excerpt_of(note.open_text, query)
