"""The slow half of adding a picture, which belongs before any transaction."""

from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from django.core.files import File
from PIL import Image

from campaigns.pictures.terms import Frame
from campaigns.pictures.uploads import picture_encoded

FRAME = Frame((2560, 2560))  # A map's lettering can still be read.
STORED_MEGABYTES = 5  # So that it fits on a line of an archive.
FRAME_FOR_NOISE = Frame((1600, 1600))  # Whatever it holds is smaller than that.


class Encoded(NamedTuple):
    image: bytes  # A WebP.
    width: int
    height: int

    @classmethod
    def of(cls, image: bytes) -> "Encoded":
        with Image.open(BytesIO(image), formats=["WEBP"]) as header:
            return cls(image, *header.size)

    @property
    def digest(self) -> str:
        return sha256(self.image).hexdigest()


def encoded(file: File[bytes]) -> Encoded:
    """Raises `ValidationError` for the field `picture`."""
    image = picture_encoded(file, FRAME)
    if len(image) > STORED_MEGABYTES * 2**20:
        image = picture_encoded(file, FRAME_FOR_NOISE)
    return Encoded.of(image)
