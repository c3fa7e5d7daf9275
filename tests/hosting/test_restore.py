"""`rollbook backup` and `rollbook restore`, from end to end."""

import random
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from campaigns.actions.portraits import portrait_set
from rollbook.database.backups import backup_list
from rollbook.database.embedded import spawn
from tests.hosting.helpers import contents, error_line, free_port, query, require
from tests.support.cast import make_cast, picture
from tests.support.database import temporary_folder
from tests.support.processes import new_site, running_site
from tests.support.rolling import roll, side
from tests.support.waiting import wait_for

POSTGRESQL_15 = Path("/usr/lib/postgresql/15/bin")
NOISE = random.Random(0).randbytes(500_000)
FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (9999, 'rolls', '9999_later', now())"
SCHEMA = """SELECT tgname::text FROM pg_trigger WHERE NOT tgisinternal
    UNION SELECT indexname FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1"""

pytestmark = pytest.mark.slow


def fill_site():
    cast = make_cast("d100")
    portrait_set(actor=cast.gm, character_id=cast.vex.id, picture=picture())
    roll(cast.gm, side(cast.vex), side("Guard", 40), label="Over the wall")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A backup of a campaign, taken while its site runs."""
    file = tmp_path_factory.mktemp("backups") / "the site.backup"
    with running_site() as site:
        site.manage("shell", "--command", f"from {__name__} import fill_site; fill_site()")
        # Raw bytes, and text that looks like the lines of a restore script.
        query(site.database_url, "CREATE TABLE awkward (words text, noise bytea)")
        for words in "SET transaction_timeout = 0;", "\\.\nCOMMIT;\n🎲":
            query(site.database_url, "INSERT INTO awkward VALUES (%s, %s)", words, NOISE)
        site.run("backup", file)
        rows, schema = contents(site.database_url), query(site.database_url, SCHEMA)
    assert rows["campaigns_event"]
    assert rows["campaigns_portrait"]
    assert rows["rolls_roll"]
    return SimpleNamespace(file=file, rows={**rows, "campaigns_event": []}, schema=schema)


@pytest.fixture
def external(empty_database):
    with new_site({"DATABASE_URL": empty_database}) as site:
        yield site


@contextmanager
def postgresql_15():
    """An empty database whose owner is no superuser, as on a hosted server."""
    require((POSTGRESQL_15 / "postgres").exists(), "Debian's PostgreSQL 15")
    with temporary_folder() as folder, (folder / "log").open("wb") as log:
        folder.chmod(0o733)
        cluster, port = folder / "cluster", free_port()
        initdb = [POSTGRESQL_15 / "initdb", cluster, "--no-sync", "-U", "admin", "-E", "UTF8"]
        assert spawn(initdb, log).wait() == 0
        options = ["-D", cluster, "-F", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with spawn([POSTGRESQL_15 / "postgres", *options], log) as server:
            try:
                admin = f"postgresql://admin@127.0.0.1:{port}/postgres"
                ready = [POSTGRESQL_15 / "pg_isready", "-q", "-d", admin]
                wait_for(lambda: subprocess.call(ready) == 0, "PostgreSQL 15")
                query(admin, "CREATE USER host")
                query(admin, "CREATE DATABASE games OWNER host")
                yield f"postgresql://host@127.0.0.1:{port}/games"
            finally:
                server.terminate()


def test_round_trip_into_an_empty_folder_and_over_a_full_one(original, site):
    site.run("restore", original.file)
    assert not site.database.process()
    with site.database.running():
        assert contents(site.database_url) == original.rows
        assert query(site.database_url, SCHEMA) == original.schema

        query(site.database_url, "CREATE TABLE later AS SELECT 1")
        assert "--overwrite" in error_line(site.run("restore", original.file, check=False))
        assert "later" in contents(site.database_url)

        site.run("restore", "--overwrite", original.file)
        assert contents(site.database_url) == original.rows

        (undo,) = backup_list(site.database.folder)
        site.run("restore", "--overwrite", undo.path)
        assert "later" in contents(site.database_url)


def test_restore_into_the_oldest_postgresql_supported(original):
    with postgresql_15() as url, new_site({"DATABASE_URL": url}) as site:
        site.run("restore", original.file)
        site.run("backup", site.data / "from-15.backup")
        site.run("restore", "--overwrite", site.data / "from-15.backup")
        assert contents(url) == original.rows
        assert query(url, SCHEMA) == original.schema


def test_a_damaged_backup_changes_nothing(original, external, tmp_path):
    query(external.database_url, "CREATE TABLE precious AS SELECT 1")
    damaged = tmp_path / "damaged.backup"
    whole = original.file.read_bytes()
    middle = len(whole) // 2
    # Damage among a table's rows shows only when the restore is well under way.
    scratched = whole[:middle] + bytes(50) + whole[middle + 50 :]
    for content, said in (scratched, "Nothing was restored"), (whole[:100], "not a whole"):
        damaged.write_bytes(content)
        assert said in error_line(external.run("restore", "--overwrite", damaged, check=False))
        assert contents(external.database_url) == {"precious": [("(1)",)]}


def test_restore_is_refused_while_a_site_runs(original, external):
    external.start()
    arguments = "restore", "--overwrite", original.file
    assert "already running" in error_line(external.run(*arguments, check=False))
    with new_site({"DATABASE_URL": external.database_url}) as other:
        assert "Stop it first" in error_line(other.run(*arguments, check=False))


def test_a_newer_database_and_its_backup_are_refused(original, external, tmp_path):
    external.run("restore", original.file)
    query(external.database_url, FROM_THE_FUTURE)
    external.run("backup", tmp_path / "newer.backup")
    for command in ["serve", "--port=0"], ["restore", "--overwrite", tmp_path / "newer.backup"]:
        line = error_line(external.run(*command, check=False))
        assert "newer release of Rollbook: it has the migration rolls.9999_later" in line


def test_backup_replaces_no_other_kind_of_file(external, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The duke did it.")
    assert "is not a backup" in error_line(external.run("backup", notes, check=False))
    assert notes.read_text() == "The duke did it."


def test_a_mistyped_folder_gives_no_empty_backup(external, tmp_path):
    assert "no site here" in error_line(external.run("backup", tmp_path / "x", check=False))
    assert not (tmp_path / "x").exists()
