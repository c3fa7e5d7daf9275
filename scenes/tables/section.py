"""Random tables on the GM's screen."""

from campaigns.models import Member
from scenes.access.tables import listed_tables
from scenes.screen.sections import Section
from scenes.tables.forms import TableRollForm


def roller(viewer: Member) -> dict[str, object]:
    """Every table as a button, on the list and on the GM's screen."""
    return {"tables": list(listed_tables(viewer)), "form": TableRollForm(viewer)}


TABLES_SECTION = Section("Tables", "scenes/tables/section.html", roller)
