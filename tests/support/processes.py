"""The real `rollbook` command, in processes of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
from django.conf import settings

from rollbook.database.address import embedded_url
from rollbook.database.embedded import EmbeddedServer
from rollbook.folders import DataFolder
from tests.support.database import django_database_url, temporary_folder
from tests.support.slow import require_slow_mark
from tests.support.waiting import PATIENCE, wait_for

ROLLBOOK = [sys.executable, "-m", "rollbook"]


class Site:
    """A data folder, the commands that run on it, and at most one `rollbook serve`."""

    def __init__(self, data, env=None):
        self.data = data
        self.env = {**os.environ, "ROLLBOOK_DATA": str(data), **(env or {})}
        self.env.pop("DJANGO_SETTINGS_MODULE", None)  # pytest's, which no host has.
        self.database = EmbeddedServer(DataFolder(data))
        self.command = ROLLBOOK
        self.process = None
        self.port = 0
        self._log = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def database_url(self):
        return self.env.get("DATABASE_URL") or embedded_url(self.database.folder)

    @property
    def output(self):
        """Everything that the latest `serve` has printed."""
        return os.pread(self._log.fileno(), 10_000_000, 0).decode()

    def run(self, *arguments, check=True):
        """Run another command, such as `site.run("token", "vex")`, to its end."""
        return self._run([*self.command, *arguments], check)

    def manage(self, *arguments, check=True):
        return self._run(
            [sys.executable, Path(__file__).parents[2] / "manage.py", *arguments], check
        )

    def _run(self, command, check):
        result = subprocess.run(
            command,
            env=self.env,
            cwd=self.data.parent,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert not (check and result.returncode), result.stderr
        return result

    def start(self, *arguments):
        """Serve on a free port, or after a stop or a kill on the same port as before."""
        require_slow_mark()
        if self._log:
            self._log.close()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), *arguments],
            env=self.env,
            cwd=self.data.parent,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
        )
        wait_for(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, "the site")
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"(?:running at http://127.0.0.1:|port )(\d+)", self.output)[1])
        # The socket is already listening, so this waits until a worker takes the request.
        httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False)

    def client(self, **options):
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, **options)

    def stop(self):
        """Press Ctrl-C, and return the exit status."""
        return self._signal(signal.SIGINT)

    def kill(self):
        """SIGKILL the site and its workers. Its PostgreSQL lives on."""
        self._signal(signal.SIGKILL)

    def _signal(self, number):
        os.killpg(self.process.pid, number)
        return self.process.wait(PATIENCE)

    def close(self):
        if self.process:
            if self.process.poll() is None:
                self.kill()
            self._log.close()
        if server := self.database.process():
            with suppress(ProcessLookupError):
                os.kill(server.pid, signal.SIGQUIT)
            wait_for(lambda: not self.database.process(), "PostgreSQL to stop")


@contextmanager
def new_site(env=None):
    """A site that is not started yet, on an empty data folder."""
    with temporary_folder() as parent, ExitStack() as stack:
        site = Site(parent / "the data", env)
        stack.callback(site.close)
        yield site


@contextmanager
def running_site(*arguments, env=None):
    """`rollbook serve` on a free port, with its own data folder and embedded PostgreSQL."""
    with new_site(env) as site:
        site.start(*arguments)
        yield site


def shared_with_tests():
    return {"DATABASE_URL": django_database_url(), "ROLLBOOK_SECRET_KEY": settings.SECRET_KEY}


def site_on_test_database(*arguments, **env):
    """`rollbook serve` on a transactional test's own database. It knows `client_of`'s sign-ins."""
    return running_site(*arguments, env={**shared_with_tests(), **env})
