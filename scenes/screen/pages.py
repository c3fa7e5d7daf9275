from campaigns.access.notes import pages
from campaigns.models import Member, Note

PAGES = "pages"
MOST = 100  # The drawer is read again after everything that happens at the table.
LISTED = "campaign", "character", "title", "category", "for_gms", "readers"


def latest_pages(viewer: Member) -> tuple[list[Note], bool]:
    """Those changed last, and whether there are more."""
    heads = pages(viewer).select_related(None).only(*LISTED)
    found = list(heads.order_by("-updated_at", "id")[: MOST + 1])
    return found[:MOST], len(found) > MOST
