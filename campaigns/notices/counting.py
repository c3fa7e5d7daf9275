from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from campaigns.access.notices import unread_counts


def unread(request: HttpRequest) -> dict[str, object]:
    """A context processor. Only a template that shows a count pays for the query."""
    # A request that was refused early, as for its Host header, has no user.
    user = getattr(request, "user", AnonymousUser())
    return {"unread": SimpleLazyObject(lambda: unread_counts(user))}
