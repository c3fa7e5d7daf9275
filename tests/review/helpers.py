import csv
import io
import json

from asgiref.sync import async_to_sync

from rolls.filters import RollFilter
from tests.support.html import soup


def found(viewer, **filters):
    """The labels of the matching rolls, oldest first. A model stands for its id."""
    data = {name: str(getattr(value, "id", value)) for name, value in filters.items()}
    result = RollFilter(data, viewer=viewer)
    assert result.errors == {}
    return [roll.label for roll in result.qs.reverse()]


def card_ids(response):
    return [card["id"].removeprefix("roll-") for card in soup(response).select(".cards .card")]


def ids(rolls):
    return [str(roll.id) for roll in rolls]


@async_to_sync
async def body(response):
    return b"".join([chunk async for chunk in response.streaming_content])


def csv_rows(response):
    return list(csv.DictReader(io.StringIO(body(response).decode("utf-8-sig"), newline="")))


def json_lines(response):
    return [json.loads(line) for line in body(response).splitlines()]
