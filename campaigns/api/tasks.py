"""Long work. Whatever starts some answers 202 with its task, in this one shape."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from rest_framework import serializers

from accounts.actions.tasks import task_cancel
from accounts.models import Task
from accounts.tasks.access import tasks_ahead
from accounts.tasks.running import runner_is_up, task_wait
from accounts.turns import standing_by
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Moment, Shape
from campaigns.api.base.views import TokenView


class TaskSerializer(Shape):
    id = serializers.UUIDField()
    kind = serializers.CharField(help_text="Such as `archive`, `vault` or `log`.")
    title = serializers.CharField()
    campaign = serializers.UUIDField(
        source="arguments.campaign", allow_null=True, help_text="The one that it works in."
    )
    state = serializers.ChoiceField(
        Task.State.values,
        help_text="A `held` one waits for you to start it. It ends as `done`, `failed` or "
        "`cancelled`.",
    )
    percent = serializers.IntegerField(allow_null=True)
    ahead = serializers.SerializerMethodField(help_text="How many tasks it waits behind.")
    message = serializers.CharField(help_text="What came of it, or why it failed.")
    made = serializers.UUIDField(
        allow_null=True,
        help_text="Once it is done: the id of the campaign or log that it made.",
    )
    url = serializers.CharField(help_text="The path of its preview’s or result’s page, if any.")
    created_at = Moment()
    ended_at = Moment(allow_null=True)

    def get_ahead(self, task: Task) -> int:
        return tasks_ahead(task) if task.state == Task.State.WAITING else 0


def followed(task: Task) -> Task:
    """Where nothing else would run the task, run it first. Call it outside any transaction."""
    if task.state == Task.State.WAITING and not runner_is_up():
        with standing_by():
            task_wait(task)
    return task


def require_no_task_elsewhere(view: TokenView) -> None:
    """Before a limited token starts a task, which would name that other one or put it aside."""
    if limit := view.token.campaign_id:
        unfinished = view.token.user.tasks.filter(ended_at=None)
        if unfinished.exclude(arguments__contains={"campaign": str(limit)}).exists():
            raise serializers.ValidationError(
                "An account runs one task at a time, and has one outside this token’s campaign."
            )


class TaskView(TokenView):
    def tasks(self) -> QuerySet[Task]:
        """A task that works in a campaign names it among its arguments."""
        tasks = self.token.user.tasks.defer("findings").order_by("-created_at", "id")
        if limit := self.token.campaign_id:
            return tasks.filter(arguments__campaign=str(limit))
        return tasks


class TaskList(TaskView):
    @operation("tasks_list", query=PageQuery, answer=list_of(TaskSerializer))
    def get(self) -> Page:
        """List your tasks of the last 30 days, the newest first."""
        return self.page(self.tasks())


class TaskDetail(TaskView):
    @operation("tasks_read", answer=TaskSerializer)
    def get(self, task_id: UUID) -> Task:
        """See how a task stands."""
        return followed(get_object_or_404(self.tasks(), id=task_id))


class TaskCancel(TaskView):
    @operation("tasks_cancel", answer=TaskSerializer)
    def post(self, task_id: UUID) -> Task:
        """Cancel a task that has not ended. Nothing of its work is kept."""
        task = get_object_or_404(self.tasks(), id=task_id)
        task_cancel(user=self.token.user, task_id=task.id)
        task.refresh_from_db()
        return task
