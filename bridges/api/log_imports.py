"""Bringing a log in: its upload, its preview, and the start of its import."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.urls import path
from rest_framework import serializers

from accounts.models import Task
from bridges.access.log_uploads import get_upload
from bridges.actions.log_uploads import log_upload, log_upload_import, why_not_held
from bridges.logs.storing.matches import Match
from bridges.logs.storing.stretches import PAST_SESSIONS
from bridges.logs.survey import Survey
from campaigns import limits
from campaigns.access.roles import require_importer
from campaigns.api.base.keys import KEY_HEADER
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Moment, Shape
from campaigns.api.base.uploads import BYTES, file_parser, uploaded
from campaigns.api.base.views import MemberView
from campaigns.api.tasks import TaskSerializer, followed, require_no_task_elsewhere
from scenes.api.post_imports import ToldRollSerializer
from scenes.models.batches import BATCH_SPEAKERS, UNREADABLE_NAMED


class LogSampleSerializer(Shape):
    created_at = Moment(source="at")
    speaker = serializers.CharField(help_text="Narration has none.")
    text = serializers.CharField()
    is_emote = serializers.BooleanField()
    is_private = serializers.BooleanField()
    rolls = ToldRollSerializer(many=True)


class LogPreviewSpeakerSerializer(Shape):
    name = serializers.CharField()
    said = serializers.CharField(help_text="A line to know them by.")
    messages = serializers.IntegerField()
    new = serializers.IntegerField()
    private = serializers.IntegerField()
    rolls = serializers.IntegerField()
    character = serializers.UUIDField(
        source="match.character", allow_null=True, help_text="The suggested match, if any."
    )
    member = serializers.UUIDField(source="match.member", allow_null=True)


class PastSessionSerializer(Shape):
    started_at = Moment(help_text="Send it among `sessions` to accept this one.")
    ended_at = Moment()
    messages = serializers.IntegerField(help_text="The new ones.")
    number = serializers.IntegerField(help_text="If every suggestion is accepted.")
    joins = serializers.UUIDField(
        allow_null=True, help_text="The session that the campaign already has at that time."
    )


class RenumberedSessionSerializer(Shape):
    number = serializers.IntegerField()
    new_number = serializers.IntegerField()

    def to_representation(self, instance: tuple[int, int]) -> Data:
        return dict(zip(self.fields, instance, strict=True))


class LogPreviewSerializer(Shape):
    tool = serializers.CharField(help_text="Such as `Roll20` or `Foundry VTT`.")
    messages = serializers.IntegerField(help_text="Those that could be read.")
    new = serializers.IntegerField()
    already_here = serializers.IntegerField()
    private = serializers.IntegerField(help_text="Those that are for GMs only.")
    made_private = serializers.IntegerField(
        help_text="Those that players can read here, and will not after the import."
    )
    rolls = serializers.IntegerField()
    unreadable_count = serializers.IntegerField()
    unreadable = serializers.ListField(
        child=serializers.CharField(),
        help_text=f"The first {UNREADABLE_NAMED}: where each is, and why.",
    )
    first_at = Moment(allow_null=True)
    last_at = Moment(allow_null=True)
    samples = LogSampleSerializer(many=True)
    speakers = LogPreviewSpeakerSerializer(many=True)
    sessions = PastSessionSerializer(many=True)
    renumbered = RenumberedSessionSerializer(
        many=True, help_text="The campaign’s sessions that move if every suggestion is accepted."
    )


class LogUploadQuery(Input):
    file_name = serializers.CharField(
        max_length=limits.LABEL_LENGTH, default="a log", help_text="GMs see it on the log’s page."
    )


class SpeakerMatchSerializer(Input):
    name = serializers.CharField(
        max_length=limits.NAME_LENGTH, trim_whitespace=False, help_text="As the preview has it."
    )
    character = serializers.UUIDField(required=False, allow_null=True)
    member = serializers.UUIDField(required=False, allow_null=True)


class LogStartSerializer(Input):
    speakers = serializers.ListField(
        child=SpeakerMatchSerializer(),
        max_length=BATCH_SPEAKERS,
        required=False,
        help_text="Whoever is not among them is left as a name.",
    )
    sessions = serializers.ListField(
        child=Moment(),
        max_length=PAST_SESSIONS,
        required=False,
        help_text="The `started_at` of each past session to accept.",
    )

    def validate_speakers(self, speakers: list[Data]) -> dict[str, Match]:
        matches = {each.pop("name"): Match(**each) for each in speakers}
        if len(matches) < len(speakers):
            raise serializers.ValidationError("Give each speaker only once.")
        return matches


class LogUploads(MemberView):
    parser_classes = [file_parser("a log")]

    def receive(self) -> Data:
        require_importer(self.viewer)
        require_no_task_elsewhere(self)
        file = uploaded(self, "the log")
        key = self.request.headers.get(KEY_HEADER.name, "")
        task = log_upload(actor=self.viewer, file=file, key=key, **self.query)
        return {"task": followed(task)}

    @operation(
        "logs_upload",
        query=LogUploadQuery,
        upload=BYTES,
        prepare=receive,
        answer=TaskSerializer,
        status=202,
    )
    def post(self) -> Task:
        """Upload a log from Roll20 or Foundry (GM).

        The body is the file itself. Its task reads it, and is then `held` with a preview for a
        day, or until you start another task.
        """
        task: Task = self.body["task"]
        return task


class LogPreview(MemberView):
    @operation("logs_preview", answer=LogPreviewSerializer)
    def get(self, task_id: UUID) -> Survey:
        """See what importing your upload would do (GM).

        The answer is a 409 unless its task is `held`.
        """
        task = followed(get_upload(self.viewer, task_id))
        if task.state != Task.State.HELD:
            raise ValidationError(why_not_held(task), code="conflict")
        return Survey.from_json(task.findings)


class LogStart(MemberView):
    @operation("logs_start", body=LogStartSerializer, answer=TaskSerializer, status=202)
    def post(self, task_id: UUID) -> Task:
        """Import your upload (GM).

        Once the task is `done`, its `made` is the log’s id, or null if nothing was new. It is
        `held` again, with a `message`, if a character that you chose is deleted meanwhile.
        """
        return log_upload_import(actor=self.viewer, task_id=task_id, **self.body)


urlpatterns = [
    path("logs/uploads/", LogUploads.as_view(), name="log_uploads"),
    path("logs/uploads/<uuid:task_id>/", LogPreview.as_view(), name="log_preview"),
    path("logs/uploads/<uuid:task_id>/start/", LogStart.as_view(), name="log_start"),
]
