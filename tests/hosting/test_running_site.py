"""One real site, started as a new host would start it, and looked at from outside."""

import re

import psycopg
import pytest

from rollbook.database.backups import backup_list
from rollbook.database.holdings import dump_holdings
from tests.hosting.helpers import error_line, query
from tests.support.processes import running_site
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def site():
    with running_site() as site:
        yield site


def test_healthz(site):
    assert site.client().get("/healthz").status_code == 200


def test_the_printed_link_leads_to_the_owners_form(site):
    link = re.search(r"owner.*?(http://\S+)", site.output, re.DOTALL)[1]
    page = site.client(follow_redirects=True).get(link)
    assert page.status_code == 200
    assert 'type="password"' in page.text


def test_debug_is_off(site):
    page = site.client().get("/no-such-page")
    assert page.status_code == 404
    assert "URLconf" not in page.text


def test_static_files_are_compressed_and_named_after_their_content(site):
    client = site.client(follow_redirects=True)
    paths = re.findall(r'"(/static/[^"#]+\.(?:css|js))"', client.get("/sign-in/").text)
    assert paths
    for path in paths:
        assert re.search(r"\.[0-9a-f]{12}\.", path)
        assert "immutable" in client.get(path).headers["Cache-Control"]
    plain = client.get("/static/django_htmx/htmx-2.min.js")
    assert plain.headers["Content-Encoding"] in ("gzip", "br", "zstd")
    assert "max-age=0" in plain.headers["Cache-Control"]


def test_a_second_start_on_the_folder_is_refused_and_harms_nothing(site):
    assert "already running" in error_line(site.run("serve", "--port", "0", check=False))
    assert site.client().get("/healthz").status_code == 200


def test_manage_py_shares_the_database_and_leaves_it_running(site):
    server = site.database.process()
    assert "[X] 0001_initial" in site.manage("showmigrations", "accounts").stdout
    assert site.database.process() == server


def test_secrets_are_private(site):
    for name in "secret-key", "database-password":
        assert (site.data / name).stat().st_mode & 0o777 == 0o600
        assert (site.data / name).read_text() not in site.output


def test_postgresql_is_durable_and_closed_to_strangers(site):
    names = ["fsync", "listen_addresses", "unix_socket_directories", "server_encoding"]
    values = [query(site.database_url, f"SHOW {name}")[0][0] for name in names]
    assert values == ["on", "127.0.0.1", "", "UTF8"]
    assert query(site.database_url, "SELECT upper('é')") == [("É",)]
    assert site.database.process().uids().real != 0
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(site.database_url, password="wrong")


@pytest.mark.slow
def test_the_first_backup_is_made_unasked_once_there_is_an_account():
    with running_site() as site:
        site.manage("shell", "--command", "User.objects.create(username='Ash')")
        site.stop()
        site.start()  # Sooner than the job's next turn.
        (backup,) = wait_for(lambda: backup_list(site.database.folder), "the daily backup")
        holdings = dump_holdings(backup.path)
        assert (backup.occasion, str(holdings)) == ("daily", "1 account, 0 campaigns and 0 rolls")
        assert backup.path.stat().st_mode & 0o777 == 0o600
