"""A form that is sent twice, by a double click or a retry, makes one thing."""

from uuid import UUID

from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def new_id_for(request: HttpRequest) -> UUID | None:
    """The id for what this form makes: the same whenever one page sends the same values.

    Django masks the CSRF token afresh for each page, so another visit gives another id. The
    secret key goes into it, so nobody can choose one. An action that finds its `new_id` taken
    makes nothing more.
    """
    if "csrfmiddlewaretoken" not in request.POST:
        return None
    sent = f"{request.user.pk} {request.path} {request.POST.urlencode()}"
    digest = salted_hmac(__name__, sent, algorithm="sha256").digest()
    return UUID(bytes=digest[:16], version=4)
