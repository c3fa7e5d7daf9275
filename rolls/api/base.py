from collections.abc import Iterable

from django.http import Http404

from campaigns.api.base.keys import KEY_HEADER
from campaigns.api.base.paging import Page
from campaigns.api.base.views import MemberView
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all
from rolls.models import Roll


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
