from collections.abc import Iterator
from typing import BinaryIO

import click

from campaigns.numbers import written_percent
from engine.chances import outcome_chances
from engine.rulebooks import Rulebook, RulebookError, Test, decode, read
from engine.rulebooks.parts import RATING
from engine.rulebooks.source import LARGEST_FILE

NO_ODDS = "No odds: there is too much to work out, or some throw would be impossible."
LONGEST_FRACTION = 15


@click.command("check-rulebook")
@click.argument("file", type=click.File("rb"))
def check_rulebook(file: BinaryIO) -> None:
    """Print a rulebook's mistakes, or each test's chances at its defaults."""
    try:
        book = read(decode(file.read(LARGEST_FILE + 1)))
    except RulebookError as error:
        click.echo(error)
        raise SystemExit(1) from None
    click.echo(f"No mistakes in “{book.name}”.")
    for test in book.tests.values():
        for opposed in (False, True) if test.opposed else (False,):
            click.echo(f"\n{_heading(book, test, opposed=opposed)}")
            for line in _chances(book, test, opposed=opposed):
                click.echo(f"  {line}")


def _heading(book: Rulebook, test: Test, *, opposed: bool) -> str:
    settings = [f"rating {book.usual_inputs(test)[RATING]}"]
    for choice in test.choices.values():
        if choice.key in test.reads(opposed):
            settings.append(f"{choice.label} {choice.default_option or choice.default}")
    return f"{test.label}{', against an equal' if opposed else ''}: {', '.join(settings)}"


def _chances(book: Rulebook, test: Test, *, opposed: bool) -> Iterator[str]:
    inputs = book.usual_inputs(test)
    chances = outcome_chances(test, inputs, inputs if opposed else None)
    if chances is None:
        yield NO_ODDS
        return
    labels = {key: book.outcomes[key].label for key in test.outcomes(opposed)}
    width = max(map(len, labels.values()))
    for key, label in labels.items():
        exactly = str(chances[key]) if len(str(chances[key])) <= LONGEST_FRACTION else ""
        yield f"{label:{width}}  {written_percent(chances[key], decimals=1):>6}  {exactly}".rstrip()
