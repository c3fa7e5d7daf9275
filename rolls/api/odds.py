from rest_framework import serializers

from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.views import MemberView
from rolls.api.inputs import NewGroupRollSerializer
from rolls.api.outputs import OddsSerializer
from rolls.table.previews import preview, rationed


class OddsQuestionSerializer(NewGroupRollSerializer):
    opposed = serializers.BooleanField(
        required=False, help_text="Several sides are, unless this is false."
    )


class Odds(MemberView):
    only_reads = True

    @operation("odds_list", body=OddsQuestionSerializer, answer=list_of(OddsSerializer))
    def post(self) -> Page:
        """Work out the exact odds of each roll that a body would make.

        Nothing is rolled or stored, so a read-only token will do.
        """
        return Page(list(rationed(preview(self.viewer, **self.body))))
