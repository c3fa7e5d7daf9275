"""Importing a log of 100,000 messages, from its upload to its end, and the memory that it takes."""

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any
from uuid import uuid4

from django.urls import reverse

from accounts.models import Task, User
from benchmarks.figures import Figure, amount_figure, beside, share_figure
from benchmarks.invented_foundry import write_database, write_dump
from benchmarks.invented_roll20 import write_drawn, write_msgdata
from benchmarks.server import Server, running_server
from benchmarks.visitor import Visitor
from campaigns.actions.campaigns import campaign_create
from campaigns.actions.tokens import token_create

Write = Callable[[IO[bytes], int], None]

FORMATS: dict[str, Write] = {
    "Roll20’s msgdata": write_msgdata,
    "Roll20’s drawn page": write_drawn,
    "Foundry’s messages.db": write_database,
    "Foundry’s JSON dump": write_dump,
}
SMALL, LARGE = 1_000, 100_000
POLL_SECONDS = 0.05


def measure() -> Iterator[Figure]:
    for name, write in FORMATS.items():
        # A new server has no memory left over from earlier work to use again.
        with running_server() as server:
            *_, small = _imported(server, write, SMALL)
            seconds, floor, large = _imported(server, write, LARGE)
        work = f"Importing {name}"
        each = f"{work}: each of {LARGE:,} messages (in {seconds:.0f} s)"
        yield share_figure(each, seconds / LARGE, floor, parts=20)
        both = f"{work}: {LARGE:,} messages beside {SMALL:,}"
        yield amount_figure(both, large, small, most=30, unit="MB")


def _imported(server: Server, write: Write, count: int) -> tuple[float, float, float]:
    """Into a new campaign. Gives the seconds, the floor's, and the worker's peak in megabytes."""
    gm = campaign_create(
        user=User.objects.create(username=uuid4().hex[:12]), name="Moved", system="d100"
    )
    visitor = Visitor(server, gm)
    with tempfile.TemporaryFile() as file:
        write(file, count)
        with server.memory_watched() as samples:
            seconds, floor = beside(partial(_move_in, visitor, file), visitor.floor)
    if (stored := gm.campaign.posts.count()) != count:
        raise RuntimeError(f"{stored:,} of {count:,} messages came in.")
    return seconds, floor, max(samples) / 1e6


def _move_in(gm: Visitor, file: IO[bytes]) -> None:
    """Upload it, read its preview, and import it with every session that is suggested."""
    assert gm.member.user
    _, token = token_create(user=gm.member.user, name="Mover")

    def call(route: str, *ids: str, body: bytes | None = None, kind: str = "json") -> Any:
        url = reverse(f"api:{route}", args=[gm.member.campaign_id, *ids])
        headers = {"Authorization": f"Token {token}", "Content-Type": f"application/{kind}"}
        headers["Accept-Encoding"] = "identity"
        method, status = ("POST", 202) if body else ("GET", 200)
        return json.load(gm.request(method, url, body, headers, expected=status))

    file.seek(0)
    task_id = call("log_uploads", body=file.read(), kind="octet-stream")["id"]
    _wait_until_at_rest(task_id)
    starts = [each["started_at"] for each in call("log_preview", task_id)["sessions"]]
    call("log_start", task_id, body=json.dumps({"sessions": starts}).encode())
    _wait_until_at_rest(task_id)


def _wait_until_at_rest(task_id: str) -> None:
    while not (task := Task.objects.defer("findings").get(id=task_id)).is_at_rest:
        time.sleep(POLL_SECONDS)
    if task.state == Task.State.FAILED:
        raise RuntimeError(task.message)
