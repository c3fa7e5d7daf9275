from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.policies import public
from campaigns.temporary import check_temporary_folder


@public
@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 while the disk and the database take writes. If not, the middleware answers 503."""
    check_temporary_folder()
    with transaction.atomic(), connection.cursor() as cursor:
        # A new table needs room on the disk, where a new row might fit into a gap.
        cursor.execute("CREATE TABLE healthz_probe AS SELECT 1")
        transaction.set_rollback(True)
    return HttpResponse("ok\n", content_type="text/plain")
