"""Handing an upload to a process of its own, one picture at a time.

A process gives all its memory back when it ends, can be stopped, and crashes alone.
"""

import json
import logging
import subprocess
import sys
import threading
from dataclasses import asdict
from tempfile import TemporaryFile

from django.core.exceptions import ValidationError
from django.core.files import File

from accounts.turns import slow_work
from campaigns.pictures.supervising import TooDemandingError, output_of
from campaigns.pictures.terms import LONGEST_SIDE, MOST_MEGABYTES, MOST_MEGAPIXELS, Frame, Refusal

logger = logging.getLogger(__name__)
COMMAND = (sys.executable, "-P", "-m", "campaigns.pictures")
ONE_AT_A_TIME = threading.Lock()  # `slow_work` lines up requests, but not jobs.

TOO_LARGE = f"{{called}} is at most {MOST_MEGABYTES} MB."
TOO_DEMANDING = (
    "That picture takes too much time or memory to read. Upload a smaller copy, or a plain JPEG."
)
REFUSALS: dict[int, str] = {
    Refusal.UNREADABLE: "That is not a JPEG, PNG, WebP, GIF, AVIF or HEIC, or it is damaged.",
    Refusal.TOO_MANY_PIXELS: f"{{called}} has at most {MOST_MEGAPIXELS} megapixels.",
    Refusal.TOO_LONG: f"{{called}} is at most {LONGEST_SIDE:,} pixels wide or high.",
}


def picture_encoded(picture: File[bytes], frame: Frame, *, called: str = "A picture") -> bytes:
    """Raises `ValidationError` for the field `picture`.

    Call it before any transaction opens, or the request keeps its connection meanwhile.
    """

    def refusal(message: str) -> ValidationError:
        return ValidationError({"picture": message.format(called=called)})

    if picture.size > MOST_MEGABYTES * 2**20:
        raise refusal(TOO_LARGE)
    try:
        with slow_work(), ONE_AT_A_TIME:
            return _converted(picture, frame)
    except TooDemandingError:
        raise refusal(TOO_DEMANDING) from None
    except subprocess.CalledProcessError as error:
        if error.returncode in REFUSALS:
            raise refusal(REFUSALS[error.returncode]) from None
        logger.error("Reading a picture ended with %s: %s", error.returncode, error.stderr.decode())
        if error.returncode < 0:  # A signal, as when a decoder crashes on the file.
            raise refusal(REFUSALS[Refusal.UNREADABLE]) from None
        raise


def _converted(picture: File[bytes], frame: Frame) -> bytes:
    # A file and not a pipe, so that neither process needs all of it in memory.
    with TemporaryFile() as copy:
        copy.writelines(picture.chunks())
        copy.seek(0)
        return output_of([*COMMAND, json.dumps(asdict(frame))], copy)
