"""Reading one cell as people type it."""

import re
from collections.abc import Callable, Mapping

from django.core.exceptions import ValidationError

from campaigns.numbers import read_whole_number
from campaigns.spreadsheets.grids import UNCALCULATED
from campaigns.systems.sheets import Value
from campaigns.text import fold

Reader = Callable[[str], Value]

# What spreadsheet programs show for a formula that failed.
FAILED = re.compile(r"#(N/A|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!|NAME\?)")
YES = {"yes", "y", "true", "1", "x", "✓", "✔", "*", "★"}
NO = {"no", "n", "false", "0", "-"}


def comparable(text: str) -> str:
    """A heading or a choice without its case, accents and kind of spacing."""
    return " ".join(re.sub("[−–—]", "-", fold(text)).replace("_", " ").split())


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def read_cell(text: str, read: Reader) -> Value:
    if text == UNCALCULATED:
        raise ValidationError(
            "The file holds no result for this formula. "
            "Open it in a spreadsheet program and save it again, or type the value."
        )
    if FAILED.fullmatch(text):
        raise ValidationError(f"Its formula gives {text}. Mend it, or type the value.")
    if "\0" in text:
        raise ValidationError("It holds a null character, which cannot be seen. Type it again.")
    return read(text) if text else None


def read_text(text: str) -> Value:
    return text


def read_number(text: str) -> int | None:
    is_dash = not text[-1:].isdigit() and comparable(text) == "-"
    return None if is_dash else read_whole_number(text.removeprefix("'"))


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
