"""The choices that set a test up. Forms and the API are both built from these."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from accounts.models import NAME_LENGTH

Picked = Mapping[str, str]


@dataclass(frozen=True)
class Pick:
    """One choice, such as the skill or the DL. Without `choices` it is a short text."""

    key: str
    label: str
    choices: Mapping[str, str] | None = None
    blank: str = ""  # What leaving it blank means.
    initial: str = ""  # With one, the roll form shows the choices at a glance.
    when_opposed: bool = True
    replaces: str = ""  # The key of a pick that counts for nothing once this one is made.

    def clean(self, value: str) -> str:
        """The key of the choice that `value` names, by its key or its label, in any case."""
        if self.choices is None:
            if len(value) > NAME_LENGTH:
                raise ValidationError(f"At most {NAME_LENGTH} characters.")
            return value
        if value in self.choices:
            return value
        for key, label in self.choices.items():
            if value.casefold() == label.casefold():
                return key
        raise ValidationError(f"“{value[:40]}” is not one of: {', '.join(self.choices.values())}.")


def clean_picks(picks: Iterable[Pick], given: Picked) -> dict[str, str]:
    """The choices that were made, without the blanks. Errors are keyed by the pick."""
    known = {pick.key: pick for pick in picks}
    cleaned, errors = {}, {}
    for key, value in given.items():
        if key not in known:
            errors[key] = ValidationError("This rule system has no such choice.")
        elif value.strip():
            try:
                cleaned[key] = known[key].clean(value.strip())
            except ValidationError as error:
                errors[key] = error
    if errors:
        raise ValidationError(errors)
    return cleaned
