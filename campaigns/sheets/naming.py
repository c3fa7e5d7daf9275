"""What an `@` name can mean on a sheet: a trait or a counter, in any case."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from campaigns.models import Character
from campaigns.systems.sheets import Value
from campaigns.text import fold

COUNTER = "counter"


class Entry(NamedTuple):
    """Something on a sheet that a name may mean."""

    name: str
    kind: str
    kind_label: str
    value: Value


def entries_of(character: Character) -> Iterator[Entry]:
    sheet = character.sheet
    for kind, traits in sheet.sections:
        yield from (Entry(each.name, kind.key, kind.label, sheet.value(each)) for each in traits)
    for counter in character.campaign.counters:
        yield Entry(counter["name"], COUNTER, "Counter", character.counters.get(counter["key"], 0))


def closest_name(name: str, among: Iterable[str]) -> str:
    names = {plain_name(each): each for each in among}
    # Without quotes, a name ends at its first space.
    begun = [each for each in names if each.startswith(plain_name(name))]
    close = begun or get_close_matches(plain_name(name), names, n=1)
    return names[close[0]] if close else ""


def plain_name(name: str) -> str:
    return " ".join(fold(name).split())


def typed_name(name: str) -> str:
    return f"@{name}" if name.isalpha() else f'@"{name}"'
