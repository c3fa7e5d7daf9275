from dataclasses import replace
from typing import cast
from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape
from campaigns.api.base.views import MemberView
from scenes.access.threads import SeenThread, get_thread, see_threads, visible_threads
from scenes.actions.threads import thread_note, thread_update
from scenes.models import Thread
from scenes.models.threads import THREAD_LENGTH

SHARED_HELP = "With those who see the roll’s outcome. Otherwise it is for GMs."


class ThreadSerializer(Shape):
    id = serializers.UUIDField()
    roll = serializers.UUIDField(source="roll_id")
    roll_title = serializers.CharField()
    kind = serializers.CharField(help_text="`complication` or `benefit`.")
    text = serializers.CharField()
    shared = serializers.BooleanField(help_text=SHARED_HELP)
    since = serializers.CharField(
        help_text="Empty, unless the roll is void or has another outcome."
    )
    created_at = Moment()
    settled_at = Moment(allow_null=True)


class NewThreadSerializer(Input):
    text = serializers.CharField(max_length=THREAD_LENGTH)
    shared = serializers.BooleanField(required=False, help_text=SHARED_HELP)


class ThreadEditSerializer(NewThreadSerializer):
    text = serializers.CharField(max_length=THREAD_LENGTH, required=False)
    settled = serializers.BooleanField(required=False, help_text="False reopens it.")


class ThreadQuery(PageQuery):
    settled = serializers.BooleanField(default=False, help_text="Those, and not the open ones.")


class ThreadView(MemberView):
    def seen(self, thread: Thread) -> SeenThread:
        return see_threads([thread], self.viewer)[0]


class ThreadList(ThreadView):
    @operation("threads_list", query=ThreadQuery, answer=list_of(ThreadSerializer))
    def get(self) -> Page:
        """List the open threads that you know of, the newest first."""
        listed = visible_threads(self.viewer, settled=self.query["settled"])
        page = self.page(listed, unfiltered=visible_threads(self.viewer))
        return replace(page, results=see_threads(cast("list[Thread]", page.results), self.viewer))


class ThreadNote(ThreadView):
    @operation("threads_create", body=NewThreadSerializer, answer=ThreadSerializer, status=201)
    def post(self, roll_id: UUID) -> SeenThread:
        """Note the complication or the benefit that a roll’s outcome asks for (GM).

        It is among the roll’s `applied`, and undoing that removes it.
        """
        return self.seen(thread_note(actor=self.viewer, roll_id=roll_id, **self.body))


class ThreadDetail(ThreadView):
    @operation("threads_read", answer=ThreadSerializer)
    def get(self, thread_id: UUID) -> SeenThread:
        """Read a thread."""
        return self.seen(get_thread(self.viewer, thread_id))

    @operation("threads_update", body=ThreadEditSerializer, answer=ThreadSerializer)
    def patch(self, thread_id: UUID) -> SeenThread:
        """Reword, share, settle or reopen a thread (GM)."""
        return self.seen(thread_update(actor=self.viewer, thread_id=thread_id, **self.body))


urlpatterns = [
    path("rolls/<uuid:roll_id>/thread/", ThreadNote.as_view(), name="thread_note"),
    path("threads/", ThreadList.as_view(), name="threads"),
    path("threads/<uuid:thread_id>/", ThreadDetail.as_view(), name="thread"),
]
