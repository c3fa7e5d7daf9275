"""Moving a whole campaign: the time for each of 100,000 rolls, and the memory beside 1,000."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from django.urls import reverse

from benchmarks.figures import Figure, amount_figure, beside, share_figure
from benchmarks.people import gm_of
from benchmarks.server import running_server
from benchmarks.visitor import Visitor

# It keeps or finds the campaign's file at the path.
Transfer = Callable[[Visitor, Path], None]

SYSTEM = "2d10"


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        compare = partial(_compare, Path(folder))
        yield from compare("Exporting as XLSX", partial(_download, "history_xlsx"))
        yield from compare("Exporting as CSV", partial(_download, "history_csv"), parts=80)
        yield from compare("Exporting as JSON Lines", partial(_download, "history_jsonl"), parts=80)
        yield from compare("Archiving", partial(_download, "campaign_export"), parts=40)
        yield from compare("Importing", _upload, parts=20)


def _compare(folder: Path, work: str, transfer: Transfer, *, parts: int = 0) -> Iterator[Figure]:
    """On a new server, which has no memory left over from earlier work to use again."""
    peaks = []
    with running_server() as server:
        for size in ("Small", "Large"):
            gm = gm_of(f"{size} {SYSTEM}")
            visitor = Visitor(server, gm)
            with server.memory_watched() as samples:
                seconds, floor = beside(partial(transfer, visitor, folder / size), visitor.floor)
            peaks.append(max(samples) / 1e6)
    small, large = peaks
    if parts:
        each = seconds / gm.campaign.rolls.count()
        yield share_figure(f"{work}, for each roll", each, floor, parts=parts)
    work = f"{work}: 100,000 rolls (in {seconds:.0f} s) beside 1,000"
    yield amount_figure(work, large, small, most=30, unit="MB")


def _download(url_name: str, gm: Visitor, path: Path) -> None:
    with path.open("wb") as file:
        shutil.copyfileobj(gm.request("GET", gm.url(url_name)), file)


def _upload(gm: Visitor, path: Path) -> None:
    gm.upload(reverse("campaign_import"), path.name, path.read_bytes(), expected=302).read()
