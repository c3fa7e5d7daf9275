"""Checks free dice as someone typed them, and reads their `@` names off a sheet."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.access.characters import controls
from campaigns.actions.checks import clean_text
from campaigns.models import Character, Member
from campaigns.sheets.naming import Entry, closest_name, entries_of, plain_name, typed_name
from campaigns.systems.free_dice import values_of
from campaigns.systems.values import Term
from engine import notation
from rolls.models import Side
from rolls.pipeline.checking import character_among, characters_by_id


class MistypedError(ValidationError):
    def __init__(self, problem: str, offers: tuple[str, ...] = ()) -> None:
        super().__init__({"dice": problem})
        self.offers = offers  # Whole texts that may be what was meant.


@dataclass(frozen=True)
class CheckedDice:
    text: str
    expression: notation.Expression
    character: Character | None
    terms: list[Term]  # One for each of the expression's names, in their order.

    @property
    def values(self) -> dict[str, int]:
        return values_of(self.expression, self.terms)


def checked_dice(actor: Member, text: str, character_id: UUID | None) -> CheckedDice:
    """Names are read only from the sheet of a character that the actor rolls for."""
    with _refusing_mistakes():
        expression = notation.parse(text := text.strip())
    character = None
    if character_id:
        character = character_among(characters_by_id(actor, [character_id]), character_id)
        if not controls(actor, character):
            raise PermissionDenied(f"You do not play {character}.")
    text = clean_text("dice", text, notation.MAX_LENGTH)
    return CheckedDice(text, expression, character, _named_terms(text, expression, character))


def dice_of_sheet(text: str, character: Character | None) -> CheckedDice:
    """For a caller who knows already that the actor may roll for the character."""
    with _refusing_mistakes():
        expression = notation.parse(text := text.strip())
    text = clean_text("dice", text, notation.MAX_LENGTH)
    return CheckedDice(text, expression, character, _named_terms(text, expression, character))


def dice_for_anyone(text: str, character: Character) -> CheckedDice:
    """For a formula that a whole campaign shares. What this sheet has no number for counts as 0."""
    with _refusing_mistakes():
        expression = notation.parse(text := text.strip())
    text = clean_text("dice", text, notation.MAX_LENGTH)
    sheet, entries = character.sheet, list(entries_of(character))
    held = {plain_name(each.name) for each in entries}
    lacking = (each for each in sheet.traits if plain_name(each.name) not in held)
    entries += (Entry(each.name, each.kind, each.kind, None) for each in lacking)
    entries = [each._replace(value=each.value or 0) for each in entries]
    terms = _named_terms(text, expression, character, entries)
    return CheckedDice(text, expression, character, terms)


def terms_read_again(side: Side) -> list[Term]:
    """For a stored side that has been given to another character."""
    text = side.roll.setup["notation"]
    try:
        return _named_terms(text, notation.parse(text), side.character)
    except MistypedError as error:
        raise ValidationError({"character": error.messages}) from None


def _named_terms(
    text: str,
    expression: notation.Expression,
    character: Character | None,
    entries: list[Entry] | None = None,
) -> list[Term]:
    names = expression.names
    if not names:
        return []
    if len(names) > limits.MODIFIERS:
        raise MistypedError(f"A roll reads at most {limits.MODIFIERS} numbers from a sheet.")
    if character is None:
        raise MistypedError(f"{typed_name(names[0])} is read from a sheet, so choose who rolls.")
    entries = entries or list(entries_of(character))
    terms = [_term(text, name, entries, character) for name in names]
    with _refusing_mistakes():
        expression.check(values_of(expression, terms))
    return terms


@contextmanager
def _refusing_mistakes() -> Iterator[None]:
    try:
        yield
    except notation.DiceError as error:
        raise MistypedError(str(error), getattr(error, "offers", ())) from None


def _term(text: str, name: str, entries: list[Entry], character: Character) -> Term:
    match [entry for entry in entries if plain_name(entry.name) == plain_name(name)]:
        case [Entry(value=int(value)) as entry]:
            return Term(label=entry.name, value=value, kind=entry.kind)
        case [entry]:
            raise MistypedError(f"{character}’s sheet has no number for {entry.name}.")
        case []:
            problem = f"{character} has no trait or counter called “{name}”."
            if meant := closest_name(name, (entry.name for entry in entries)):
                offers = _respelt(text, name, meant)
                raise MistypedError(f"{problem} Did you mean {typed_name(meant)}?", offers)
            raise MistypedError(problem)
        case namesakes:
            meanings = " or ".join(f"the {entry.kind_label.lower()}" for entry in namesakes)
            raise MistypedError(f"“{name}” could be {meanings}. A GM can rename one of them.")


def _respelt(text: str, name: str, meant: str) -> tuple[str, ...]:
    """The text with the name that was meant, which may have been typed without its quotes."""
    either = f"{re.escape(meant)}|{re.escape(name)}"
    typed = re.compile(rf'@\s*(?:"(?:{either})"|(?:{either})(?!\w))', re.IGNORECASE)
    respelt, count = typed.subn(lambda _: typed_name(meant), text)
    return (respelt,) if count else ()
