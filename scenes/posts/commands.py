"""What a post can begin with: `/me`, `/r` and `/w`.

Whatever looks like a command and is none is refused, since it may have been meant as a whisper.
"""

import re
from dataclasses import dataclass, replace
from uuid import UUID

from django.core.exceptions import ValidationError

from scenes.posts.addressing import Roster, read_listeners
from scenes.posts.dice import as_inline

EMOTES, ROLLS, WHISPERS = ("me", "em"), ("r", "roll"), ("w", "whisper")
# Pasted text can begin with what nobody sees, and some keyboards type a wide slash.
COMMAND = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]*[/／] ?(?P<word>[^\W\d_]+)")
LATE_WHISPER = re.compile(r"```.*?```|^ {0,3}(?P<command>/(?:w|whisper))\s", re.I | re.M | re.S)
AS_TEXT = "To write a slash there, type \\/."


@dataclass(frozen=True)
class Command:
    text: str  # What is left to say. A roll is left as `[[2d6]]`.
    is_emote: bool = False
    is_roll: bool = False
    to: frozenset[UUID] | None = None  # Empty for the GMs alone, and None if it is no whisper.


def read_command(text: str, roster: Roster) -> Command:
    """A whisper can go on with another command, as in `/w gm /r 1d20`. Only it reads the roster."""
    word, rest = _split(text)
    if word in WHISPERS:
        to, rest = read_listeners(rest, roster)
        if not rest:
            raise _refusal("Write what to whisper after the name.")
        command = replace(_said(rest), to=to)
    else:
        command = _said(text)
    if any(each["command"] for each in LATE_WHISPER.finditer(command.text)):
        raise _misplaced_whisper()
    return command


def _said(text: str) -> Command:
    word, rest = _split(text)
    if not word:
        return Command(text.strip())
    if word in WHISPERS:
        raise _misplaced_whisper()
    if word in ROLLS:
        return Command(_inline_dice(rest.strip()), is_roll=True)
    if word not in EMOTES:
        raise _refusal(f"There is no command /{word[:20]}. Use /me, /r or /w. {AS_TEXT}")
    if not rest.strip():
        raise _refusal("Say what you do, as in “/me draws a sword”.")
    if _split(rest)[0]:
        raise _refusal(f"No command can follow /me. To whisper, begin with /w. {AS_TEXT}")
    return Command(rest.strip(), is_emote=True)


def _split(text: str) -> tuple[str, str]:
    found = COMMAND.match(text)
    return (found["word"].casefold(), text[found.end() :]) if found else ("", text)


def _inline_dice(dice: str) -> str:
    if not dice:
        raise _refusal("Say what to roll, as in “/r 2d6+3”.")
    if "\n" in dice:
        raise _refusal("/r takes one line. To roll within a longer post, write [[2d6]].")
    return as_inline(dice[2:-2] if dice.startswith("[[") and dice.endswith("]]") else dice)


def _misplaced_whisper() -> ValidationError:
    return _refusal(f"/w works only at the very start of a post, so nothing was sent. {AS_TEXT}")


def _refusal(problem: str) -> ValidationError:
    return ValidationError({"text": problem})
