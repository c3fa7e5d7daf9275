"""Picture files, made here so that each says what is odd about it."""

import struct
from io import BytesIO
from itertools import product

import pillow_heif
from PIL import ExifTags, Image, ImageCms

pillow_heif.register_heif_opener()

WHITE_POINT = (0.9642, 1, 0.8249)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def corners(size):
    """No turn or mirror leaves it looking the same."""
    image = Image.new("RGB", (2, 2))
    image.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)])
    return image.resize(size, Image.Resampling.BILINEAR)


def turned(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif.tobytes()


def exif_of(*entries):
    """Each entry is a tag, a type, a count and four bytes of value."""
    fields = b"".join(struct.pack(">HHI4s", *entry) for entry in entries)
    return b"Exif\0\0MM\0*" + struct.pack(">IH", 8, len(entries)) + fields + bytes(4)


def red_for_blue_profile():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def linear_grey_profile():
    return _profile(b"mntr", b"GRAY", b"XYZ ", b"kTRC", b"curv" + bytes(8))


def grey_inks_profile():
    """Each coloured ink prints a middle grey."""
    ramp, identity = bytes(range(256)), _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    lightness = [{0: 255, 1: 128}.get(sum(inks), 0) for inks in product((0, 1), repeat=4)]
    mixes = b"".join(bytes([each, 128, 128]) for each in lightness)
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + mixes + ramp * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", b"A2B0", table)


def _profile(device, space, connection, tag, content):
    start = 128 + 4 + 12
    head = struct.pack(">I4xI", start + len(content), 0x02100000) + device + space + connection
    head = (head + bytes(12) + b"acsp").ljust(68, b"\0") + _fixed(*WHITE_POINT)
    return head.ljust(128, b"\0") + struct.pack(">I4sII", 1, tag, start, len(content)) + content


def _fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 2**16)) for number in numbers)
