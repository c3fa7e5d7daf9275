from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.cache import cache_control

from campaigns.models import Member
from campaigns.pictures.terms import CONTENT_TYPE
from campaigns.policies import members_only
from wiki.access.pictures import get_picture


# Browsers ask each time, so that a copy lasts no longer than the right to see it.
@members_only
@cache_control(private=True, no_cache=True)
def picture(request: HttpRequest, viewer: Member, picture_id: UUID) -> HttpResponse:
    found = get_picture(viewer, picture_id)
    etag = f'"{found.id}"'  # A picture never changes.
    response = get_conditional_response(request, etag) or HttpResponse(
        found.image, content_type=CONTENT_TYPE
    )
    response["ETag"] = etag
    return response
