"""What each process that answers requests does before it takes the first one."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from types import FrameType

from django.utils.module_loading import import_string


def load_application() -> object:
    """uvicorn calls this in the worker's main thread, with its own signal handlers in place."""
    application = import_string("rollbook.asgi.application")
    # Only now is Django set up.
    from accounts.tasks.stopping import STOPPING
    from rolls.live.hub import hub

    for stop in signal.SIGINT, signal.SIGTERM:
        _also_on(stop, hub.close_streams)
        _also_on(stop, STOPPING.set)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    # Python chooses at first use, and if the host's folder is full by then, takes another for good.
    with suppress(OSError):
        tempfile.gettempdir()
    logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)
    gc.freeze()  # What is loaded by now stays, and collections need not look through it again.
    return application


def _also_on(stop: signal.Signals, action: Callable[[], None]) -> None:
    """Add to what uvicorn does on a signal."""
    uvicorns = signal.getsignal(stop)
    assert callable(uvicorns)

    def handle(number: int, frame: FrameType | None) -> None:
        uvicorns(number, frame)
        action()

    signal.signal(stop, handle)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A request that a stop cut short is no fault, so it gets no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def _stop_after(parent: BaseProcess) -> None:
    """A worker that outlived a killed parent would keep the port from the next start."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
