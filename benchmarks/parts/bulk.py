"""The worker's peak memory while it moves a whole campaign of 100,000 rolls, and one of 1,000."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from django.db import connection
from django.urls import reverse

from benchmarks.figures import Figure, amount_figure, seconds_of
from benchmarks.people import gm_of
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns.models import Member

# It keeps or finds the campaign's file at the path.
Transfer = Callable[[Visitor, Path], None]

SYSTEM = "2d10"


def measure() -> Iterator[Figure]:
    archive_and_import: dict[str, Transfer] = {
        "Archiving": partial(_download, "campaign_export"),
        "Importing": _upload,
    }
    exports: dict[str, Transfer] = {
        "Exporting as XLSX": partial(_download, "history_xlsx"),
        "Exporting as CSV": partial(_download, "history_csv"),
        "Exporting as JSON Lines": partial(_download, "history_jsonl"),
    }
    gms = [gm_of(f"{size} {SYSTEM}") for size in ("Small", "Large")]
    # Memory does not depend on what else the machine is doing, so these may share it.
    with ThreadPoolExecutor() as threads:
        for figures in threads.map(partial(_in_turn, gms), [exports, archive_and_import]):
            yield from figures


def _in_turn(gms: Sequence[Member], transfers: Mapping[str, Transfer]) -> list[Figure]:
    with closing(connection), tempfile.TemporaryDirectory() as folder:
        return [_compare(gms, *each, Path(folder)) for each in transfers.items()]


def _compare(gms: Sequence[Member], work: str, transfer: Transfer, folder: Path) -> Figure:
    """On a new server, which has no memory left over from earlier work to use again."""
    peaks = []
    with running_server() as server:
        for gm in gms:
            with server.memory_watched() as samples:
                seconds = seconds_of(partial(transfer, Visitor(server, gm), folder / str(gm.id)))
            peaks.append(max(samples) / 1e6)
    small, large = peaks
    work = f"{work}: 100,000 rolls (in {seconds:.0f} s) beside 1,000"
    return amount_figure(work, large, small, most=30, unit="MB")


def _download(url_name: str, gm: Visitor, path: Path) -> None:
    with path.open("wb") as file:
        shutil.copyfileobj(gm.request("GET", gm.url(url_name)), file)


def _upload(gm: Visitor, path: Path) -> None:
    gm.upload(reverse("campaign_import"), path.name, path.read_bytes(), expected=302).read()
