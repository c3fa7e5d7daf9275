from io import BytesIO

from openpyxl import load_workbook

from rolls.history.filters import RollFilter
from tests.support.downloads import body
from tests.support.html import soup


def found(viewer, **filters):
    """The labels of the matching rolls, oldest first. A model stands for its id."""
    data = {name: str(getattr(value, "id", value)) for name, value in filters.items()}
    result = RollFilter(data, viewer=viewer)
    assert result.errors == {}
    return [roll.label for roll in result.qs.reverse()]


def card_ids(response):
    return [card["id"].removeprefix("roll-") for card in soup(response).select(".cards .card")]


def xlsx_rows(response):
    """Those of every worksheet, by heading."""
    sheets = [list(sheet.values) for sheet in load_workbook(BytesIO(body(response)))]
    return [dict(zip(headings, row, strict=True)) for headings, *rows in sheets for row in rows]


def ids(rolls):
    return [str(roll.id) for roll in rolls]
