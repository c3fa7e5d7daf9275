from collections.abc import Callable, Sequence

from engine.dice import Draw, check, name_of
from engine.language.errors import DiceError


class Replay:
    """A `Draw` that gives back dice which were typed or stored. Call `finish` after the throw."""

    def __init__(self, dice: Sequence[int]) -> None:
        self._dice = dice
        self._used = 0

    def __call__(self, faces: int) -> int:
        if self._used == len(self._dice):
            raise TooFewDiceError(self._used, faces)
        die = self._dice[self._used]
        try:
            check([die], count=1, faces=faces)
        except ValueError as error:
            raise DiceError(str(error)) from None
        self._used += 1
        return die

    def finish(self) -> None:
        if self._used < len(self._dice):
            taken = "1 die" if self._used == 1 else f"{self._used} dice"
            raise DiceError(f"This roll takes {taken}, not {len(self._dice)}.")


class TooFewDiceError(DiceError):
    def __init__(self, given: int, faces: int) -> None:
        super().__init__(f"This roll takes more dice than {given}: the next is a {name_of(faces)}.")
        self.faces = faces


def faces_after(dice: Sequence[int], throw: Callable[[Draw], object]) -> tuple[int, ...]:
    """Those of the die that `throw` draws after these, or nothing if it draws no more."""
    try:
        throw(Replay(dice))
    except TooFewDiceError as error:
        return (error.faces,)
    return ()
