"""Reads a picture from standard input and writes the WebP. Its argument is a `Frame` in JSON."""

import json
import sys
from typing import BinaryIO

from PIL import Image

from campaigns.pictures.colours import in_srgb
from campaigns.pictures.decoding import decoded
from campaigns.pictures.framing import framed
from campaigns.pictures.terms import Frame, Refusal, RefusedError

QUALITY = 85


def shrunk(file: BinaryIO, frame: Frame) -> tuple[Image.Image, bytes | None]:
    """With its colour profile. The full-size pixels are let go on return."""
    try:
        source = decoded(file, frame)
        return framed(source, frame), source.profile
    except RefusedError as error:
        sys.exit(error.refusal)
    except Image.DecompressionBombError:
        sys.exit(Refusal.TOO_MANY_PIXELS)
    except ImportError:
        raise
    except Exception:  # Decoders raise all sorts on a damaged file.
        sys.exit(Refusal.UNREADABLE)


if __name__ == "__main__":
    picture = in_srgb(*shrunk(sys.stdin.buffer, Frame(**json.loads(sys.argv[1]))))
    picture.info.clear()
    picture.save(sys.stdout.buffer, "WEBP", quality=QUALITY)
