from rolls.history.filters import RollFilter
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
