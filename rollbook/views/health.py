from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.policies import public


@public
@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 once the database answers. When it does not, the middleware answers 503."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain")
