from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.template.response import TemplateResponse

from accounts.policies import PageRequest
from campaigns.access.characters import get_character, visible_changes
from campaigns.access.counter_history import counter_histories
from campaigns.access.journal import see_changes
from campaigns.models import Member
from campaigns.policies import members_only
from campaigns.sheets.counter_charts import CounterChart

CHANGES_ON_A_PAGE = 100


@members_only
def character_changes(request: PageRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_character(viewer, character_id)
    changes = visible_changes(viewer, character)
    if counter := viewer.campaign.counters_by_key.get(request.GET.get("counter", "")):
        changes = changes.filter(counter=counter.key)
    page = Paginator(changes, CHANGES_ON_A_PAGE).get_page(request.GET.get("page"))
    histories = [] if page.has_previous() else counter_histories(viewer, character)
    context = {
        "character": character,
        "counter": counter,
        "page": page,
        "changes": see_changes(viewer, page),
        "charts": [CounterChart(each) for each in histories if counter in (None, each.counter)],
    }
    return TemplateResponse(request, "campaigns/characters/changes.html", context)
