from contextlib import contextmanager

from django.db import connection

from accounts.notifications import ACCESS_CHANNEL


@contextmanager
def access_changes():
    """Collects the ids of the users whose streams are told to authorise again."""
    heard = set()

    def note(notification):
        heard.add(notification.payload)

    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {ACCESS_CHANNEL}")
        connection.connection.add_notify_handler(note)
        try:
            yield heard
        finally:
            cursor.execute("UNLISTEN *")
            connection.connection.remove_notify_handler(note)
