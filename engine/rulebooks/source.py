"""From a file as people save it to TOML's tables, with whatever stops that in a GM's words."""

import codecs
import re
import tomllib
import unicodedata
from typing import Any

from engine.rulebooks import limits
from engine.rulebooks.lines import tokens
from engine.rulebooks.mistakes import Mistake, Mistakes, RulebookError

TOO_LARGE = f"A rulebook is at most {limits.FILE_SIZE // 1024} KB, and this one is larger."
# No file within the limit is larger than this, even in UTF-16 and with Windows' line ends.
LARGEST_FILE = 4 * limits.FILE_SIZE + 2

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
CURLY_QUOTES = "“”„‟‘’‚‛«»"
DASHES = "−–—"

PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
OPEN_QUOTES = "A text’s quotes are never closed."
TWICE = "This key or [heading] is already there. Keep one of the two."
# By how tomllib's own message starts.
SYNTAX = {
    "Invalid value": (
        'A value is missing, or is not one. Text goes in quotes, as in label = "Luck"; '
        "true and false are in lower case; and each [ needs its ]."
    ),
    "Invalid statement": "A line is a key = value, a [heading], or a comment that starts with #.",
    "Expected '=' after": "A key needs = and a value. If the key has spaces, put it in quotes.",
    "Expected newline": "Something follows the value. Check its quotes, or start a new line.",
    "Expected ']": "This heading’s brackets are not closed.",
    "Expected \"'": OPEN_QUOTES,
    "Illegal character": OPEN_QUOTES,
    "Found invalid character": OPEN_QUOTES,
    "Unterminated string": OPEN_QUOTES,
    "Unclosed array": "A comma or a closing ] is missing, here or at the end of the line before.",
    "Unclosed inline table": "A comma or a closing } is missing. All of { … } goes on one line.",
    "Invalid initial character for a key": (
        "A key is missing. All of { … } goes on one line, with no comma before the }."
    ),
    "Unescaped '\\'": "To have a backslash in a text, write it twice.",
    "Cannot overwrite": TWICE,
    "Cannot declare": TWICE,
    "Cannot mutate": TWICE,
    "Cannot redefine": TWICE,
    "Duplicate inline table key": TWICE,
}


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, or in the UTF-16 that Notepad calls Unicode."""
    if len(data) > LARGEST_FILE:
        raise _refusal(1, TOO_LARGE)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_wide else "utf-8"
    try:
        return tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise _refusal(line, "This is not plain text in UTF-8. Save it again as that.") from None


def tidy(text: str) -> str:
    """Without a byte order mark, and with plain line ends. It means the same, line for line."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def load(text: str) -> dict[str, Any]:
    """The tables of a tidy text."""
    if len(text.encode(errors="replace")) > limits.FILE_SIZE:
        raise _refusal(1, TOO_LARGE)
    _check_characters(text)
    _check_nesting(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_refusal(text, str(error)) from None
    except ValueError:  # Python refuses to convert thousands of digits.
        longest = max(tokens(text), key=lambda token: token.text[-1].isdigit() * len(token.text))
        raise _refusal(longest.line, "This number is far too large.") from None


def _check_characters(text: str) -> None:
    mistakes = Mistakes({})
    for number, line in enumerate(text.split("\n"), start=1):
        if found := CONTROL.search(line):
            mistakes.add_at(number, control_character(found[0]))
    mistakes.raise_any()
    # Within a text or a comment these are welcome. Only the first of a line is sure to be outside.
    strays: dict[int, str] = {}
    for token in tokens(text):
        if token.is_sign and not token.text.isascii():
            strays.setdefault(token.line, token.text)
    for number, stray in strays.items():
        mistakes.add_at(number, _stray(stray))
    mistakes.raise_any()


def control_character(character: str) -> str:
    return f"There is an invisible control character here (U+{ord(character):04X}). Remove it."


def _stray(character: str) -> str:
    if character in CURLY_QUOTES:
        return f'{character} is a curly quote, as word processors type. Use a straight one: "'
    if character in DASHES:
        return f"{character} is a dash, as word processors type. Use a plain minus sign: -"
    if not character.isprintable():
        name = unicodedata.name(character, "unknown").lower()
        return f"There is an invisible character here ({name}). Remove it, or type a plain space."
    return f"A text or a key with {character} in it goes in straight quotes."


def _check_nesting(text: str) -> None:
    """tomllib recurses into brackets, and its memory grows with the square of a key's dots."""
    depth = dots = 0
    for token in tokens(text):
        if token.is_sign:
            depth = max(0, depth + (token.text in "[{") - (token.text in "]}"))
            dots = dots + 1 if token.text == "." else 0
        if max(depth, dots) > limits.NESTING:
            # A slip further up, such as a bracket left open, is the likelier cause.
            above = "\n".join(text.split("\n")[: token.line - 1])
            try:
                tomllib.loads(above)
            except ValueError as error:
                if "(at line" in str(error):
                    raise _syntax_refusal(text, str(error)) from None
            problem = f"Brackets or dotted keys go more than {limits.NESTING} deep here."
            raise _refusal(token.line, problem)


def _syntax_refusal(text: str, complaint: str) -> RulebookError:
    place = PLACE.search(complaint)
    # What runs into the end of the file went wrong where it started.
    line = (
        int(place[1]) if place and place[1] else max(t.line for t in tokens(text) if t.text != "\n")
    )
    message = next(
        (words for start, words in SYNTAX.items() if complaint.startswith(start)),
        f"This is not valid TOML: {PLACE.sub('', complaint)}.",
    )
    if message == OPEN_QUOTES and set(text.split("\n")[line - 1]) & set(CURLY_QUOTES):
        message += ' A curly quote does not close them: use a straight one, "'
    return _refusal(line, message)


def _refusal(line: int, message: str) -> RulebookError:
    return RulebookError([Mistake(line, (), message)])
