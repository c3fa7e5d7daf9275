"""Who joins a fight, and under what name. The caller holds the campaign's lock."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from uuid import UUID

from django.core.exceptions import ValidationError

from accounts.form_handling import errors_by_field
from campaigns import limits
from campaigns.access.characters import listed_characters
from campaigns.actions.checks import clean_name, clean_number
from campaigns.actions.counters import health_set
from campaigns.actions.extras import extra_make, extra_show
from campaigns.actions.sheets import character_announce
from campaigns.models import Character, Member
from campaigns.text import fold
from scenes.fights.order import Order
from scenes.models.fights import INITIATIVE_SIZE, MOST_ENTRIES, Entry

# A letter x counts only beside a space, which spares `3 Xorn` and `Rex 2`.
COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,9}) ?(?:[×*] ?|x )(?P<name>.+)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(?P<name>.+?)(?: ?[×*]| x) ?(?P<count>[0-9]{1,9})", re.IGNORECASE)
STEM_LENGTH = limits.NAME_LENGTH - 8  # Leaves room for a number.


@dataclass(frozen=True)
class Newcomer:
    """A character or a bare name. With a `count`, or a name like `3 × Guard`, numbered copies.

    Errors are keyed by these fields, after `entries.0.` where there is a list.
    """

    character: UUID | None = None
    name: str = ""
    count: int | None = None
    initiative: int | None = None
    hidden: bool = False
    health: int | None = None  # The maximum of a copy, a bare name or one who has none yet.


def counted(text: str) -> tuple[int | None, str]:
    """The count and the name in `3 × Guard`, `3 x Guard` or `Guard x3`."""
    text = " ".join(text.split())
    found = COUNT_FIRST.fullmatch(text) or COUNT_LAST.fullmatch(text)
    return (int(found["count"]), found["name"]) if found else (None, text)


def clean_initiative(number: int | None, field: str = "initiative") -> int | None:
    if number is None:
        return None
    return clean_number(field, number, -INITIATIVE_SIZE, INITIATIVE_SIZE)


def admit(actor: Member, order: Order, newcomers: Sequence[Newcomer]) -> list[Entry]:
    """Store their entries, and place each by its initiative."""
    cast = listed_characters(actor).filter(retired_at=None)
    names = dict(cast.values_list("id", "name"))
    read = []
    for place, newcomer in enumerate(newcomers):
        with _errors_of(place):
            read.append(_read(newcomer, names))
    if (total := len(order.entries) + sum(each.count or 1 for each in read)) > MOST_ENTRIES:
        raise ValidationError(
            f"A fight holds at most {MOST_ENTRIES} entries, and this makes {total}."
        )
    characters = cast.in_bulk([each.character for each in read if each.character])
    entries = []
    for place, newcomer in enumerate(read):
        with _errors_of(place):
            original = characters[newcomer.character] if newcomer.character else None
            for _ in range(newcomer.count or 1):
                entries.append(_entry(actor, order, newcomer, original))
    return Entry.objects.bulk_create(entries)


def show(order: Order, entry: Entry) -> None:
    """Players know of the character of an entry that they see, and of no hidden extra."""
    character = entry.character
    if entry.awaits_number and not entry.hidden:
        character.name, entry.awaits_number = _numbered(order, character.name), False
        character.save(update_fields=["name"])
    extra_show(character, shown=not entry.hidden)
    if not (entry.hidden or character.is_known):
        character.introduced = True
        character.save(update_fields=["introduced"])
        character_announce(character, public=True)


def _read(newcomer: Newcomer, names: dict[UUID, str]) -> Newcomer:
    """Checked, and with a count that was typed into the name taken out of it."""
    clean_initiative(newcomer.initiative)
    if newcomer.count is not None:
        clean_number("count", newcomer.count, 1, MOST_ENTRIES)
    if newcomer.character:
        if newcomer.name:
            raise ValidationError({"name": "Give a character or a name, but not both."})
        if newcomer.character not in names:
            raise ValidationError({"character": "There is no such character in this campaign."})
        return newcomer
    if not newcomer.name.strip():
        raise ValidationError({"name": "Choose a character, or give a name."})
    count, name = counted(clean_name(newcomer.name))
    if count is None:
        return replace(newcomer, name=name)
    if newcomer.count not in (None, count):
        raise ValidationError({"count": f"The name says {count}. Give the number only once."})
    if not 1 <= count <= MOST_ENTRIES:
        raise ValidationError({"name": f"Make 1 to {MOST_ENTRIES} copies, the most in a fight."})
    namesakes = (each for each, known in names.items() if fold(known) == fold(name))
    return replace(newcomer, character=next(namesakes, None), name=name, count=count)


def _entry(actor: Member, order: Order, newcomer: Newcomer, original: Character | None) -> Entry:
    entry = Entry(
        fight=order.fight,
        character=_character(actor, order, newcomer, original),
        position=0,
        arrival=1 + max((each.arrival for each in order.entries), default=0),
        initiative=newcomer.initiative,
        hidden=newcomer.hidden,
        awaits_number=bool(newcomer.count),
    )
    show(order, entry)
    order.place(entry)
    return entry


def _character(
    actor: Member, order: Order, newcomer: Newcomer, original: Character | None
) -> Character:
    if original is None or (newcomer.count and original.is_npc):
        name = original.name if original else newcomer.name
        return extra_make(actor, name, original, health=newcomer.health)
    if newcomer.count:
        raise ValidationError({"count": f"{original} is in the party. Only an NPC has copies."})
    if any(each.character_id == original.id for each in order.entries):
        advice = f" For another, add “1 × {original}”." if original.is_npc else ""
        raise ValidationError({"character": f"{original} is in the fight already.{advice}"})
    if newcomer.health is not None:
        if (health := actor.campaign.health) and health.is_filled_in(original):
            problem = f"{original}’s own sheet has that. Copies can differ."
            raise ValidationError({"health": problem})
        health_set(actor, original, newcomer.health)
    return original


def _numbered(order: Order, name: str) -> str:
    """One more than the highest number among those whom players see."""
    stem = name[:STEM_LENGTH].strip()
    known = (each.character.name for each in order.visible if not each.awaits_number)
    matches = (re.fullmatch(rf"{re.escape(fold(stem))} ([0-9]{{1,6}})", fold(n)) for n in known)
    return f"{stem} {1 + max((int(found[1]) for found in matches if found), default=0)}"


@contextmanager
def _errors_of(place: int) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        errors = errors_by_field(error).items()
        raise ValidationError({f"entries.{place}.{name}": each for name, each in errors}) from None
