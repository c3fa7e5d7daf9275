"""The slow half of adding a picture, which belongs before any transaction."""

from io import BytesIO
from typing import NamedTuple

from django.core.files import File
from PIL import Image

from campaigns.pictures.terms import Frame
from campaigns.pictures.uploads import picture_encoded

FRAME = Frame((2560, 2560))  # A map's lettering can still be read.


class Encoded(NamedTuple):
    image: bytes  # A WebP.
    width: int
    height: int


def encoded(file: File[bytes]) -> Encoded:
    """Raises `ValidationError` for the field `picture`."""
    image = picture_encoded(file, FRAME)
    with Image.open(BytesIO(image), formats=["WEBP"]) as header:
        return Encoded(image, *header.size)
