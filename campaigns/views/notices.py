from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.policies import SignedInRequest, signed_in
from campaigns.access.notices import notices_of, see_notices, unread_counts
from campaigns.actions.notices import notices_mark_read

PAGE_SIZE = 50
MOST_POLLED = 20


class ReadAllForm(forms.Form):
    # What has come since the page was drawn stays unread.
    drawn_at = forms.DateTimeField()


@signed_in
@require_safe
@never_cache  # Or Back would list the notice just opened as new.
def inbox(request: SignedInRequest) -> HttpResponse:
    drawn_at = timezone.now()
    unread_first = F("read_at").desc(nulls_first=True), "-created_at", "id"
    pages = Paginator(notices_of(request.user).order_by(*unread_first), PAGE_SIZE)
    page = pages.get_page(request.GET.get("page"))
    context = {"page": page, "notices": see_notices(page), "drawn_at": drawn_at}
    return TemplateResponse(request, "campaigns/notices/inbox.html", context)


@signed_in
@require_POST
def follow(request: SignedInRequest, notice_id: UUID) -> HttpResponse:
    notices = notices_of(request.user).filter(id=notice_id)
    if not (seen := see_notices(notices)):
        raise Http404
    notices_mark_read(notices)
    return redirect(seen[0].url)


@signed_in
@require_POST
def read_all(request: SignedInRequest) -> HttpResponse:
    form = ReadAllForm(request.POST)
    if form.is_valid():
        shown = notices_of(request.user).filter(created_at__lte=form.cleaned_data["drawn_at"])
        notices_mark_read(shown)
    return redirect("notices")


@signed_in
@require_safe
@never_cache
def poll(request: SignedInRequest) -> HttpResponse:
    """For notices.js. Every tab asks each minute, so it words only what may be announced."""
    unread = unread_counts(request.user)
    rows = notices_of(request.user).filter(read_at=None)
    rows = rows.annotate(by_browser=F("member__notice_choice__by_browser"))
    newest = list(rows[:MOST_POLLED]) if unread.count else []
    answer = {
        "count": unread.count,
        "campaigns": {str(key): count for key, count in unread.by_campaign.items()},
        "newest": [row.id for row in newest],
        "announce": [
            {"id": each.id, "campaign": each.campaign.name, "text": each.text, "url": each.url}
            for each in see_notices(row for row in newest if row.by_browser)
        ],
    }
    return JsonResponse(answer)
