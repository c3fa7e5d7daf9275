"""An NPC's own address for its portrait is closed to players, as its sheet is. These are not."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import path

from campaigns.actions.portraits import CONTENT_TYPE
from campaigns.api.base.operations import operation
from campaigns.api.base.views import MemberView
from scenes.access.fights import get_entry_portrait
from scenes.access.posts import get_speaker_portrait


class EntryPortrait(MemberView):
    @operation("fight_read_portrait", media_type=CONTENT_TYPE)
    def get(self, entry_id: UUID) -> HttpResponse:
        """Download the portrait of someone whom you see in the fight."""
        return HttpResponse(get_entry_portrait(self.viewer, entry_id).image, CONTENT_TYPE)


class SpeakerPortrait(MemberView):
    @operation("posts_read_portrait", media_type=CONTENT_TYPE)
    def get(self, character_id: UUID) -> HttpResponse:
        """Download the portrait of a character who speaks in a post that you may read."""
        return HttpResponse(get_speaker_portrait(self.viewer, character_id).image, CONTENT_TYPE)


urlpatterns = [
    path("fight/entries/<uuid:entry_id>/portrait/", EntryPortrait.as_view(), name="entry_portrait"),
    path(
        "speakers/<uuid:character_id>/portrait/", SpeakerPortrait.as_view(), name="speaker_portrait"
    ),
]
