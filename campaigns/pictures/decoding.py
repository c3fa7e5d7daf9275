"""Each format's leanest way to its pixels. There is room for one full-size copy and no more."""

from collections.abc import Callable
from dataclasses import dataclass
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
    profile, enough = image.info.get("icc_profile"), OVERSIZE * max(frame.size)
    if image.format == "HEIF":
        del image  # It holds a copy of the file.
        return _heif(file, profile)
    if image.format == "WEBP":
        pixels = _webp(file, scale=min(enough / min(image.size), 1))
    else:
        image.draft(None, (enough, enough))
        image.load()
        pixels = image
    return Source(pixels.size, pixels.crop, _orientation(image), profile)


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


def _webp(file: BinaryIO, scale: float) -> Image.Image:
    """libvips shrinks it while decoding, where Pillow holds four full-size copies."""
    import pyvips  # Here, as the other formats have no memory to spare for it.

    file.seek(0)
    image = pyvips.Image.webpload_buffer(file.read(), scale=scale, access="sequential")
    mode = "RGBA" if image.hasalpha() else "RGB"
    return Image.frombuffer(mode, (image.width, image.height), image.write_to_memory())


def _orientation(image: Image.Image) -> int:
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # Cameras and editors write all sorts, and the pixels are still good.
        return UPRIGHT
    return int(orientation) if orientation in range(1, 9) else UPRIGHT
