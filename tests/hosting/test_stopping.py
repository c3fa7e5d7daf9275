"""Clean stops, kills, and what comes back afterwards."""

import os
import signal
import socket

import psutil
import pytest

from rollbook.serving.network import home_network_urls
from tests.hosting.helpers import query
from tests.support.database import throwaway_server
from tests.support.waiting import wait_for

pytestmark = pytest.mark.slow


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def is_healthy(site):
    return site.client().get("/healthz").status_code == 200


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_a_clean_stop_ends_every_process_quietly(site, workers, stop):
    site.start("--workers", str(workers))
    children = psutil.Process(site.process.pid).children(recursive=True)
    assert site.database.process() in children
    with socket.create_connection(("127.0.0.1", site.port)) as stalled:
        stalled.sendall(b"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\nhalf")
        assert is_healthy(site)
        os.killpg(site.process.pid, stop)
        assert site.process.wait() == 0
    assert not site.database.process()
    wait_for(lambda: not any(map(is_alive, children)), "the last child")
    assert "Traceback" not in site.output


def test_the_next_start_adopts_the_database_of_a_killed_site(site):
    site.start("--workers", "2")
    server = site.database.process()
    workers = [each for each in psutil.Process(site.process.pid).children() if each != server]
    site.process.kill()
    site.process.wait()
    wait_for(lambda: not any(map(is_alive, workers)), "the orphaned workers to stop")

    site.start("--host", "0.0.0.0")
    assert site.database.process() == server
    assert is_healthy(site)
    assert all(url in site.output for url in home_network_urls(site.port))
    assert site.stop() == 0
    assert not is_alive(server)


def test_a_killed_database_is_started_again_with_its_rows(site):
    site.start()
    query(site.database_url, "CREATE TABLE kept AS SELECT 42")
    server = site.database.process()
    server.kill()
    wait_for(lambda: site.database.process() not in (None, server), "a new PostgreSQL")
    wait_for(lambda: is_healthy(site), "the site to recover")
    assert query(site.database_url, "SELECT * FROM kept") == [(42,)]


def test_the_last_user_stops_the_server():
    with throwaway_server() as server:
        with type(server)(server.folder).running():
            process = server.process()
        assert is_alive(process)
    assert not is_alive(process)


def test_a_start_after_a_power_cut_copes_with_a_reused_process_id_and_port(site):
    site.database.folder.create()
    with site.database.running():
        port = int(site.database.folder.read("database-port"))
    (site.database.cluster / "postmaster.pid").write_text(f"{os.getpid()}\n")
    with socket.create_server(("127.0.0.1", port)), site.database.running():
        assert query(site.database_url, "SELECT inet_server_port()") != [(port,)]
