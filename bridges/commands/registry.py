"""The commands that Rollbook has in Discord. `bridges.registrations` lists them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from accounts.registries import Registry
from bridges.commands.interactions import Interaction
from bridges.commands.replies import Json, Reply, Suggestion


class OptionType(IntEnum):
    TEXT = 3
    INTEGER = 4
    BOOLEAN = 5


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    type: OptionType = OptionType.TEXT
    required: bool = False
    # Either fixed `choices`, as labels by value, or whatever the command suggests.
    choices: Mapping[str, str] = field(default_factory=dict)
    suggested: bool = False

    @property
    def definition(self) -> Json:
        option: Json = {
            "name": self.name,
            "description": self.description,
            "type": self.type,
            "required": self.required,
        }
        if self.choices:
            option["choices"] = [{"name": v, "value": k} for k, v in self.choices.items()]
        if self.suggested:
            option["autocomplete"] = True
        return option


@dataclass(frozen=True)
class Command:
    """Its functions may raise what actions raise, which only whoever asked is then told."""

    name: str
    description: str
    run: Callable[[Interaction], Reply]
    options: Sequence[Option] = ()
    suggest: Callable[[Interaction], Iterable[Suggestion]] | None = None
    press: Callable[[Interaction], Reply] | None = None

    @property
    def definition(self) -> Json:
        options = [option.definition for option in self.options]
        return {"name": self.name, "description": self.description, "type": 1, "options": options}


COMMANDS: Registry[Command] = Registry()
