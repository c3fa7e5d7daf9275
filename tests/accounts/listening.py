from contextlib import contextmanager

import psycopg

from accounts.notifications import ACCESS_CHANNEL
from tests.support.database import django_database_url


@contextmanager
def access_changes():
    """Collects the ids of the users whose streams are told to authorise again."""
    heard = set()
    # Not Django's connection, which each request gives back to the pool.
    with psycopg.connect(django_database_url(), autocommit=True) as listener:
        listener.add_notify_handler(lambda notification: heard.add(notification.payload))
        listener.execute(f"LISTEN {ACCESS_CHANNEL}")
        yield heard
        listener.execute("SELECT")  # What was announced arrives ahead of the answer.
