"""Cropping, scaling and turning, a tile at a time, since each step copies what it is given."""

from itertools import product
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from campaigns.pictures.colours import blendable
from campaigns.pictures.decoding import Source
from campaigns.pictures.terms import Frame

TILE = 400  # Pixels of the source, each way.
REACH = 3  # How many of the result's pixels away the Lanczos filter looks.


class Turn(NamedTuple):
    """The steps, in order, that bring stored pixels upright."""

    swaps_axes: bool
    mirrors: bool
    flips: bool


TURNS = {
    1: Turn(False, False, False),
    2: Turn(False, True, False),
    3: Turn(False, True, True),
    4: Turn(False, False, True),
    5: Turn(True, False, False),
    6: Turn(True, True, False),
    7: Turn(True, True, True),
    8: Turn(True, False, True),
}
STEPS = Image.Transpose.TRANSPOSE, Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM


class Span(NamedTuple):
    """One side of a tile."""

    place: int  # Where it starts in the result.
    length: int  # In the result.
    first: int  # The source's pixels that it needs, with the filter's margin.
    last: int
    start: float  # The part of those that it shows.
    end: float


def framed(source: Source, frame: Frame) -> Image.Image:
    turn = TURNS[source.orientation]
    picture = _resized(source, _as_stored(frame, turn))
    for step, is_needed in zip(STEPS, turn, strict=True):
        if is_needed:
            picture = picture.transpose(step)
    return picture


def _as_stored(frame: Frame, turn: Turn) -> Frame:
    """Turn the frame and not the source, which is large."""
    width, height = frame.size
    size = (height, width) if turn.swaps_axes else (width, height)
    if frame.focus is None:
        return Frame(size)
    x, y = frame.focus
    x, y = 1 - x if turn.mirrors else x, 1 - y if turn.flips else y
    return Frame(size, (y, x) if turn.swaps_axes else (x, y))


def _resized(source: Source, frame: Frame) -> Image.Image:
    width, height = source.size
    ratios = width / frame.size[0], height / frame.size[1]
    if frame.focus:
        size, (x, y) = frame.size, frame.focus
        kept_width, kept_height = (side * min(ratios) for side in size)
    else:
        ratio = max(*ratios, 1)
        size, (x, y) = (max(round(width / ratio), 1), max(round(height / ratio), 1)), (0, 0)
        kept_width, kept_height = source.size
    columns, rows = _spans(width, kept_width, x, size[0]), _spans(height, kept_height, y, size[1])

    picture = Image.new(blendable(source.crop((0, 0, 1, 1))).mode, size)
    for row, column in product(rows, columns):
        tile = blendable(source.crop((column.first, row.first, column.last, row.last)))
        shown = column.start, row.start, column.end, row.end
        tile = tile.resize((column.length, row.length), Image.Resampling.LANCZOS, shown)
        picture.paste(tile, (column.place, row.place))
    return picture


def _spans(whole: int, kept: float, focus: float, length: int) -> list[Span]:
    """Cut up one axis, along which `kept` of the source's `whole` pixels become `length`."""
    ratio, cropped = kept / length, max(whole - kept, 0) * focus
    step, margin = ceil(TILE / ratio), REACH * max(ratio, 1)
    spans = []
    for place in range(0, length, step):
        size = min(step, length - place)
        start, end = cropped + place * ratio, min(cropped + (place + size) * ratio, whole)
        first, last = max(floor(start - margin), 0), min(ceil(end + margin), whole)
        spans.append(Span(place, size, first, last, start - first, end - first))
    return spans
