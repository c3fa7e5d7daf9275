"""Merging a place that has years of rolls takes seconds, so its page leaves that to a task."""

from uuid import UUID

from django.urls import reverse

from accounts.actions.tasks import task_start
from accounts.models import Task
from accounts.tasks.kinds import Outcome, Progress
from campaigns.actions.merging import keys_to_members, member_merge
from campaigns.models import Member

KIND = "merge"
MANY_ROWS = 5_000  # About a second's work.


def merge_is_long(place: Member) -> bool:
    its_rows = (key.model._base_manager.filter(**{key.name: place}) for key in keys_to_members())
    return sum(rows[:MANY_ROWS].count() for rows in its_rows) >= MANY_ROWS


def merge_start(*, actor: Member, place: Member, into_id: UUID) -> Task:
    """The task checks the actor's right to it, as things stand when its turn comes."""
    assert actor.user
    ids = {"actor": str(actor.id), "place": str(place.id), "into": str(into_id)}
    ids["campaign"] = str(actor.campaign_id)
    return task_start(user=actor.user, kind=KIND, title=f"Giving {place}’s place", arguments=ids)


def merge_work(task: Task, progress: Progress) -> Outcome:
    actor, place = (Member.objects.get(id=task.arguments[each]) for each in ("actor", "place"))
    member = member_merge(actor=actor, member_id=place.id, into_id=UUID(task.arguments["into"]))
    url = reverse("members", args=[actor.campaign_id])
    return Outcome(merged(place, member), url=url, link="Go to the members")


def merged(place: Member, member: Member) -> str:
    return f"{member} now has {place}’s place, characters and rolls."
