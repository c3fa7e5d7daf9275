"""Things that are chosen by name. Discord suggests them, and still sends whatever was typed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from django.core.exceptions import ValidationError

from campaigns.numbers import MINUS
from campaigns.sheets.naming import closest_name, plain_name
from campaigns.text import listed

T = TypeVar("T")
BEFORE_REMARK = " · "
LONGEST_QUOTED = 40


@dataclass(frozen=True)
class Item(Generic[T]):
    thing: T
    label: str
    value: str = ""  # What its suggestion sends, where a label could be shared or renamed.
    aliases: tuple[str, ...] = ()
    remark: str = ""

    @property
    def shown(self) -> str:
        return self.label + BEFORE_REMARK + self.remark if self.remark else self.label

    @cached_property
    def names(self) -> list[str]:
        """As they are compared, the label first."""
        return [_plain(name) for name in (self.label, *self.aliases)]

    def begins_with(self, start: str) -> bool:
        return any(name.startswith(start) for name in self.names)


class Menu(Generic[T]):
    """Give it only what the viewer may know of, as its errors name what it holds."""

    def __init__(self, what: str, items: Iterable[Item[T]]) -> None:
        self.what, self.items = what, list(items)

    def suggest(self, typed: str) -> list[Item[T]]:
        """Those that begin so come first, since Enter takes the first."""
        start = _plain(typed)
        words = set(start.split())
        found = [item for item in self.items if all(map(_plain(item.shown).__contains__, words))]
        return sorted(found, key=lambda i: (start not in i.names, not i.begins_with(start)))

    def get(self, typed: str, *, in_full: bool = False) -> T | None:
        """A name that fits several is refused, as a roll cannot be taken back."""
        match next(filter(None, self._fits(typed, in_full=in_full)), []):
            case []:
                return None
            case [item]:
                return item.thing
            case several:
                quoted, meanings = typed[:LONGEST_QUOTED], listed(each.shown for each in several)
                raise ValidationError(f"“{quoted}” could be {meanings}. Choose one from the list.")

    def find(self, typed: str) -> T:
        if (thing := self.get(typed)) is not None:
            return thing
        problem = f"There is no {self.what} called “{typed[:LONGEST_QUOTED]}”."
        if meant := self.closest(typed):
            raise ValidationError(f"{problem} Did you mean {meant}?")
        labels = [item.label for item in self.items]
        raise ValidationError(f"{problem} Choose from: {listed(labels)}." if labels else problem)

    def closest(self, typed: str) -> str:
        return closest_name(typed[:LONGEST_QUOTED], (item.label for item in self.items))

    def _fits(self, typed: str, *, in_full: bool) -> Iterator[list[Item[T]]]:
        """The closest kind of fit first."""
        yield [item for item in self.items if item.value and item.value == typed]
        # A command that is pasted or recalled sends a suggestion's text in place of its value.
        whole, bare = _plain(typed), _plain(typed.partition(BEFORE_REMARK)[0])
        yield [item for item in self.items if item.remark and _plain(item.shown) == whole]
        for name in dict.fromkeys([whole, bare]):
            yield [item for item in self.items if name == item.names[0]]
            yield [item for item in self.items if name in item.names]
        if bare and not in_full and not bare[-1].isdigit():  # Goblin 1 is not short for Goblin 12.
            yield [item for item in self.items if item.begins_with(bare)]


def _plain(text: str) -> str:
    return MINUS.sub("-", plain_name(text))
