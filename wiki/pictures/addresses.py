"""How a text names a picture."""

import re
from uuid import UUID

from campaigns.markdown import ID

PICTURE_PATH = re.compile(f"/c/(?P<campaign>{ID})/pictures/(?P<picture>{ID})/?")


def pictures_in(text: str) -> list[UUID]:
    """Each once, in order. A link to a picture counts too, or its readers could not follow it."""
    return list(dict.fromkeys(UUID(found["picture"]) for found in PICTURE_PATH.finditer(text)))
