"""The live stream, as JSON."""

from django.http import HttpResponse
from django.utils.functional import lazy
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.renderers import JSONRenderer

from campaigns.access.tokens import usable_tokens
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from campaigns.events.batches import Batch
from campaigns.events.kinds import EVENT_KINDS
from campaigns.models import Event, Member
from rolls.api.outputs import RollSerializer
from rolls.api.requests import RollRequestSerializer, VerdictSerializer
from rolls.live.streams import open_stream
from rolls.live.subjects import request_of, roll_of, verdict_in

LAST_EVENT = OpenApiParameter(
    "Last-Event-ID", str, OpenApiParameter.HEADER, description="Takes the place of `after`."
)
OTHER_FRAMES = {
    "ready": "you have caught up.",
    "ping": "the line is still open.",
    "reload": "the stream ends. Start again without an id.",
    "replaced": "the stream ends, because the account has too many.",
}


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


def roll_json(batch: Batch, event: Event, viewer: Member) -> str:
    return subject_json(batch, event, "roll", RollSerializer, roll_of(batch, event, viewer))


def request_json(batch: Batch, event: Event, viewer: Member) -> str:
    seen = request_of(batch, event, viewer)
    return subject_json(batch, event, "request", RollRequestSerializer, seen)


def verdict_json(batch: Batch, event: Event, viewer: Member) -> str:
    return subject_json(
        batch, event, "verdict", VerdictSerializer, verdict_in(batch, event, viewer)
    )


def session_json(batch: Batch, event: Event, viewer: Member) -> str:
    return _json({"live_session": batch.campaign.live_session_id, "scene": batch.campaign.scene})


def empty_json(batch: Batch, event: Event, viewer: Member) -> str:
    return _json({})


def subject_json(batch: Batch, event: Event, name: str, shape: type[Shape], seen: object) -> str:
    def render() -> str:
        return _json({"id": event.subject, name: shape(seen).data if seen else None})

    # The table's streams share the batch, and its HTML is kept under `seen` alone.
    return batch.once(event, (shape, seen), render)


def _json(data: Data) -> str:
    text: str = JSONRenderer().render(data).decode()
    return text


def _description() -> str:
    kinds = {key: kind.about for key, kind in EVENT_KINDS.items()} | OTHER_FRAMES
    lines = (f"- `{key}`: {about}" for key, about in kinds.items())
    return "\n".join(["Each event’s `data` is JSON, and its `id` is where to resume.", "", *lines])


class Events(MemberView):
    @extend_schema(description=lazy(_description, str)())  # Once every app has registered.
    @operation(
        "events_stream",
        query=EventQuery,
        headers={"after": LAST_EVENT},
        answer=EventSerializer,
        media_type="text/event-stream",
    )
    def get(self) -> HttpResponse:
        """Follow a campaign as server-sent events."""
        return open_stream(
            self.request._request,
            self.token.user,
            self.viewer,
            format="json",
            still_valid=usable_tokens().filter(id=self.token.id).exists,
        )
