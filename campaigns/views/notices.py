from django.core.paginator import Paginator
from django.http import HttpResponse
from django.template.response import TemplateResponse

from accounts.policies import SignedInRequest, signed_in
from campaigns.access.notices import notices_of, see_notices

PAGE_SIZE = 50


@signed_in
def inbox(request: SignedInRequest) -> HttpResponse:
    page = Paginator(notices_of(request.user), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "notices": see_notices(page)}
    return TemplateResponse(request, "campaigns/notices/inbox.html", context)
