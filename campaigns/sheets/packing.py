"""Many characters in memory at once. A sheet's JSON is a quarter of the size of its dicts."""

import json
from copy import copy

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.models import Character

BATCH_SIZE = 200


def packed(characters: QuerySet[Character]) -> list[Character]:
    """Read the sheet of each through `unpacked`, which needs no database."""
    as_text = characters.defer("values").annotate(packed_values=Cast("values", TextField()))
    return list(as_text.iterator(BATCH_SIZE))


def unpacked(character: Character) -> Character:
    """A copy, to use and let go of."""
    whole = copy(character)
    if text := vars(whole).pop("packed_values", None):
        whole.values = json.loads(text)
    return whole
