"""A note as one reader gets it, without what its secret blocks would give away."""

from django import template

from campaigns.models import Member
from campaigns.models.notes import Save, Writing

register = template.Library()


@register.filter
def text_for(writing: Writing, viewer: Member) -> str:
    return writing.text_for(viewer)


@register.filter
def last_save_for(writing: Writing, viewer: Member) -> Save:
    return writing.last_save_for(viewer)
