from django import template
from django.urls import reverse

from campaigns.models import GameSession, Note
from wiki.access.public_links import is_public
from wiki.sharing.lifetime import why_private

register = template.Library()


@register.inclusion_tag("wiki/sharing/button.html", takes_context=True)
def public_link(context: template.Context, subject: Note | GameSession) -> dict[str, object]:
    """A GM's way to the link of a page or a record. Other members are told if it has one."""
    viewer, is_page = context["viewer"], isinstance(subject, Note)
    if why_private(subject):
        return {}
    has_link = is_public(viewer, subject)
    route = "page_publish" if is_page else "session_publish"
    is_offered = viewer.is_gm if has_link else viewer.can_run
    address = reverse(route, args=[viewer.campaign_id, subject.id]) if is_offered else ""
    return {"address": address, "has_link": has_link, "is_page": is_page}
