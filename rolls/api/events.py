"""The live stream, as JSON."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.renderers import JSONRenderer

from campaigns.access.tokens import usable_tokens
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from campaigns.models import Event, Member
from rolls.api.outputs import RollSerializer
from rolls.api.requests import RollRequestSerializer
from rolls.live.delivery import Batch
from rolls.live.streams import open_stream

LAST_EVENT = OpenApiParameter(
    "Last-Event-ID", str, OpenApiParameter.HEADER, description="Takes the place of `after`."
)


class EventQuery(Input):
    after = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="The `id` of the last event received. Empty starts at the oldest that is kept.",
    )
    once = serializers.ChoiceField(
        ["true"], required=False, help_text="Give what was missed and end, for polling."
    )


class EventSerializer(Shape):
    def get_fields(self) -> Data:
        return {  # As an attribute, `data` would hide DRF's own.
            "id": serializers.UUIDField(required=False),
            "event": serializers.CharField(),
            "data": serializers.CharField(help_text="JSON."),
        }


def render_as_json(batch: Batch, event: Event, viewer: Member) -> str:
    match event.kind:
        case Event.Kind.ROLL | Event.Kind.ROLL_CHANGE:
            return _subject(batch, event, "roll", RollSerializer, batch.roll(event, viewer))
        case Event.Kind.REQUEST | Event.Kind.REQUEST_CHANGE:
            seen = batch.request(event, viewer)
            return _subject(batch, event, "request", RollRequestSerializer, seen)
        case Event.Kind.SESSION:
            campaign = batch.campaign
            return _json({"live_session": campaign.live_session_id, "scene": campaign.scene})
    return _json({})


def _subject(batch: Batch, event: Event, name: str, shape: type[Shape], seen: object) -> str:
    def render() -> str:
        return _json({"id": event.subject, name: shape(seen).data if seen else None})

    # The table's streams share the batch, and its HTML is kept under `seen` alone.
    return batch.once(event, (shape, seen), render)


def _json(data: Data) -> str:
    text: str = JSONRenderer().render(data).decode()
    return text


class Events(MemberView):
    @operation(
        "events_stream",
        query=EventQuery,
        headers={"after": LAST_EVENT},
        answer=EventSerializer,
        media_type="text/event-stream",
    )
    def get(self) -> HttpResponse:
        """Follow a campaign as server-sent events.

        Each event’s `data` is JSON, and its `id` is where to resume. For `roll` and `roll_change`
        it is `{"id", "roll"}`, and for `request` and `request_change` it is `{"id", "request"}`,
        with null once that is hidden from you. `session` gives `{"live_session", "scene"}`, and
        `party` says that characters changed. `ready` says that you have caught up, and `ping` keeps
        the line open. `reload` (start again without an id) and `replaced` (the account has too
        many streams) end it.
        """
        return open_stream(
            self.request._request,
            self.token.user,
            self.viewer,
            render=render_as_json,
            still_valid=usable_tokens().filter(id=self.token.id).exists,
        )
