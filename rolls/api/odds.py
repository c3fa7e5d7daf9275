from django.core.exceptions import PermissionDenied

from campaigns.api.base.operations import operation
from campaigns.api.base.views import MemberView
from rolls.access.odds import Forecast, forecast
from rolls.api.inputs import NewRollSerializer
from rolls.api.outputs import OddsSerializer
from rolls.drafting import draft
from rolls.setting_up import controls_side, set_up


class Odds(MemberView):
    only_reads = True

    @operation("odds_read", body=NewRollSerializer, answer=OddsSerializer)
    def post(self) -> Forecast:
        """Work out the exact odds of a roll without making it.

        It takes a roll’s body, and a read-only token will do.
        """
        request = set_up(self.viewer, **self.body)
        for side in request.side_list:
            if not controls_side(self.viewer, side):
                raise PermissionDenied(f"You do not play {side}.")
        (roll,) = draft(self.viewer, request, request.side_list)
        reads_npc = request.against and self.viewer.campaign.rules.reads_npc(request.options)
        return forecast(roll, self.viewer, own_numbers=not reads_npc)
