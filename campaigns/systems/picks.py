"""The choices that set a test up. Forms and the API are both built from these."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from accounts.models import NAME_LENGTH
from campaigns.numbers import read_whole_number
from campaigns.systems.sheets import SKILL
from campaigns.systems.values import number

TEST = "test"  # The option that names one of a system's `tests`.
USUAL = "*"  # For a `remembered` pick: whatever this character last rolled the skill with.

Picked = Mapping[str, str]


@dataclass(frozen=True)
class Pick:
    """One choice, such as the skill or the DL. Without `choices` or `numbers`, a short text."""

    key: str
    label: str
    choices: Mapping[str, str] | None = None
    blank: str = ""  # What leaving it blank means.
    initial: str = ""  # With one, the roll form shows the choices at a glance.
    when_opposed: bool = True
    replaces: str = ""  # The key of a pick that counts for nothing once this one is made.
    numbers: range = range(0)  # Those that it may be, in place of `choices`.
    needs_sheet: bool = True  # Of a side's pick. If not, a side that is only a name makes it too.
    follows_skill: bool = True  # Of a side's pick: another skill brings its own usual one.
    remembered: bool = False  # Blank leaves it unpicked, so `USUAL` asks for the usual one.

    @property
    def is_text(self) -> bool:
        return self.choices is None and not self.numbers

    @property
    def listed_numbers(self) -> dict[str, str]:
        return {str(each): number(each) for each in self.numbers}

    def written(self, value: str) -> str:
        """A stored value, as people read it."""
        return value.replace("-", "−") if self.numbers else (self.choices or {}).get(value, value)

    def clean(self, value: str) -> str:
        """The key of the choice that `value` names, by its key or its label, in any case."""
        if self.numbers:
            return str(self._number(value))
        if self.choices is None:
            if len(value) > NAME_LENGTH:
                raise ValidationError(f"At most {NAME_LENGTH} characters.")
            return value
        if value in self.choices or (self.remembered and value == USUAL):
            return value
        for key, label in self.choices.items():
            if value.casefold() == label.casefold():
                return key
        raise ValidationError(f"“{value[:40]}” is not one of: {', '.join(self.choices.values())}.")

    def takes(self, value: str) -> bool:
        try:
            self.clean(value)
        except ValidationError:
            return False
        return True

    def carried_over(self, typed: str, old_defaults: Picked) -> str:
        """From another test's form. What was chosen stays if it applies, and a default does not."""
        was_chosen = typed != old_defaults.get(self.key, typed)
        return typed if was_chosen and self.takes(typed) else self.initial

    def _number(self, value: str) -> int:
        if (chosen := read_whole_number(value)) not in self.numbers:
            lowest, highest = number(self.numbers[0]), number(self.numbers[-1])
            raise ValidationError(f"Must be a whole number from {lowest} to {highest}.")
        return chosen


def lead_pick(side_picks: Iterable[Pick]) -> Pick | None:
    """What a side is said to test: its skill or, in a test without one, its first trait."""
    traits = {pick.key: pick for pick in side_picks if pick.needs_sheet}
    return traits.get(SKILL) or next(iter(traits.values()), None)


def still_offered(picks: Iterable[Pick], stored: Picked) -> dict[str, str]:
    """Stored choices, without those that the rules have since stopped asking for."""
    keys = {pick.key for pick in picks}
    return {key: value for key, value in stored.items() if key in keys}


def clean_picks(picks: Iterable[Pick], given: Picked) -> dict[str, str]:
    """The choices that were made, without the blanks. Errors are keyed by the pick."""
    known = {pick.key: pick for pick in picks}
    cleaned, errors = {}, {}
    for key, value in given.items():
        if key not in known:
            here = f" Here it takes: {', '.join(known)}." if known else ""
            errors[key] = ValidationError(f"This rule system has no such choice.{here}")
        elif value.strip():
            try:
                cleaned[key] = known[key].clean(value.strip())
            except ValidationError as error:
                errors[key] = error
    if errors:
        raise ValidationError(errors)
    return cleaned
