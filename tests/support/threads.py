from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def race(*calls):
    """Run the calls at once, each on its own connection. Gives each one's result or exception."""
    barrier = Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            barrier.wait(timeout=30)
            return call()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
