"""Physical dice, as people type what they threw."""

import re
from itertools import islice

from engine.language import DiceError
from engine.language.limits import MAX_THROWN

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—―﹣－", "-"))
_FATE = {"+": 1, "0": 0, "-": -1}
_WORD = re.compile(r"[^\s,;/()\[\]]+")
# Zeros alone are blank Fate dice, except for the 00 of a d100.
_NUMBER = re.compile(r"[-+]?(?=0*[1-9])[0-9]{1,4}|00")
_SUM = re.compile(r"[1-9][0-9]*(\s*\+\s*[1-9][0-9]*)++")


def read_dice(text: str) -> list[int]:
    """Reads `6 3 4`, `6, 3, 4` or `6+3+4`, and Fate dice as `+ - 0 +`, `+-0+` or `1 -1 0 1`."""
    if _SUM.fullmatch(text.strip()):
        text = text.replace("+", " ")
    dice: list[int] = []
    for found in _WORD.finditer(text.translate(_DASHES)):
        word = found[0]
        if _NUMBER.fullmatch(word):
            dice.append(int(word))
        elif set(word) <= _FATE.keys():
            dice += islice(map(_FATE.__getitem__, word), MAX_THROWN + 1)
        else:
            raise DiceError(
                f"“{word[:12]}” is not what a die shows. Type the numbers with spaces between, "
                "such as 6 3 4, and Fate dice as + − 0."
            )
        if len(dice) > MAX_THROWN:
            raise DiceError(f"A roll is limited to {MAX_THROWN} dice.")
    return dice
