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
from rollbook.periodic import declared_jobs, periodic_work, repeating
from rollbook.serving.network import home_network_urls, listen, local_url
from rollbook.serving.static import collect_static_files
from rollbook.startup import claimed, opened_site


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
        migrate()
        collect_static_files()
        _announce(listener, folder)
        connection.close()
        with (
            repeating({database.revive: timedelta(seconds=1)} if database else {}),
            periodic_work(declared_jobs()),
        ):
            _answer_requests(listener, workers)


def _allow_many_streams() -> None:
    """Each open table is an open file, of which a process gets 1,024 unless it asks for more."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _announce(listener: socket.socket, folder: DataFolder) -> None:
    from accounts.actions.owner import owner_link_path  # Models load only after django.setup().

    host, port = listener.getsockname()[:2]
    url = settings.ROLLBOOK_URL or local_url(host, port)
    is_open = not settings.ROLLBOOK_URL and ipaddress.ip_address(host).is_unspecified
    for_friends = home_network_urls(port) if is_open else []
    # Other commands print links too, and do not know this one's flags.
    (folder.path / "address").write_text(for_friends[0] if for_friends else url)

    click.echo(f"Rollbook is running at {url}")
    if settings.ROLLBOOK_URL:
        click.echo(f"It listens on {host}, port {port}")
    for address in for_friends:
        click.echo(f"Friends on your network can open {address}")
    click.echo(f"Its data is in {folder.path}")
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
        forwarded_allow_ips=settings.ROLLBOOK_TRUSTED_PROXIES,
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
