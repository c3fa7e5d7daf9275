"""What each process that answers requests does before it takes the first one."""

import multiprocessing
import os
import signal
import threading
from multiprocessing.process import BaseProcess

from django.utils.module_loading import import_string


def load_application() -> object:
    """uvicorn calls this in the worker's main thread, with its own signal handlers in place."""
    application = import_string("rollbook.asgi.application")
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    return application


def _stop_after(parent: BaseProcess) -> None:
    """A worker that outlived a killed parent would keep the port from the next start."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
