"""Runs the decoding process, and stops it when it takes too long or grows too large."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

import psutil

MOST_SECONDS = 30
MOST_MEMORY = 290 * 10**6  # It may grow a little more before the next look.
LOOK_SECONDS = 0.005


class TooDemandingError(Exception):
    pass


def output_of(command: Sequence[str], source: IO[bytes]) -> bytes:
    """A limit from the system would not do: decoders report a lack of memory as a damaged file."""
    deadline = time.monotonic() + MOST_SECONDS
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=source, stdout=pipe, stderr=pipe) as process:
        while time.monotonic() < deadline and _memory_of(process.pid) <= MOST_MEMORY:
            with suppress(subprocess.TimeoutExpired):
                output, errors = process.communicate(timeout=LOOK_SECONDS)
                if process.returncode:
                    raise subprocess.CalledProcessError(process.returncode, command, stderr=errors)
                return output
        process.kill()
    raise TooDemandingError


def _memory_of(pid: int) -> int:
    try:
        return psutil.Process(pid).memory_info().rss
    except psutil.NoSuchProcess:
        return 0
