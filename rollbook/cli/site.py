"""What the commands share."""

import functools
import os
from collections.abc import Callable
from typing import ParamSpec

import click

from rollbook.database.schema import migrate
from rollbook.startup import opened_site

P = ParamSpec("P")


def set_variable(context: click.Context, option: click.Parameter, value: str | None) -> None:
    """Pass a flag on as its variable, which is where the settings and the workers look."""
    if value is not None:
        os.environ[str(option.envvar)] = value


data_option = click.option(
    "--data",
    envvar="ROLLBOOK_DATA",
    metavar="FOLDER",
    callback=set_variable,
    expose_value=False,
    show_envvar=True,
    help="The folder that holds the database, its backups and the secret key.",
)


def with_site(command: Callable[P, None]) -> Callable[P, None]:
    """Give a command `--data`, and run it with Django set up and the database migrated.

    The settings depend on `--data`, so a command imports models and actions in its body.
    """

    @functools.wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        with opened_site():
            migrate()
            command(*args, **kwargs)

    return data_option(run)
