import os
import sys

import click

from rollbook.cli.site import data_option, set_variable


@click.command(context_settings={"show_default": True})
@data_option
@click.option(
    "--host",
    envvar="ROLLBOOK_HOST",
    default="127.0.0.1",
    show_envvar=True,
    help="The address to listen on; 0.0.0.0 lets the home network in.",
)
@click.option(
    "--port",
    envvar="ROLLBOOK_PORT",
    type=click.IntRange(0, 65535),
    default=8000,
    show_envvar=True,
    help="The port to listen on; 0 takes any free one.",
)
@click.option(
    "--url",
    envvar="ROLLBOOK_URL",
    callback=set_variable,
    expose_value=False,
    show_envvar=True,
    help="The site's public address, such as https://rolls.example.org.",
)
@click.option(
    "--workers",
    envvar="ROLLBOOK_WORKERS",
    type=click.IntRange(min=1),
    default=1,
    show_envvar=True,
    help="How many processes answer requests.",
)
def serve(host: str, port: int, workers: int) -> None:
    """Start the site, and its database unless DATABASE_URL names one."""
    from rollbook.serving.server import run_site

    run_site(host=host, port=port, workers=workers)
    # All is stopped and stored. Python would go on to wait for the threads of abandoned requests.
    sys.stdout.flush()
    os._exit(0)
