"""A sign of life from a command that cannot tell how far it has got."""

import itertools
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

CLEAR_LINE = "\x1b[K"


@contextmanager
def working(label: str) -> Iterator[None]:
    """Only on a terminal, so that cron has nothing to mail."""
    if not sys.stderr.isatty():
        yield
        return
    finished, began = threading.Event(), time.monotonic()

    def show() -> None:
        for mark in itertools.cycle("|/-\\"):
            # The cursor goes back, so that whatever else is printed takes this line's place.
            line = f"{mark} {label}, {time.monotonic() - began:.0f} s{CLEAR_LINE}\r"
            click.echo(line, nl=False, err=True)
            if finished.wait(0.2):
                return

    spinner = threading.Thread(target=show, daemon=True)
    spinner.start()
    try:
        yield
    finally:
        finished.set()
        spinner.join()
        click.echo(CLEAR_LINE, nl=False, err=True)
