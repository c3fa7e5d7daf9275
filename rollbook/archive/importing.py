"""Importing an archive, as a task. `loading` does the work."""

import math
from pathlib import PurePath
from typing import IO

from django.core.files import File
from django.urls import reverse

from accounts.actions.tasks import task_start
from accounts.models import Task, User
from accounts.tasks.kinds import Outcome, Progress
from accounts.tasks.uploads import upload_of
from accounts.turns import slow_work
from campaigns.access.places import unclaimed_places
from campaigns.models import Member, Role
from rollbook.archive.format import MOST_BYTES, check_header, unpacked_size
from rollbook.archive.loading import campaign_load

KIND = "archive"
SHORT_MEGABYTES = 5  # Ten seconds at most. Notes and pictures take far longer than rolls.


def campaign_import(*, user: User, file: IO[bytes]) -> Member:
    """Make a new campaign here and now, or nothing at all. Returns the user's place as GM."""
    return campaign_load(user=user, file=file)


def import_start(*, user: User, file: "File[bytes]", key: str = "", by_host: bool = False) -> Task:
    """Refuse what can be refused at once, and queue the rest. No size or quota binds the host."""
    check_header(file)
    with slow_work():
        size = unpacked_size(file, None if by_host else MOST_BYTES)
    megabytes = math.ceil(max(size, file.size) / 2**20)  # Padding can make the file the larger.
    return task_start(
        user=user,
        kind=KIND,
        title=f"Importing {PurePath(file.name or 'an archive').name}",
        is_long=megabytes > SHORT_MEGABYTES,
        file=file,
        arguments={"by_host": by_host},
        megabytes=0 if by_host else megabytes,
        key=key,
    )


def import_work(task: Task, progress: Progress) -> Outcome:
    most_bytes = None if task.arguments.get("by_host") else MOST_BYTES
    with upload_of(task) as file:
        gm = campaign_load(user=task.user, file=file, progress=progress, most_bytes=most_bytes)
    return Outcome(
        f"{gm.campaign} is here. {_next_step(gm)}".strip(),
        url=reverse("members", args=[gm.campaign_id]),
        link="Go to its members",
        made=gm.campaign_id,
    )


def _next_step(gm: Member) -> str:
    if gm.campaign.archived_at:
        return "It is archived, so nobody can join it until you reopen it in Settings."
    places = unclaimed_places(gm)
    steps = ["Now invite each player to claim their place."] if places.exists() else []
    if places.filter(role=Role.GM).exists():
        steps.append("If you were its GM under another name, give that place to yourself.")
    return " ".join(steps)
