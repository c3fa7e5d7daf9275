from dataclasses import replace
from typing import cast
from uuid import UUID

from django.urls import path
from rest_framework import serializers

from accounts.models import Task
from bridges.access.batches import (
    WholeBatch,
    get_batch,
    see_batches,
    see_whole_batch,
    visible_batches,
)
from bridges.actions.logs import log_delete
from bridges.actions.long_deletes import log_delete_start
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Moment, Shape
from campaigns.api.base.views import MemberView
from campaigns.api.tasks import TaskSerializer, require_no_task_elsewhere
from rolls.api.statistics import DieStatisticsSerializer
from scenes.models import Batch
from scenes.models.batches import UNREADABLE_NAMED


class ImportedLogForGmsSerializer(Shape):
    file_name = serializers.CharField()
    messages = serializers.IntegerField(help_text="Those that are private or hidden.")
    unreadable_count = serializers.IntegerField()
    unreadable = serializers.ListField(
        child=serializers.CharField(), help_text=f"Where and why, for the first {UNREADABLE_NAMED}."
    )


class ImportedLogSerializer(Shape):
    id = serializers.UUIDField()
    tool = serializers.CharField(help_text="`Roll20` or `Foundry VTT`.")
    imported_by = serializers.CharField(help_text="The GM’s name.")
    created_at = Moment(help_text="When it was imported.")
    messages = serializers.IntegerField(help_text="Every figure counts only what you may read.")
    rolls = serializers.IntegerField()
    first_at = Moment(allow_null=True)
    last_at = Moment(allow_null=True)
    for_gms = ImportedLogForGmsSerializer(allow_null=True)


class ImportedSpeakerSerializer(Shape):
    name = serializers.CharField(help_text="As the other tool had it.")
    messages = serializers.IntegerField()
    rolls = serializers.IntegerField()
    dice = DieStatisticsSerializer(many=True)


class WholeImportedLogSerializer(ImportedLogSerializer):
    first_post = serializers.UUIDField(allow_null=True)
    sessions = serializers.ListField(child=serializers.UUIDField(), help_text="Those that it made.")
    speakers = ImportedSpeakerSerializer(many=True)
    dice = DieStatisticsSerializer(many=True, help_text="Everyone’s together.")


class ImportedLogList(MemberView):
    @operation("logs_list", query=PageQuery, answer=list_of(ImportedLogSerializer))
    def get(self) -> Page:
        """List the logs imported from other tools in which you may read something, latest first."""
        page = self.page(visible_batches(self.viewer))
        return replace(page, results=see_batches(cast("list[Batch]", page.results), self.viewer))


class ImportedLogDetail(MemberView):
    @operation("logs_read", answer=WholeImportedLogSerializer)
    def get(self, batch_id: UUID) -> dict[str, object]:
        """Read an imported log’s figures, with each speaker’s dice against fair ones."""
        return _flat(see_whole_batch(get_batch(self.viewer, batch_id), self.viewer))

    @operation("logs_delete")
    def delete(self, batch_id: UUID) -> None:
        """Delete an imported log’s posts, and those of its sessions that hold nothing else (GM)."""
        log_delete(actor=self.viewer, batch_id=batch_id)


class ImportedLogDeletion(MemberView):
    @operation("logs_start_delete", answer=TaskSerializer, status=202)
    def post(self, batch_id: UUID) -> Task:
        """Delete an imported log as a task, which suits one of many years (GM)."""
        require_no_task_elsewhere(self)
        return log_delete_start(actor=self.viewer, batch_id=batch_id)


def _flat(whole: WholeBatch) -> dict[str, object]:
    return {
        **vars(whole.summary),
        "first_post": whole.first_post_id,
        "sessions": [each.id for each in whole.sessions],
        "speakers": whole.speakers,
        "dice": whole.dice,
    }


urlpatterns = [
    path("logs/", ImportedLogList.as_view(), name="imported_logs"),
    path("logs/<uuid:batch_id>/", ImportedLogDetail.as_view(), name="imported_log"),
    path("logs/<uuid:batch_id>/deletion/", ImportedLogDeletion.as_view(), name="log_deletion"),
]
