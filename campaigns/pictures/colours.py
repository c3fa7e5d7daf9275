"""From whatever a file stores to the 8-bit sRGB that a browser takes an unmarked picture for."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageMath


def blendable(tile: Image.Image) -> Image.Image:
    """In 8 bits and with no palette, but still in the colours that its profile describes."""
    if tile.mode == "I;16":
        return _eight_bit_grey(tile)
    if tile.mode == "CMYK":
        return tile
    mode = "L" if tile.mode in ("1", "L", "LA") else "RGB"
    return tile.convert(f"{mode}A" if tile.has_transparency_data else mode)


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is broken, or is for another kind of picture, is ignored as browsers do."""
    result = picture.convert("RGB")
    if profile:
        with suppress(OSError, ImageCms.PyCMSError):
            opaque = picture.convert(picture.mode.removesuffix("A"))
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            result = ImageCms.buildTransform(source, srgb, opaque.mode, "RGB").point(opaque)
    if "A" in picture.getbands():
        result.putalpha(picture.getchannel("A"))
    return result


def _eight_bit_grey(tile: Image.Image) -> Image.Image:
    """`convert` alone would clip the values, and turn nearly every grey white."""
    wide = tile.convert("I")
    grey = wide.point(lambda value: value / 257 + 0.5).convert("L")
    if (clear := tile.info.get("transparency")) is not None:
        opacity = ImageMath.lambda_eval(lambda names: (names["wide"] != clear) * 255, wide=wide)
        return Image.merge("LA", [grey, opacity.convert("L")])
    return grey
