from collections.abc import Iterator
from itertools import count


def round_steps() -> Iterator[int]:
    """1, 2, 5, 10, 20 and so on: the gaps that read well between the labels of a chart."""
    return (digit * 10**power for power in count() for digit in (1, 2, 5))
