from contextlib import ExitStack

import psutil
import pytest
from django.conf import settings
from django.db import connection

from campaigns import limits
from rolls.live.hub import DELIVERY_THREADS
from tests.support.cast import client_of, make_cast
from tests.support.processes import site_on_test_database, wait_for

pytestmark = pytest.mark.slow


def test_threads_and_connections_do_not_grow_with_streams(transactional_db):
    cast = make_cast("2d10")
    with site_on_test_database() as site, ExitStack() as stack:
        worker, readers = psutil.Process(site.process.pid), []

        def open_streams(member):
            name = settings.SESSION_COOKIE_NAME
            cookies = {name: client_of(member).cookies[name].value}
            client = stack.enter_context(site.client(cookies=cookies))
            for _ in range(limits.STREAMS):
                response = stack.enter_context(client.stream("GET", cast.url("table_stream")))
                readers.append(response.iter_lines())  # Kept, as dropping it ends the stream.
                assert "event: ready" in readers[-1]

        def sockets_to(port, end):
            return sum(getattr(each, end)[1:] == (port,) for each in worker.net_connections())

        database = int(connection.settings_dict["PORT"])
        open_streams(cast.gm)
        threads, connections = worker.num_threads(), sockets_to(database, "raddr")
        for member in (cast.player, cast.other_player, cast.spectator):
            open_streams(member)

        assert sockets_to(site.port, "laddr") >= 4 * limits.STREAMS
        # The pools fill on demand, up to a size of their own.
        wait_for(lambda: worker.num_threads() <= threads + DELIVERY_THREADS, "threads to end")
        assert sockets_to(database, "raddr") <= connections + DELIVERY_THREADS
