"""Where a log's past sessions lie.

Only public messages take part, since players see when a session began and ended.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import accumulate
from typing import NamedTuple

GAP = timedelta(hours=4).total_seconds()
LONGEST = timedelta(hours=24).total_seconds()
SLOWEST_PACE = timedelta(minutes=45).total_seconds()  # Between messages, on average.
MARGIN = timedelta(hours=1).total_seconds()  # A whisper so near to a session belongs to it.
WEEK = timedelta(weeks=1).total_seconds()

FEWEST_MESSAGES = 5
SMALLEST_SHARE = 1 / 5  # Of the group's usual evening. Less is someone trying their sheet.
A_FULL_EVENING = 50
MOST_A_WEEK, WEEKS_TO_TELL = 4, 4
PAST_SESSIONS = 500  # From one file.


class Stretch(NamedTuple):
    """Public messages with no long gap among them. Times are in Unix seconds."""

    start: float
    end: float
    size: int

    @property
    def reach(self) -> tuple[float, float]:
        return self.start - MARGIN, self.end + MARGIN

    @property
    def is_brief(self) -> bool:
        return self.end - self.start <= LONGEST

    def count_among(self, times: Sequence[float]) -> int:
        earliest, latest = self.reach
        return bisect_right(times, latest) - bisect_left(times, earliest)


def stretches_in(times: Sequence[float]) -> Iterator[Stretch]:
    first = 0
    for place in range(1, len(times) + 1):
        if place == len(times) or times[place] - times[place - 1] >= GAP:
            yield Stretch(times[first], times[place - 1], place - first)
            first = place


def sittings_among(stretches: Sequence[Stretch]) -> set[Stretch]:
    """Those in which the group sat down to play."""
    lively = [each for each in stretches if _is_lively(each)]
    fewest = min(_usual_size(lively) * SMALLEST_SHARE, A_FULL_EVENING)
    sittings = [each for each in lively if each.size >= fewest]
    if _is_play_by_post(sittings):
        sittings = [each for each in sittings if each.size >= A_FULL_EVENING]
    return set(sittings)


def _is_lively(stretch: Stretch) -> bool:
    is_quick = stretch.end - stretch.start <= SLOWEST_PACE * (stretch.size - 1)
    return stretch.size >= FEWEST_MESSAGES and stretch.is_brief and is_quick


def _usual_size(stretches: Sequence[Stretch]) -> int:
    """That of the median message's stretch, which any number of small ones hardly moves."""
    sizes = sorted(each.size for each in stretches)
    return sizes[bisect_left(list(accumulate(sizes)), sum(sizes) / 2)] if sizes else 0


def _is_play_by_post(sittings: Sequence[Stretch]) -> bool:
    """Nobody meets on most days, week after week."""
    weeks = len({each.start // WEEK for each in sittings})
    return weeks > WEEKS_TO_TELL and len(sittings) > MOST_A_WEEK * weeks
