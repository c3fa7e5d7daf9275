"""A game's own choices. Commands are the same in every game, so these share one option.

It reads `Edge: Advantage, Ability: Strength`. A value that only one choice has can stand alone.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from django.core.exceptions import ValidationError

from bridges.commands.typed.menus import Item, Menu
from campaigns.systems.picks import Pick

NAMED = re.compile(r"(?P<name>[^:=]+)[:=](?P<value>.*)", re.DOTALL)
MOST_NUMBERS = 25  # Of one choice, that are suggested.

Choice = tuple[Pick, str]


def read_choices(picks: Sequence[Pick], typed: str) -> Iterator[Choice]:
    parts = list(filter(None, map(str.strip, typed.split(","))))
    known = f"This test has: {', '.join(pick.label for pick in picks) or 'none'}."
    if len(parts) > len(picks):
        raise ValidationError(f"Those are too many choices. {known}")
    by_name, by_value = _by_name(picks), _by_value(picks)
    for part in parts:
        if named := NAMED.fullmatch(part):
            pick = by_name.find(named["name"].strip())
            yield pick, read_value(pick, named["value"].strip())
        elif choice := by_value.get(part):
            yield choice
        else:
            problem = f"Write “{part[:40]}” as a choice, a colon and its value."
            raise ValidationError(f"{problem} {known}")


def read_value(pick: Pick, typed: str) -> str:
    if not typed:
        raise ValidationError(f"Give {pick.label} a value.")
    if pick.choices is not None:
        return Menu(f"choice for {pick.label}", _values(pick)).find(typed)
    try:
        return pick.clean(typed)
    except ValidationError as error:
        raise ValidationError(f"{pick.label}: {error.messages[0]}") from None


def suggest_choices(picks: Sequence[Pick], typed: str) -> list[Item[Choice]]:
    """What has been typed, with its last part completed."""
    done, comma, last = typed.rpartition(",")
    try:
        made = {pick.key for pick, _ in read_choices(picks, done)}
    except ValidationError:
        return []
    start = f"{done}, " if comma else ""
    # Those that a form shows at a glance come first.
    left = sorted((pick for pick in picks if pick.key not in made), key=lambda p: not p.initial)
    with suppress(ValidationError):  # A number may be beyond those that are listed.
        for pick, value in read_choices([pick for pick in left if pick.numbers], last):
            if last.rstrip()[-1].isdigit():
                return [Item((pick, value), f"{start}{_sayable(pick.label)}: {value}")]
    return [Item(item.thing, start + item.label) for item in _by_value(left).suggest(last)]


def suggest_values(pick: Pick, typed: str) -> list[Item[str]]:
    # Enter takes the first suggestion, which must not turn a typed 3 into 30.
    if pick.numbers and typed:
        return [Item(typed, typed)]
    return Menu(pick.label, _values(pick)).suggest(typed)


def _values(pick: Pick) -> list[Item[str]]:
    """Of a long range, the numbers nearest to the usual one."""
    if pick.numbers:
        usual = pick.numbers.index(int(pick.initial or pick.numbers[0]))
        nearest = pick.numbers[max(0, usual - MOST_NUMBERS // 2) :][:MOST_NUMBERS]
        return [Item(str(each), pick.written(str(each))) for each in nearest]
    values = {**(pick.choices or {}), **({"": pick.blank} if pick.remembered else {})}
    return [
        Item(key, _sayable(label), aliases=(label, label.removeprefix("+")))
        for key, label in values.items()
    ]


def _by_name(picks: Iterable[Pick]) -> Menu[Pick]:
    items = (Item(pick, _sayable(pick.label), aliases=(pick.key,)) for pick in picks)
    return Menu("choice in this test", items)


def _by_value(picks: Iterable[Pick]) -> Menu[Choice]:
    def items(pick: Pick) -> Iterator[Item[Choice]]:
        name = _sayable(pick.label)
        for each in _values(pick):
            aliases = (f"{name} {each.label}", *(() if pick.numbers else (each.label,)))
            yield Item((pick, each.thing), f"{name}: {each.label}", aliases=aliases)

    return Menu("choice", (item for pick in picks for item in items(pick)))


def _sayable(label: str) -> str:
    """Without the signs that divide the option's text."""
    return " ".join(re.sub("[,:=]", " ", label).split())
