"""Each format's leanest way to its pixels. There is room for one full-size copy and no more."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import BinaryIO

import pillow_heif
from PIL import ExifTags, Image, PngImagePlugin

from campaigns.pictures.terms import (
    FORMATS,
    LONGEST_SIDE,
    MOST_MEGAPIXELS,
    Frame,
    Refusal,
    RefusedError,
)

Box = tuple[int, int, int, int]

UPRIGHT = 1
# A decoder's own scaling is rough, so it leaves this much for the last step to smooth.
OVERSIZE = 2
MOST_OVERSIZED = 2560  # Pixels across. More would not fit in memory beside a large result.
STREAMED_BELOW = 0.5  # With less to shrink, streaming a PNG saves little.
WIDEST_STREAMED = 48_000  # Past this, the rows that libvips keeps outweigh the whole picture.

pillow_heif.register_heif_opener()
PngImagePlugin.MAX_TEXT_MEMORY = 4 * 2**20  # Pillow would unpack 64 MB of comments.


@dataclass(frozen=True)
class Source:
    """A picture's first frame as it is stored, to be read a piece at a time."""

    size: tuple[int, int]
    crop: Callable[[Box], Image.Image]
    orientation: int  # As EXIF numbers them.
    profile: bytes | None


def decoded(file: BinaryIO, frame: Frame) -> Source:
    image = Image.open(file, formats=FORMATS)
    if image.width * image.height > MOST_MEGAPIXELS * 10**6:
        raise RefusedError(Refusal.TOO_MANY_PIXELS)
    if max(image.size) > LONGEST_SIDE:
        raise RefusedError(Refusal.TOO_LONG)
    profile, scale = image.info.get("icc_profile"), _scale(image.size, frame)
    if image.format == "HEIF":
        del image  # It holds a copy of the file.
        return _heif(file, profile)
    if image.format == "WEBP" or (_can_stream(image) and scale < STREAMED_BELOW):
        pixels = _shrunk_while_decoding(file, image, scale)
    else:
        image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))
        image.load()
        pixels = image
    return Source(pixels.size, pixels.crop, _orientation(image), profile)


def _scale(size: tuple[int, int], frame: Frame) -> float:
    """How far a decoder may shrink it, whichever way it then turns."""
    deciding_side = min(size) if frame.focus else max(size)
    wanted = max(min(OVERSIZE * max(frame.size), MOST_OVERSIZED), *frame.size)
    return min(wanted / deciding_side, 1)


def _can_stream(image: Image.Image) -> bool:
    is_in_rows = image.format == "PNG" and not image.info.get("interlace")
    return is_in_rows and image.width <= WIDEST_STREAMED


def _heif(file: BinaryIO, profile: bytes | None) -> Source:
    """Read from the decoder's own buffer, which Pillow would copy."""
    heif = pillow_heif.open_heif(file)
    pixels = memoryview(heif.data)

    def crop(box: Box) -> Image.Image:
        left, top, right, bottom = box
        start = top * heif.stride + left * Image.getmodebands(heif.mode)
        size = right - left, bottom - top
        return Image.frombytes(heif.mode, size, pixels[start:], "raw", heif.mode, heif.stride)

    # The decoder has turned it, as the container says. A phone's EXIF only says the same again.
    return Source(heif.size, crop, UPRIGHT, profile)


def _shrunk_while_decoding(file: BinaryIO, header: Image.Image, scale: float) -> Image.Image:
    """By libvips. Pillow would hold a PNG whole, and four full-size copies of a WebP."""
    import pyvips  # Here, as the other formats have no memory to spare for it.

    pyvips.concurrency_set(1)  # Each thread would keep rows of its own.
    file.seek(0)
    options = {"access": "sequential", "fail_on": "truncated"}
    if header.format == "WEBP":
        image = pyvips.Image.webpload_buffer(file.read(), scale=scale, **options)
    else:
        whole = pyvips.Image.pngload_buffer(file.read(), **options)
        image = whole.thumbnail_image(ceil(max(header.size) * scale), no_rotate=True)
    mode = ("L", "LA", "RGB", "RGBA")[image.bands - 1]
    return Image.frombuffer(mode, (image.width, image.height), image.write_to_memory())


def _orientation(image: Image.Image) -> int:
    try:
        # Not `image.getexif()`, for which a PNG is decoded.
        orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation, UPRIGHT)
    except Exception:  # Cameras and editors write all sorts, and the pixels are still good.
        return UPRIGHT
    return int(orientation) if orientation in range(1, 9) else UPRIGHT
