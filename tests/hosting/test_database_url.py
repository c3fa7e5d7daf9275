"""Django, the listener, the locks and PostgreSQL's own programs all read one DATABASE_URL."""

import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest

from rollbook.database.address import django_database, url_parameters
from rollbook.database.clients import client, client_connection
from rollbook.database.dumps import dump_write
from rollbook.errors import HostingError
from tests.hosting.helpers import postgresql_15, query
from tests.support.processes import new_site


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://gm:a%40b+c#d@db:6543/games", ("games", "gm", "a@b+c#d", "db", "6543")),
        ("postgresql://gm@[::1]/my%20games", ("my games", "gm", "", "::1", "")),
        ("postgresql://one:1,two:2/games", ("games", "", "", "one,two", "1,2")),
        ("postgresql://%2Frun%2FPostgres/games", ("games", "", "", "/run/Postgres", "")),
        ("postgresql://gm@/games?host=/run/pg&port=5", ("games", "gm", "", "/run/pg", "5")),
        ("postgresql://db/games?host=/run/pg&password=007", ("games", "", "007", "/run/pg", "")),
        ("postgresql://?dbname=games", ("games", "", "", "", "")),
        ("postgresql://?service=games", ("", "", "", "", "")),
    ],
)
def test_django_gets_what_libpq_reads(url, expected):
    database = django_database(url)
    assert (
        tuple(database[name] for name in ("NAME", "USER", "PASSWORD", "HOST", "PORT")) == expected
    )


def test_the_hosts_options_win():
    url = "postgresql://db/games?ssl=true&connect_timeout=20&options=-c%20work_mem%3D8MB"
    assert django_database(url)["OPTIONS"] == {
        "sslmode": "require",
        "connect_timeout": "20",
        "tcp_user_timeout": "10000",
        "options": "-c work_mem=8MB",
    }


@pytest.mark.parametrize("ending", ["", "/games?colour=red", "/games?options=-c a=b", "/%ff"])
def test_a_refusal_keeps_the_password_to_itself(ending):
    with pytest.raises(HostingError, match="must look like") as refusal:
        url_parameters(f"postgresql://gm:hunter2@db{ending}")
    assert "hunter2" not in str(refusal.value)


def test_no_password_is_among_a_programs_arguments(monkeypatch):
    url = "postgresql://db/games?password=hunter2&sslpassword=hunter3&sslmode=require"
    monkeypatch.setenv("DATABASE_URL", url)
    with client_connection() as (arguments, environment):
        assert "hunter" not in str(arguments)
        assert "sslmode=require" in str(arguments)
        assert environment["PGPASSWORD"] == "hunter2"
        services = Path(environment["PGSERVICEFILE"])
        assert services.read_text() == f"[{environment['PGSERVICE']}]\nsslpassword=hunter3\n"
        assert services.stat().st_mode & 0o777 == 0o600
    assert not services.exists()


def test_a_backup_leaves_out_other_programs_tables(empty_database, monkeypatch, tmp_path):
    query(empty_database, "CREATE TABLE ours AS SELECT 'a roll'")
    query(empty_database, 'CREATE SCHEMA "Pay.roll"')
    query(empty_database, """CREATE TABLE "Pay.roll".theirs AS SELECT 'a salary'""")
    monkeypatch.setenv("DATABASE_URL", f"{empty_database}?sslpassword=unused")
    dump_write(tmp_path / "x")
    script = subprocess.check_output([client("pg_restore"), "--file=-", tmp_path / "x"], text=True)
    assert "a roll" in script
    assert "a salary" not in script


@pytest.mark.slow
def test_a_program_is_told_which_socket_the_site_found(monkeypatch):
    with postgresql_15() as server:
        monkeypatch.setenv("PGHOST", str(server.sockets))
        monkeypatch.setenv("DATABASE_URL", f"postgresql://host@:{server.port}/games")
        with client_connection() as (arguments, _):
            assert f"host={server.sockets}" in str(arguments)


@pytest.mark.slow
def test_a_site_lives_on_a_socket_with_options(tmp_path):
    with postgresql_15() as server:
        query(server.url, "CREATE SCHEMA ours")
        options = "sslmode=prefer&options=-c%20search_path%3Dours"
        url = f"postgresql://host@:{server.port}/games?host={server.sockets}&{options}"
        with new_site({"DATABASE_URL": url}) as site:
            site.run("user", "add", "Ada")
            token = site.run("token", "Ada").stdout.strip()
            site.start()
            with site.client(headers={"Authorization": f"Token {token}"}) as client:
                made = client.post("/api/v1/campaigns/", json={"name": "Ours", "system": "d100"})
                path = f"/api/v1/campaigns/{made.json()['id']}"
                with client.stream("GET", f"{path}/events/") as events:
                    lines = events.iter_lines()
                    next(lines)
                    roll = {"label": "Heard live", "notation": "2d6"}
                    client.post(f"{path}/rolls/free/", json=roll).raise_for_status()
                    assert any("Heard live" in line for line in lines)
            site.stop()

            site.env["DATABASE_URL"] = (
                f"postgresql://host@{quote(str(server.sockets), '')}:{server.port}/games?{options}"
            )
            site.run("backup", tmp_path / "x")
            restored = site.run("restore", "--overwrite", tmp_path / "x").stdout
            assert "1 account, 1 campaign and 1 roll" in restored
