from collections.abc import Iterable

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter

from campaigns.api.base.paging import Page
from campaigns.api.base.views import MemberView
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all
from rolls.models import Roll

KEY_HEADER = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="The same key with the same call gives the first answer again, and rolls nothing. "
    "With another call it is a 409.",
)
KEYED = {"key": KEY_HEADER}


class RollsView(MemberView):
    @property
    def key(self) -> str | None:
        return self.request.headers.get(KEY_HEADER.name)

    def seen(self, *rolls: Roll) -> SeenRoll:
        """The first. A call that is sent again finds none if a GM has hidden its roll since."""
        for roll in see_all(rolls, self.viewer):
            return roll
        raise Http404

    def all_seen(self, rolls: Iterable[Roll]) -> Page:
        return Page(see_all(rolls, self.viewer))
