"""What the site and the decoding process agree on."""

from dataclasses import dataclass
from enum import IntEnum

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 64
# All that JPEG and GIF can hold. A PNG of one long line costs several times its pixels.
LONGEST_SIDE = 65_535

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
CONTENT_TYPE = "image/webp"
# For a file input. Windows and some browsers do not count HEIC among `image/*`.
ACCEPT = "image/*,.heic,.heif"


@dataclass(frozen=True)
class Frame:
    """The size to make. A picture keeps its shape and shrinks to fit inside.

    With a `focus` it fills the frame and is cropped. (0, 0) keeps its top left, and (1, 1) its
    bottom right.
    """

    size: tuple[int, int]
    focus: tuple[float, float] | None = None


class Refusal(IntEnum):
    """The exit status of a process that made no picture. Python itself ends with 1 or 2."""

    UNREADABLE = 3
    TOO_MANY_PIXELS = 4
    TOO_LONG = 5


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal
