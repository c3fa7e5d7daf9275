from uuid import UUID

from rest_framework import serializers

from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.views import MemberView
from rolls.access.requests import get_request
from rolls.api.inputs import NewGroupRollSerializer
from rolls.api.outputs import OddsSerializer
from rolls.api.requests import AnswerSerializer
from rolls.specs import Answer
from rolls.table.previews import preview, preview_answer, rationed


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


class AnswerOdds(MemberView):
    only_reads = True

    @operation("requests_answer_odds", body=AnswerSerializer, answer=list_of(OddsSerializer))
    def post(self, request_id: UUID, side_id: UUID) -> Page:
        """Work out the odds of an answer to a request, before you give it.

        The list is empty where you may not know them.
        """
        request = get_request(self.viewer, request_id)
        forecast = preview_answer(self.viewer, request, side_id, Answer(**self.body))
        return Page([forecast] if forecast else [])
