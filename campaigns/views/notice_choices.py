from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from accounts.policies import SignedInRequest, signed_in
from campaigns.access.members import memberships


@signed_in
@require_safe
def overview(request: SignedInRequest) -> HttpResponse:
    places = memberships(request.user).filter(campaign__archived_at=None)
    context = {"places": places.select_related("notice_choice").order_by("campaign__name", "id")}
    return TemplateResponse(request, "campaigns/notice_choices/overview.html", context)
