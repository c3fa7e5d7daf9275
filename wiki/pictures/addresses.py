"""How a text names a picture."""

import re
from collections import Counter
from uuid import UUID

from markdown_it.common.utils import unescapeAll

from campaigns.markdown import ID
from campaigns.slots import Slot
from wiki.models.pictures import UNCAPTIONED

PICTURE = "picture"  # Its kind of slot.
PICTURE_PATH = re.compile(f"/c/(?P<campaign>{ID})/pictures/(?P<picture>{ID})/?")
# Any host will do, since one site has several names on a home network. Nothing is loaded from it.
EMBEDDED = re.compile(
    r"!\[(?P<caption>(?:[^\[\]\\]|\\.|\[[^\[\]]{0,100}+\]){0,500}+)\]"
    rf'\((?:https?://[^/\s]{{1,300}}+)?{PICTURE_PATH.pattern}(?: +"[^"]{{0,300}}+")? *\)'
)


def pictures_in(text: str) -> list[UUID]:
    """Each once, in order."""
    return list(times_named(text))


def times_named(text: str) -> Counter[UUID]:
    """A link to a picture counts too, or its readers could not follow it."""
    return Counter(UUID(found["picture"]) for found in PICTURE_PATH.finditer(text))


def read_picture(found: re.Match[str]) -> Slot:
    caption = " ".join(unescapeAll(found["caption"]).split())
    return Slot(caption or UNCAPTIONED, (found["campaign"], found["picture"]))
