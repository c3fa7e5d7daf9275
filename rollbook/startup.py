"""What every command does first: find the data folder, reach the database and set Django up."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext

import django
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from rollbook.database.address import is_embedded
from rollbook.database.connecting import check_server
from rollbook.database.embedded import EmbeddedServer
from rollbook.errors import HostingError
from rollbook.folders import DataFolder, file_lock


@contextmanager
def opened_site() -> Iterator[EmbeddedServer | None]:
    """Run a block with Django ready and its database answering, though not yet migrated."""
    folder = DataFolder.from_environment()
    folder.create()
    server = EmbeddedServer(folder) if is_embedded() else None
    with server.running() if server else nullcontext():
        check_server()
        # Only now, because the settings read the port that the embedded server took.
        os.environ["DJANGO_SETTINGS_MODULE"] = "rollbook.settings"
        try:
            django.setup()
        except ImproperlyConfigured as error:
            raise HostingError(str(error)) from error
        try:
            yield server
        finally:
            connection.close()
            connection.close_pool()  # type: ignore[attr-defined]  # Missing from the stubs.


@contextmanager
def claimed(folder: DataFolder) -> Iterator[None]:
    """Be the only site, or restore, that runs on this folder."""
    folder.create()
    with ExitStack() as stack:
        try:
            stack.enter_context(file_lock(folder.path / "site.lock", fcntl.LOCK_EX | fcntl.LOCK_NB))
        except BlockingIOError:
            raise HostingError(
                f"Rollbook is already running on {folder.path}. "
                "Stop it first, or use another folder with --data."
            ) from None
        yield
