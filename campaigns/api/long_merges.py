from uuid import UUID

from accounts.models import Task
from campaigns.access.members import get_member
from campaigns.access.roles import require_importer
from campaigns.actions.long_merges import merge_start
from campaigns.api.base.operations import operation
from campaigns.api.base.views import MemberView
from campaigns.api.members import MergeSerializer
from campaigns.api.tasks import TaskSerializer, require_no_task_elsewhere


class MergeStart(MemberView):
    @operation("members_start_merge", body=MergeSerializer, answer=TaskSerializer, status=202)
    def post(self, member_id: UUID) -> Task:
        """Give a place to a member as a task, which suits one with years of rolls (GM).

        The task fails for whatever `merge/` would refuse.
        """
        require_importer(self.viewer)
        require_no_task_elsewhere(self)
        place = get_member(self.viewer, member_id)
        return merge_start(actor=self.viewer, place=place, **self.body)
