"""`rollbook serve`, from the first check to the last process stopped."""

import ipaddress
import resource
import signal
import socket
from contextlib import suppress
from datetime import timedelta

import click
import uvicorn
from django.conf import settings
from django.db import connection
from uvicorn.supervisors import Multiprocess

from rollbook.database.schema import migrate
from rollbook.folders import DataFolder
from rollbook.invocation import full_command
from rollbook.periodic import declared_jobs, periodic_work, repeating
from rollbook.serving.network import in_both_spellings, listen, urls_of
from rollbook.serving.static import collect_static_files
from rollbook.startup import claimed, opened_site

# Past Caddy's two minutes. A request that crosses this end's closing would be a 502.
KEEP_ALIVE_SECONDS = 130


def run_site(*, host: str, port: int, workers: int) -> None:
    # A service manager's stop, or a closed terminal, unwinds just as Ctrl-C does.
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Respect nohup.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))

    _allow_many_streams()
    folder = DataFolder.from_environment()
    with (
        suppress(KeyboardInterrupt),
        claimed(folder),
        listen(host, port) as listener,
        opened_site() as database,
    ):
        migrate(to_serve=True)
        collect_static_files()
        _note_address(listener)
        _announce(listener, folder)
        connection.close()

        def follow_the_network() -> None:
            """A laptop's address changes as it is carried from one network to the next."""
            _note_address(listener)

        with (
            repeating({follow_the_network: timedelta(seconds=15)}),
            repeating({database.revive: timedelta(seconds=1)} if database else {}),
            periodic_work(declared_jobs()),
        ):
            try:
                _answer_requests(listener, workers)
            finally:
                _stop_tasks()


def _stop_tasks() -> None:
    from accounts.tasks.running import stop_tasks

    stop_tasks()


def _allow_many_streams() -> None:
    """Each open table is an open file, of which a process gets 1,024 unless it asks for more."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _urls(listener: socket.socket) -> list[str]:
    public = settings.ROLLBOOK_URL
    return [public] if public else urls_of(*listener.getsockname()[:2])


def _note_address(listener: socket.socket) -> None:
    """For the workers and the other commands, which make links and do not know these flags."""
    from accounts.links import served_address  # Models load only after django.setup().

    if (url := _urls(listener)[0]) != served_address():
        draft = settings.ROLLBOOK_ADDRESS_FILE.with_suffix(".new")
        draft.write_text(url)
        draft.replace(settings.ROLLBOOK_ADDRESS_FILE)


def _announce(listener: socket.socket, folder: DataFolder) -> None:
    from accounts.actions.owner import owner_link_path
    from accounts.links import is_loopback

    host, port = listener.getsockname()[:2]
    url, *_ = urls = _urls(listener)
    click.echo(f"Rollbook is running at {url}")
    if settings.ROLLBOOK_URL or ipaddress.ip_address(host).is_unspecified:
        click.echo(f"It listens on {host}, port {port}")
    if not settings.ROLLBOOK_URL and not is_loopback(url):
        for address in urls:
            click.echo(f"Friends on your network can open {address}")
    click.echo(f"Its data is in {folder.path}")
    click.echo(f"Run its other commands as {full_command('COMMAND')}")
    if path := owner_link_path():
        click.echo(f"\nTo become the site's owner, open this one-time link:\n  {url}{path}\n")
    click.echo("Press Ctrl-C to stop.")


def _answer_requests(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "rollbook.serving.worker:load_application",
        factory=True,
        workers=workers,
        lifespan="off",
        ws="none",
        http="rollbook.serving.stalls:ImpatientProtocol",
        forwarded_allow_ips=list(in_both_spellings(settings.ROLLBOOK_TRUSTED_PROXIES)),
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        # Leaves PostgreSQL time to stop within two seconds. uvicorn only asks for an int.
        timeout_graceful_shutdown=0.5,  # type: ignore[arg-type]
        timeout_worker_healthcheck=30,
        server_header=False,
        access_log=False,  # Paths hold invitation codes and sign-in links.
        log_level="warning",
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, [listener]).run()
