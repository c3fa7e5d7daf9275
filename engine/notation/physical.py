"""Physical dice, as people type what they threw."""

import re

from engine.language import DiceError
from engine.language.limits import MAX_THROWN

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—―﹣－", "-"))
_SEPARATED = re.compile(r"[^\s,;/()\[\]]+")
_NUMBER = re.compile(r"[-+]?[0-9]{1,4}")
_FATE = {"+": 1, "0": 0, "-": -1}


def read_dice(text: str) -> list[int]:
    """Reads `6 3 4`, `6, 3, 4` or `6+3+4`, and Fate dice as `+ - 0 +`, `+-0+` or `1 -1 0 1`."""
    dice: list[int] = []
    for word in (found[0] for found in _SEPARATED.finditer(text.translate(_DASHES))):
        if _NUMBER.fullmatch(word) and word not in ("+0", "-0"):
            dice.append(int(word))
        elif set(word) <= _FATE.keys():
            dice += map(_FATE.__getitem__, word[: MAX_THROWN + 1])
        elif re.fullmatch(r"[0-9]{1,4}(\+[0-9]{1,4})+", word):
            dice += map(int, word.split("+", MAX_THROWN + 1)[: MAX_THROWN + 1])
        else:
            raise DiceError(
                f"“{word[:12]}” is not what a die shows. Type the numbers with spaces between, "
                "such as 6 3 4, and Fate dice as + − 0."
            )
        if len(dice) > MAX_THROWN:
            raise DiceError(f"A roll is limited to {MAX_THROWN} dice.")
    return dice
