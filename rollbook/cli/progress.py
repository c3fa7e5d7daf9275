"""Signs of progress. They go to standard error if it is a terminal, so cron has none to mail."""

import itertools
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

CLEAR_LINE = "\x1b[K"


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function that takes how much is done, and of how much."""
    with click.progressbar(
        length=100, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield lambda done, total: bar.update(100 * done // max(total, 1) - bar.pos)


def clear_bar() -> None:
    """Make room for a line of output. The bar is drawn again below it."""
    if sys.stderr.isatty():
        click.echo(f"\r{CLEAR_LINE}", nl=False, err=True)


@contextmanager
def working(label: str) -> Iterator[None]:
    """A sign of life from a command that cannot tell how far it has got."""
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
