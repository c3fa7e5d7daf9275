from collections.abc import Callable, Sequence

# Stands wherever a number of faces does. No other die can have it, so Fate dice are never d3s.
FATE = -3

# Given a die's faces, answers with the number that it shows.
Draw = Callable[[int], int]


def numbers_on(faces: int) -> range:
    return range(-1, 2) if faces == FATE else range(1, faces + 1)


def name_of(faces: int) -> str:
    return "dF" if faces == FATE else f"d{faces}"


def check(dice: Sequence[int], *, count: int, faces: int) -> None:
    """Raise `ValueError` unless `count` dice with this many faces could show these numbers."""
    if len(dice) != count:
        needed = f"one {name_of(faces)}" if count == 1 else f"{count} {name_of(faces)}s"
        raise ValueError(f"This test takes {needed}, not {len(dice)}.")
    for die in dice:
        if type(die) is not int or die not in numbers_on(faces):
            shows = "−1, 0 or 1" if faces == FATE else f"1 to {faces}"
            raise ValueError(f"A {name_of(faces)} shows {shows}, not {die!r}.")
