from django import template

from wiki.access import links as access
from wiki.links.names import Target

MOST_BACKLINKS = 100

register = template.Library()


@register.inclusion_tag("wiki/links/backlinks.html", takes_context=True)
def backlinks(context: template.Context, target: Target) -> dict[str, object]:
    """What links to a page, a character or a session. It takes no room if nothing does."""
    places, has_more = access.backlinks(context["viewer"], target, MOST_BACKLINKS)
    return {"places": places, "has_more": has_more, "most": MOST_BACKLINKS}
