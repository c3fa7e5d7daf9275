"""A note as one reader gets it, without what its secret blocks would give away."""

from django import template

from campaigns.access.notes import may_reveal
from campaigns.models import Member, Note
from campaigns.models.notes import Save, Writing
from campaigns.secret_blocks import has_secrets

register = template.Library()


@register.filter
def text_for(writing: Writing, viewer: Member) -> str:
    return writing.text_for(viewer)


@register.filter
def last_save_for(writing: Writing, viewer: Member) -> Save:
    return writing.last_save_for(viewer)


@register.inclusion_tag("campaigns/secret_blocks/reveal_form.html", takes_context=True)
def reveal_form(context: template.Context, note: Note) -> dict[str, object]:
    """Goes after a note's text, with the style of its frames and the form of their buttons."""
    viewer = context["viewer"]
    return {
        "note": note,
        "has_frames": viewer.is_gm and has_secrets(note.body),
        "may_reveal": may_reveal(viewer, note),
    }
