"""One account imports a long campaign, while another group plays and imports a short one."""

import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO

from django.urls import reverse

from accounts.models import Task
from benchmarks.figures import Figure, medians, seconds_figure, seconds_of
from benchmarks.seeding.evenings import Group
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns.actions.notes import page_create
from rollbook.archive.exporting import campaign_export

ROLLS, PAGES, VIEWS = 1_000, 50, 10


def measure() -> Iterator[Figure]:
    movers, neighbours = Group("Movers", "2d10", 0), Group("Onlookers", "2d10", 0)
    movers.play(evenings=1, rolls_each=ROLLS, first_number=1)
    for number in range(PAGES):  # A quick way to the size that goes in the long queue.
        page_create(actor=movers.gm, title=f"Lore {number}", body="Long ago. " * 10_000)
    neighbours.play(evenings=1, rolls_each=50, first_number=1)
    long, short = _archive_of(movers), _archive_of(neighbours)

    with running_server() as server, ThreadPoolExecutor() as threads:
        bystander = Visitor(server, neighbours.gm)
        open_table = partial(bystander.get, bystander.url("table"))
        (usual,) = medians(open_table, rounds=VIEWS)
        importing = threads.submit(_import, Visitor(server, movers.gm), long)
        while not (Task.objects.filter(state=Task.State.RUNNING).exists() or importing.done()):
            time.sleep(0.05)
        other = threads.submit(seconds_of, partial(_import, Visitor(server, neighbours.gm), short))
        waits = []
        while not importing.done():
            waits.append(seconds_of(open_table))
            time.sleep(0.1)
        importing.result()

    work = f"During an import, another group’s table (usually {usual:.2f} s)"
    yield seconds_figure(work, statistics.median(waits), most=0.5)
    yield seconds_figure("The same at its slowest", max(waits), most=2)
    yield seconds_figure("Meanwhile, their own import of 50 rolls", other.result(), most=5)


def _archive_of(group: Group) -> bytes:
    file = BytesIO()
    campaign_export(viewer=group.gm, file=file)
    return file.getvalue()


def _import(gm: Visitor, archive: bytes) -> None:
    gm.upload(reverse("campaign_import"), "campaign.rollbook", archive, expected=302).read()
