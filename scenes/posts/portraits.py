"""The face beside a post. An NPC's own address for it is closed to players, as its sheet is."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.actions.portraits import CONTENT_TYPE
from campaigns.models import Member
from campaigns.policies import members_only
from scenes.access.posts import get_speaker_portrait
from scenes.fights.views.entries import AN_EVENING


# Every post of a speaker has the same address for it, which changes with the picture.
@members_only
@require_safe
@cache_control(private=True, max_age=AN_EVENING)
def speaker_portrait(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    return HttpResponse(get_speaker_portrait(viewer, character_id).image, content_type=CONTENT_TYPE)


urlpatterns = [
    path("speakers/<uuid:character_id>/portrait/", speaker_portrait, name="speaker_portrait")
]
