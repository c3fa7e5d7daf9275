"""`rollbook serve`, with the floor added to its URLs, in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

import psutil
from django.conf import settings

SAMPLE_SECONDS = 0.02


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    @property
    def memory(self) -> int:
        """Resident bytes."""
        return self.process.memory_info().rss

    @property
    def database_connections(self) -> int:
        port = urlsplit(os.environ["DATABASE_URL"]).port
        return sum(each.raddr[1:] == (port,) for each in self.process.net_connections())

    @contextmanager
    def memory_watched(self) -> Iterator[list[int]]:
        """Yield a list that fills with samples of `memory` for as long as the block lasts."""
        samples, done = [self.memory], threading.Event()

        def watch() -> None:
            while not done.wait(SAMPLE_SECONDS):
                samples.append(self.memory)

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield samples
        finally:
            done.set()
            watcher.join()


@contextmanager
def running_server() -> Iterator[Server]:
    """One worker, on this process's database and with its secret key."""
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", __name__, "--port", "0"]
        environment = os.environ | {
            "ROLLBOOK_DATA": data,
            "ROLLBOOK_SECRET_KEY": settings.SECRET_KEY,
        }
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as site:
            try:
                assert site.stdout
                if not (address := re.search(r":(\d+)$", site.stdout.readline())):
                    raise RuntimeError("The server did not start.")
                yield Server(int(address[1]), psutil.Process(site.pid))
            finally:
                site.terminate()


if __name__ == "__main__":
    from rollbook import settings as product_settings
    from rollbook.cli.serve import serve

    product_settings.ROOT_URLCONF = "benchmarks.floor"
    serve()
