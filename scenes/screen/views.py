"""The GM's screen: a drawer on the table, or a page of its own without script."""

from uuid import UUID

from django.http import Http404
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.policies import PageRequest
from campaigns.access.notes import pages
from campaigns.models import Member
from campaigns.policies import gms_only
from rolls.live.patches import as_patch
from scenes.screen.npcs import NPCS, npc_on_screen
from scenes.screen.pages import PAGES
from scenes.screen.sections import SECTIONS, TOOLS


@gms_only
@require_safe
@vary_on_headers("HX-Request")
def screen(request: PageRequest, viewer: Member) -> TemplateResponse:
    key = request.GET.get("section", next(iter(SECTIONS)))
    if key not in SECTIONS:
        raise Http404
    return _draw(request, viewer, key, SECTIONS[key].template, SECTIONS[key].read(viewer))


@gms_only
@require_safe
@vary_on_headers("HX-Request")
def screen_npc(request: PageRequest, viewer: Member, character_id: UUID) -> TemplateResponse:
    if npc := npc_on_screen(viewer, character_id):
        return _draw(request, viewer, NPCS, "scenes/screen/npc.html", npc)
    return _back_to_list(request, viewer, NPCS)


@gms_only
@require_safe
@vary_on_headers("HX-Request")
def screen_page(request: PageRequest, viewer: Member, note_id: UUID) -> TemplateResponse:
    if page := pages(viewer).filter(id=note_id).first():
        return _draw(request, viewer, PAGES, "scenes/screen/page.html", page)
    return _back_to_list(request, viewer, PAGES)


def _back_to_list(request: PageRequest, viewer: Member, key: str) -> TemplateResponse:
    """For something that has gone while the drawer was open on it."""
    if not request.htmx:
        raise Http404
    return _draw(request, viewer, key, SECTIONS[key].template, SECTIONS[key].read(viewer))


def _draw(
    request: PageRequest, viewer: Member, key: str, template: str, state: object
) -> TemplateResponse:
    campaign = viewer.campaign
    offered = [tool for tool in TOOLS.values() if viewer.can_run and tool.is_offered(campaign)]
    context = {
        "tools": [(tool, reverse(tool.url_name, args=[campaign.id])) for tool in offered],
        "tabs": [
            (name, section.title)
            for name, section in SECTIONS.items()
            if section.is_offered(campaign)
        ],
        "current": key,
        "section_template": template,
        "state": state,
    }
    if request.htmx:
        return as_patch(request, "scenes/screen/screen.html#content", context)
    return TemplateResponse(request, "scenes/screen/screen.html", context)
