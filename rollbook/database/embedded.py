"""A PostgreSQL server that lives in the data folder."""

import fcntl
import os
import pwd
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil
import psycopg

from rollbook.database.address import PASSWORD_FILE, PORT_FILE, embedded_url
from rollbook.database.programs import MAJOR_VERSION, program
from rollbook.errors import HostingError
from rollbook.folders import DataFolder, file_lock, is_locked, is_root, open_private

POLL_SECONDS = 0.02
LOG_BYTES = 5_000_000


class EmbeddedServer:
    """Any number of processes may use one server. The first starts it and the last stops it."""

    def __init__(self, folder: DataFolder, options: Mapping[str, str] | None = None) -> None:
        self.folder = folder
        self.options = options or {}
        self.home = folder.path / "database"
        self.cluster = self.home / str(MAJOR_VERSION)
        self.log = folder.path / "database.log"
        self._control_lock = folder.path / "database-control.lock"
        self._users_lock = folder.path / "database-users.lock"
        self._child: subprocess.Popen[bytes] | None = None
        self._in_use = False

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as stack:
            stack.callback(self._stop_if_unused)
            stack.enter_context(file_lock(self._users_lock, fcntl.LOCK_SH))
            with file_lock(self._control_lock):
                self._start()
                self._in_use = True
            yield

    def revive(self) -> None:
        """Start the server again if it has died, on the port that its users already know."""
        with file_lock(self._control_lock):
            if self._in_use and not self.process():
                self._launch(int(self.folder.read(PORT_FILE)))
                self._wait_until_ready()

    def process(self) -> psutil.Process | None:
        """The running server, whoever started it."""
        if self._child:
            self._child.poll()  # Collects our own child if it has died.
        with suppress(OSError, ValueError, psutil.Error):
            pid = (self.cluster / "postmaster.pid").read_text().partition("\n")[0]
            process = psutil.Process(int(pid))
            # After a power cut, the number in the file may belong to any other program.
            if str(self.cluster) in process.cmdline():
                return process
        return None

    def _start(self) -> None:
        if not self.process():
            self._check_reach()
            if not self.cluster.exists():
                self._initialise()
            port = _free_port(preferred=int(self.folder.read(PORT_FILE) or 0))
            if str(port) != self.folder.read(PORT_FILE):
                (self.folder.path / PORT_FILE).write_text(str(port))
            self._launch(port)
        self._wait_until_ready()
        with psycopg.connect(embedded_url(self.folder, "postgres"), autocommit=True) as admin:
            if not admin.execute("SELECT FROM pg_database WHERE datname = 'rollbook'").rowcount:
                admin.execute("CREATE DATABASE rollbook")

    def _check_reach(self) -> None:
        if not is_root():
            return
        for path, setting in (self.folder.path, "--data"), (program("postgres"), "ROLLBOOK_CACHE"):
            if spawn(["test", "-x", path]).wait():
                raise HostingError(
                    f"PostgreSQL will not run as root, and the user nobody cannot reach {path}. "
                    f"Choose a place outside any private folder with {setting}, "
                    "or run Rollbook as an ordinary user."
                )

    def _initialise(self) -> None:
        if others := sorted(self.home.glob("[0-9]*")):
            raise HostingError(
                f"{others[-1]} was made by another version of PostgreSQL. Make a backup with the "
                "release of Rollbook that wrote it, and restore that into an empty data folder."
            )
        self.folder.generate_secret(PASSWORD_FILE)
        # Built aside and then renamed, so that an interrupted first start leaves nothing behind.
        draft, password = self.home / "draft", self.home / "password"
        shutil.rmtree(draft, ignore_errors=True)
        self.home.mkdir(mode=0o700, exist_ok=True)
        shutil.copy(self.folder.path / PASSWORD_FILE, password)
        if is_root():
            nobody = pwd.getpwnam("nobody")
            for path in password, self.home:
                os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)
        command: list[str | Path] = [
            program("initdb"),
            f"--pgdata={draft}",
            f"--pwfile={password}",
            "--username=rollbook",
            "--auth=scram-sha-256",
            "--encoding=UTF8",
            "--locale=C",
            "--locale-provider=builtin",
            "--builtin-locale=C.UTF-8",
            "--set=timezone=UTC",
        ]
        if self.options.get("fsync") == "off":
            command.append("--no-sync")
        with open_private(self.log) as log, spawn(command, log) as initdb:
            failed = initdb.wait()
        password.unlink()
        if failed:
            raise self._failure("could not create its files")
        draft.rename(self.cluster)

    def _launch(self, port: int) -> None:
        # No server runs here, but PostgreSQL would take a reused process id for one.
        (self.cluster / "postmaster.pid").unlink(missing_ok=True)
        if self.log.exists() and self.log.stat().st_size > LOG_BYTES:
            self.log.replace(self.log.with_suffix(".log.old"))
        options = {
            "listen_addresses": "127.0.0.1",
            "port": str(port),
            "unix_socket_directories": "",
            "jit": "off",  # Compiling takes longer than any of Rollbook's queries.
            "log_checkpoints": "off",
            "log_min_error_statement": "panic",  # Statements hold what people wrote.
            **self.options,
        }
        flags = [f"--{name}={value}" for name, value in options.items()]
        with open_private(self.log) as log:
            self._child = spawn([program("postgres"), "-D", self.cluster, *flags], log)

    def _wait_until_ready(self) -> None:
        """Wait for as long as the server lives: recovery after a crash takes what it takes."""
        while self.process() or (self._child and self._child.poll() is None):
            with suppress(FileNotFoundError):
                if "ready" in (self.cluster / "postmaster.pid").read_text().split()[-1:]:
                    return
            time.sleep(POLL_SECONDS)
        raise self._failure("did not start")

    def _stop_if_unused(self) -> None:
        with file_lock(self._control_lock):
            self._in_use = False
            if is_locked(self._users_lock) or not (process := self.process()):
                return
            process.send_signal(signal.SIGINT)  # PostgreSQL's fast, clean shutdown.
            while self.process():
                time.sleep(POLL_SECONDS)
            if self._child:
                self._child.wait()

    def _failure(self, what: str) -> HostingError:
        lines = self.log.read_text(errors="replace").splitlines()[-10:]
        causes = [line for line in lines if "FATAL" in line or "error" in line] or lines
        return HostingError(f"PostgreSQL {what} (see {self.log}). {''.join(causes[-1:])}")


def spawn(command: list[str | Path], log: IO[bytes] | None = None) -> subprocess.Popen[bytes]:
    """Run a program out of reach of Ctrl-C, which must stop the site before its database."""
    nobody = pwd.getpwnam("nobody") if is_root() else None
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=log,
        cwd="/",
        env={"PATH": os.defpath, "LC_ALL": "C"},
        start_new_session=True,
        user=nobody.pw_uid if nobody else None,
        group=nobody.pw_gid if nobody else None,
        extra_groups=[] if nobody else None,
    )


def _free_port(preferred: int) -> int:
    try:
        probe = socket.create_server(("127.0.0.1", preferred))
    except OSError:
        probe = socket.create_server(("127.0.0.1", 0))
    with probe:
        return int(probe.getsockname()[1])
