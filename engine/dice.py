from collections.abc import Sequence


def check(dice: Sequence[int], *, count: int, faces: int) -> None:
    """Raise `ValueError` unless `count` dice with this many faces could show these numbers."""
    if len(dice) != count:
        needed = f"one d{faces}" if count == 1 else f"{count} d{faces}s"
        raise ValueError(f"This test takes {needed}, not {len(dice)}.")
    for die in dice:
        if type(die) is not int or not 1 <= die <= faces:
            raise ValueError(f"A d{faces} shows 1 to {faces}, not {die!r}.")
