"""Telling from a file's start whether it is Roll20's archive, or a copy that cannot be read."""

import re

ARCHIVE = re.compile(
    rb"""id=["']?textchat\b|data-messageid=|var\s+msgdata\s*=|<title>\s*Chat Log for """,
    re.IGNORECASE,
)
# Chromium's "Single file" and Safari's "Web Archive".
WEB_ARCHIVE = re.compile(
    rb"(?:[\w-]+:[^\n]*\n(?:[ \t][^\n]*\n)*){0,20}?Content-Type:\s*multipart/related|bplist00",
    re.IGNORECASE,
)
PASTED_LINE = re.compile(
    rb"""
    (?:^|:|\(To\ GM\))rolling\ [^\n]{1,200}\n\(     # A roll, with its dice on the next lines.
    | ^\((?:To|From)\ [^\n]{1,100}\):               # A whisper.
    | ^[^\n:]{1,100}:\r?\n-?\d+(?:\ +-?\d+)?\r?\n   # A name, and a sheet's roll under it.
    | \d:\d\d[AP]M\s?[^\n:]{1,100}:                 # A time that runs into a name.
    """,
    re.MULTILINE | re.VERBOSE,
)


def is_archive(start: bytes) -> bool:
    return ARCHIVE.search(start) is not None


def is_web_archive(start: bytes) -> bool:
    """A page wrapped up with its pictures. Ask this first, since `is_archive` may see inside it."""
    return WEB_ARCHIVE.match(start) is not None


def is_pasted_text(start: bytes) -> bool:
    """Text that was selected and copied from the page. It has no ids, and so no dates."""
    return not is_archive(start) and PASTED_LINE.search(start) is not None
