from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.form_handling import errors_flashed
from accounts.views.tasks import answer_with
from bridges.access.batches import WholeBatch, get_batch, see_batches, see_whole_batch
from bridges.actions.logs import log_delete
from bridges.actions.long_deletes import deleted, log_delete_start
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from rolls.statistics.charts import face_columns
from rolls.statistics.fairness import DieReport

CHARTS_ON_A_PAGE = 12
MANY_POSTS = 20_000  # They take about half a second to delete.


@members_only
@require_safe
def batch_page(request: HttpRequest, viewer: Member, batch_id: UUID) -> HttpResponse:
    whole = see_whole_batch(get_batch(viewer, batch_id), viewer)
    kinds = [die.name.removeprefix("d") for die in whole.dice]
    kind = asked if (asked := request.GET.get("die")) in kinds else next(iter(kinds), None)
    pages = Paginator(_throwers(whole, f"d{kind}"), CHARTS_ON_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    context = {
        "batch": whole.summary,
        "whole": whole,
        "kinds": kinds,
        "faces": kind,
        "page": page,
        "dice": [
            (name, die, face_columns(die, die.runs), face_columns(die, die.each_face))
            for name, die in page
        ],
    }
    return TemplateResponse(request, "bridges/logs/batch.html", context)


def _throwers(whole: WholeBatch, kind: str) -> list[tuple[str, DieReport]]:
    """Whoever threw it most comes first, after everyone together if there are several."""
    each = [(one.name, die) for one in whole.speakers for die in one.dice if die.name == kind]
    each.sort(key=lambda thrower: -thrower[1].throws)
    together = [("Everyone", die) for die in whole.dice if die.name == kind]
    return together + each if len(each) > 1 else each


@gms_only
@require_POST
def batch_delete(request: HttpRequest, viewer: Member, batch_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        (seen,) = see_batches([get_batch(viewer, batch_id)], viewer)
        if seen.messages > MANY_POSTS:
            return answer_with(request, log_delete_start(actor=viewer, batch_id=batch_id))
        messages.success(request, deleted(log_delete(actor=viewer, batch_id=batch_id)))
        return redirect("imported_logs", viewer.campaign_id)
    return redirect("imported_log", viewer.campaign_id, batch_id)
