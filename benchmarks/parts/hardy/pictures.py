"""The largest pictures that the site takes, several at once."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from io import BytesIO

import psutil
from PIL import Image

from benchmarks.figures import Figure, amount_figure
from benchmarks.seeding.evenings import Group
from benchmarks.server import Server, running_server
from benchmarks.visitor import Visitor

LARGEST = (8000, 8000)
AT_ONCE = 4


class ServerAndDecoders(Server):
    @property
    def memory(self) -> int:
        total = super().memory
        for decoder in self.process.children():
            with suppress(psutil.NoSuchProcess):
                total += decoder.memory_info().rss
        return total


def measure() -> Iterator[Figure]:
    players = [each.player for each in Group("Pictures", "d100", seed=1).party if each.player]
    with running_server() as worker, ThreadPoolExecutor(AT_ONCE) as threads:
        server = ServerAndDecoders(worker.port, worker.process)
        visitors = [Visitor(server, player) for player in players[:AT_ONCE]]
        urls = [each.url("portrait_edit", each.member.characters.get().id) for each in visitors]

        def all_upload(content: bytes) -> None:
            list(threads.map(partial(_upload, content), visitors, urls))

        all_upload(_plain("PNG", (8, 8)))  # So that what the first request loads is not counted.
        before = server.memory / 1e6
        for kind in ("PNG", "WebP", "JPEG"):
            content = _plain(kind, LARGEST)
            with server.memory_watched() as samples:
                all_upload(content)
            work = f"{AT_ONCE} portraits at once, each a {kind} of 8000 × 8000"
            yield amount_figure(work, max(samples) / 1e6, before, most=300, unit="MB")
        yield amount_figure(
            "After those portraits", server.memory / 1e6, before, most=30, unit="MB"
        )


def _plain(kind: str, size: tuple[int, int]) -> bytes:
    file = BytesIO()
    Image.new("RGB", size, "teal").save(file, kind, method=0)
    return file.getvalue()


def _upload(content: bytes, visitor: Visitor, url: str) -> None:
    visitor.upload(url, "picture", content, field="picture", expected=302).read()
