"""Making rows that came in bulk as quick to find as those that came one by one."""

from django.contrib.postgres.indexes import GinIndex
from django.db import connection
from django.db.models import Model

MANY_ROWS = 1_000  # Fewer mislead no plan.


def indexes_catch_up(model: type[Model], added: int) -> None:
    """PostgreSQL does this by itself, but only a minute or more after the commit.

    Until then it plans for the table as it was, and each search reads all that a text index has
    yet to sort in. Neither step holds up a write.
    """
    if added < MANY_ROWS:
        return
    with connection.cursor() as cursor:
        for index in model._meta.indexes:
            if isinstance(index, GinIndex):
                cursor.execute("SELECT gin_clean_pending_list(%s::regclass)", [index.name])
        cursor.execute(f"ANALYZE {connection.ops.quote_name(model._meta.db_table)}")
