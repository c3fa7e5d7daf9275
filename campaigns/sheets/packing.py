"""Many characters in memory at once. Packed, a wide sheet takes 1 KB, and as dicts 40."""

import json
import zlib
from copy import copy

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.models import Character

BATCH_SIZE = 200


def packed(characters: QuerySet[Character]) -> list[Character]:
    """Read the sheet of each through `unpacked`, which needs no database."""
    as_text = characters.defer("values").annotate(as_text=Cast("values", TextField()))
    loaded: list[Character] = []
    for character in as_text.iterator(BATCH_SIZE):
        attributes = vars(character)
        attributes["packed"] = zlib.compress(attributes.pop("as_text").encode(), level=1)
        loaded.append(character)
    return loaded


def unpacked(character: Character) -> Character:
    """A copy, to use and let go of."""
    whole = copy(character)
    if values := vars(whole).pop("packed", None):
        whole.values = json.loads(zlib.decompress(values))
    return whole
