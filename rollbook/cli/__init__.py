"""The `rollbook` command. Each module of this package adds the commands that it defines."""

import pkgutil
from importlib import import_module

import click


@click.group()
@click.version_option(package_name="rollbook")
def main() -> None:
    """Run and look after a Rollbook site."""


def _add_commands() -> None:
    commands = [
        value
        for module in pkgutil.iter_modules(__path__, prefix=f"{__name__}.")
        for value in vars(import_module(module.name)).values()
        # Not isinstance(), which would make Django's lazy `settings` load too early.
        if issubclass(type(value), click.Command)
    ]
    groups = [command for command in commands if isinstance(command, click.Group)]
    nested = {command for group in groups for command in group.commands.values()}
    for command in commands:
        if command not in nested:
            main.add_command(command)


_add_commands()
