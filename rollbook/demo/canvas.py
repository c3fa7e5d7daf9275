"""Pen and paper for the demos' pictures, which are drawn here so that none has to be shipped."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from math import cos, sin, tau
from random import Random

from PIL import Image, ImageDraw, ImageFont

from wiki.pictures.encoding import Encoded

Point = tuple[float, float]

SCALE = 2  # Pillow's lines have hard edges, so a picture is drawn large and then reduced.
TYPEFACE = files("rollbook") / "static" / "fonts" / "alegreya-bold.woff2"


class Canvas:
    def __init__(self, width: int, height: int, paper: str) -> None:
        self.random = Random(paper)
        self._image = Image.new("RGB", (width * SCALE, height * SCALE), paper)
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def line(self, points: Iterable[Point], ink: str, width: float = 2) -> None:
        self._pen.line(_scaled(points), ink, round(width * SCALE), joint="curve")

    def shape(
        self, points: Sequence[Point], fill: str = "", ink: str = "", width: float = 2
    ) -> None:
        if fill:
            self._pen.polygon(_scaled(points), fill)
        if ink:
            self.line([*points, *points[:2]], ink, width)

    def box(
        self, corner: Point, size: Point, fill: str = "", ink: str = "", width: float = 2
    ) -> None:
        (x, y), (across, down) = corner, size
        corners = _scaled([corner, (x + across, y + down)])
        self._pen.rectangle(corners, fill or None, ink or None, round(width * SCALE))

    def disc(
        self, centre: Point, radius: float, fill: str = "", ink: str = "", width: float = 2
    ) -> None:
        (at,) = _scaled([centre])
        self._pen.circle(at, radius * SCALE, fill or None, ink or None, round(width * SCALE))

    def glow(self, centre: Point, radius: float, colour: str) -> None:
        for step in range(1, 17):
            self.disc(centre, radius * (step / 16) ** 2, f"{colour}0e")

    def haze(self, horizon: int, colour: str, opacity: int) -> None:
        """It thickens from the top, to that opacity out of 255 at the horizon."""
        for y in range(horizon * SCALE):
            alpha = round(opacity * (y / SCALE / horizon) ** 2)
            self._pen.line([(0, y), (self._image.width, y)], f"{colour}{alpha:02x}")

    def words(self, at: Point, text: str, size: int, ink: str, *, halo: str = "") -> None:
        """They are centred on `at`. A halo keeps them legible over other lines."""
        (centre,) = _scaled([at])
        edge = 4 * SCALE if halo else 0
        font = _font(size * SCALE)
        self._pen.text(centre, text, ink, font, "mm", stroke_width=edge, stroke_fill=halo or None)

    def scatter(self, count: int, corner: Point, size: Point) -> list[Point]:
        (x, y), (across, down), chance = corner, size, self.random.random
        return [(x + across * chance(), y + down * chance()) for _ in range(count)]

    def rough(self, points: Sequence[Point], by: float, times: int = 4) -> list[Point]:
        """A coast or a ridge: each stretch is broken in the middle, ever more finely."""
        for _ in range(times):
            broken = [points[0]]
            for (x, y), end in pairwise(points):
                right, down = self.random.uniform(-by, by), self.random.uniform(-by, by)
                broken += [((x + end[0]) / 2 + right, (y + end[1]) / 2 + down), end]
            points, by = broken, by / 2
        return list(points)

    def encoded(self) -> Encoded:
        """An upload is decoded in a process of its own, which our own pixels do not need."""
        file = BytesIO()
        self._image.reduce(SCALE).save(file, "WEBP", quality=88, method=1)
        return Encoded.of(file.getvalue())


def smooth(points: Sequence[Point], times: int = 4) -> list[Point]:
    """A curve from the first point to the last, made by cutting the corners between."""
    for _ in range(times):
        cuts = [
            (x + (x2 - x) * part, y + (y2 - y) * part)
            for (x, y), (x2, y2) in pairwise(points)
            for part in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return list(points)


def ring(centre: Point, radii: Sequence[float]) -> list[Point]:
    """One point at each radius, evenly around the centre and clockwise from the top."""
    (x, y), step = centre, tau / len(radii)
    return [(x + r * sin(n * step), y - r * cos(n * step)) for n, r in enumerate(radii)]


def placed(points: Iterable[Point], at: Point, scale: float = 1) -> list[Point]:
    return [(at[0] + x * scale, at[1] + y * scale) for x, y in points]


def _scaled(points: Iterable[Point]) -> list[Point]:
    return placed(points, (0, 0), SCALE)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    try:
        return ImageFont.truetype(str(TYPEFACE), size)
    except OSError:  # A FreeType that was built without Brotli cannot read WOFF2.
        return ImageFont.load_default(size)
