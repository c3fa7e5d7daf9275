"""Reading one cell as people type it."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal

from django.core.exceptions import ValidationError

from campaigns.systems.sheets import Value
from campaigns.text import fold

Reader = Callable[[str], Value]

# Not three zeros: `1,000` and `1.000` may be one or a thousand.
NUMBER = re.compile(r"[-+]?\d{1,12}([.,](?!000$)\d{0,15})?(e[-+]?\d{1,2})?")
YES = {"yes", "y", "true", "1", "x", "✓", "✔", "*", "★"}
NO = {"no", "n", "false", "0", "-"}


def comparable(text: str) -> str:
    """A heading or a choice without its case, accents and kind of spacing."""
    return " ".join(re.sub("[−–—]", "-", fold(text)).replace("_", " ").split())


def read_text(text: str) -> Value:
    return text


def read_number(text: str) -> int | None:
    compact = re.sub(r"(?<=[-+]) | (?=\d{3}\b)", "", comparable(text).removeprefix("'"))
    if compact == "-":
        return None
    if NUMBER.fullmatch(compact) and (number := Decimal(compact.replace(",", "."))) == int(number):
        return int(number)
    raise ValidationError(f"“{text[:40]}” is not a plain whole number, such as 3 or 1200.")


def read_flag(text: str) -> bool:
    if (word := comparable(text).removesuffix(".0")) in YES | NO:
        return word in YES
    raise ValidationError(f"“{text[:40]}” is neither yes nor no.")


def choice_reader(choices: Mapping[str, str] | Mapping[int, str]) -> Reader:
    keys: dict[str, Value] = {comparable(str(key)): key for key in choices}
    keys |= {comparable(label): key for key, label in choices.items()}

    def read_choice(text: str) -> Value:
        word = comparable(text)
        for spelling in (word, word.removeprefix("+").removesuffix(".0")):
            if spelling in keys:
                return keys[spelling]
        if word == "-":
            return None
        raise ValidationError(f"“{text[:40]}” is not one of: {', '.join(choices.values())}.")

    return read_choice
