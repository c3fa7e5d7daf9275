from typing import cast
from uuid import UUID

from django.http import Http404
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.keys import KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import LARGEST_SIZE, USUAL_SIZE, Page, PageQuery, list_of
from campaigns.api.base.serializers import Moment, Shape
from rolls.access.request_view import SeenRequest, see_request
from rolls.access.requests import (
    RequestState,
    get_request,
    requests_in_state,
    visible_requests,
    with_sides,
)
from rolls.access.rolls import visible_rolls, with_record
from rolls.actions.requests import request_answer, request_cancel, request_open
from rolls.api.base import RollsView
from rolls.api.inputs import SIDE_PATH, NewGroupRollSerializer, NewThrowInput, path_in_side
from rolls.api.outputs import OddsSerializer, RollSerializer
from rolls.models import Audience, Request
from rolls.models.verdicts import VerdictRule
from rolls.specs import Answer


class RequestSideSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    character = serializers.UUIDField(source="character_id", allow_null=True)
    title = serializers.CharField()
    answered = serializers.BooleanField(source="confirmed")
    can_answer = serializers.BooleanField()
    asks_you = serializers.BooleanField(
        source="asks_viewer", help_text="It is your own, and not just one that a GM may answer."
    )
    odds = OddsSerializer(source="forecast", allow_null=True, help_text="When it asks you.")


class VerdictSerializer(Shape):
    title = serializers.CharField()
    rule = serializers.ChoiceField(VerdictRule.choices)
    decided_at = Moment()
    label = serializers.CharField(help_text="The result in words.")
    reason = serializers.CharField(help_text="Such as `3 of 4 succeeded`.")
    rolls = serializers.IntegerField(help_text="How many count. A voided one does not.")
    successes = serializers.IntegerField()
    success = serializers.BooleanField(allow_null=True, help_text="Null for a total of Hits.")
    outcome = serializers.CharField(allow_null=True, help_text="That of the best or worst roll.")
    hits = serializers.IntegerField(allow_null=True, help_text="Their total.")


class RollRequestSerializer(Shape):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    created_at = Moment()
    author = serializers.CharField()
    title = serializers.CharField()
    audience = serializers.ChoiceField(Audience.choices)
    opposed = serializers.BooleanField()
    price = serializers.IntegerField(allow_null=True)
    selling = serializers.BooleanField()
    target = serializers.UUIDField(source="target_id", allow_null=True)
    target_name = serializers.CharField(source="target")
    open = serializers.BooleanField(source="is_open")
    cancelled = serializers.BooleanField()
    can_cancel = serializers.BooleanField()
    sides = RequestSideSerializer(many=True)
    verdict_rule = serializers.CharField(allow_null=True, help_text="As `verdict` was asked for.")
    verdict = VerdictSerializer(
        allow_null=True, help_text="Once nobody is awaited, and if you see enough of every roll."
    )


class AnswerSerializer(NewThrowInput):
    audience = serializers.ChoiceField(
        Audience.choices, required=False, help_text="For a GM who is the last to answer a contest."
    )

    def path_of(self, name: str) -> str:
        side = SIDE_PATH.fullmatch(name)
        return path_in_side(side[2]) if side else name


class RequestQuery(PageQuery):
    state = serializers.ChoiceField(
        RequestState.choices,
        default=RequestState.OPEN.value,
        help_text="`closed` is answered or cancelled. A secret test is answered for you once your "
        "own sides are.",
    )
    limit = serializers.IntegerField(
        min_value=1,
        max_value=LARGEST_SIZE,
        required=False,
        help_text=f"Without it, all that are open, or {USUAL_SIZE} in any other state.",
    )


class RequestView(RollsView):
    def seen_request(self, request_id: UUID) -> SeenRequest:
        if seen := see_request(get_request(self.viewer, request_id), self.viewer):
            return seen
        raise Http404


class RequestList(RequestView):
    @operation("requests_list", query=RequestQuery, answer=list_of(RollRequestSerializer))
    def get(self) -> Page:
        """List the requests that still wait for an answer, or others, the newest first."""
        state = RequestState(self.query["state"])
        usual = limits.OPEN_REQUESTS if state is RequestState.OPEN else USUAL_SIZE
        self.query.setdefault("limit", usual)
        wanted = with_sides(requests_in_state(self.viewer, state))
        page = self.page(wanted, unfiltered=visible_requests(self.viewer))
        seen = (see_request(each, self.viewer) for each in cast("list[Request]", page.results))
        return Page([each for each in seen if each], page.next)

    @operation(
        "requests_create",
        body=NewGroupRollSerializer,
        headers=KEYED,
        answer=RollRequestSerializer,
        status=201,
    )
    def post(self) -> SeenRequest:
        """Ask for a test as a GM, or challenge someone.

        A player’s own side comes first. In a contest, your own sides count as answered.
        """
        return self.seen_request(request_open(actor=self.viewer, key=self.key, **self.body).id)


class RequestDetail(RequestView):
    @operation("requests_read", answer=RollRequestSerializer)
    def get(self, request_id: UUID) -> SeenRequest:
        """Read a request."""
        return self.seen_request(request_id)


class RequestRolls(RequestView):
    @operation("requests_list_rolls", answer=list_of(RollSerializer))
    def get(self, request_id: UUID) -> Page:
        """List the rolls that a request has led to, the newest first."""
        request = get_request(self.viewer, request_id)
        return self.all_seen(with_record(visible_rolls(self.viewer).filter(request=request)))


class RequestAnswer(RequestView):
    @operation(
        "requests_answer", body=AnswerSerializer, headers=KEYED, answer=list_of(RollSerializer)
    )
    def post(self, request_id: UUID, side_id: UUID) -> Page:
        """Answer for one side.

        It gives the rolls that this made: none while a contest waits for another side.
        """
        rolls = request_answer(
            actor=self.viewer,
            request_id=request_id,
            side_id=side_id,
            answer=Answer(**self.body),
            key=self.key,
        )
        return self.all_seen(rolls)


class RequestCancel(RequestView):
    @operation("requests_cancel", answer=RollRequestSerializer)
    def post(self, request_id: UUID) -> SeenRequest:
        """Withdraw what is still unanswered."""
        request_cancel(actor=self.viewer, request_id=request_id)
        return self.seen_request(request_id)
