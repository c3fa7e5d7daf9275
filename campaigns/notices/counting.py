from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from campaigns.access.notices import unread_counts


def unread(request: HttpRequest) -> dict[str, object]:
    """A context processor. Only a template that shows a count pays for the query."""
    return {"unread": SimpleLazyObject(lambda: unread_counts(request.user))}
