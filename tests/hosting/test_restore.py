"""`rollbook backup` and `rollbook restore`, from end to end."""

import os
import pty
import random
import subprocess
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from campaigns.actions.portraits import portrait_set
from rollbook.database.backups import backup_list
from tests.hosting.helpers import contents, error_line, postgresql_15, query
from tests.support.cast import make_cast, picture
from tests.support.processes import new_site, running_site
from tests.support.rolling import roll, side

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
        for words in "SET transaction_timeout = 0;", "\\.\nCOMMIT;\n🎲", "public.x a.gin_trgm_ops":
            query(site.database_url, "INSERT INTO awkward VALUES (%s, %s)", words, NOISE)
        said = site.run("backup", file)
        rows, schema = contents(site.database_url), query(site.database_url, SCHEMA)
    assert f"It holds {len(rows['accounts_user'])} accounts, 1 campaign and 1 roll." in said.stdout
    assert not said.stderr
    assert rows["campaigns_event"]
    assert rows["campaigns_portrait"]
    assert rows["rolls_roll"]
    return SimpleNamespace(file=file, rows={**rows, "campaigns_event": []}, schema=schema)


@pytest.fixture
def external(empty_database):
    with new_site({"DATABASE_URL": empty_database}) as site:
        yield site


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
    with postgresql_15() as server, new_site({"DATABASE_URL": server.url}) as site:
        url = server.url
        site.run("restore", original.file)
        site.run("backup", site.data / "from-15.backup")
        site.run("restore", "--overwrite", site.data / "from-15.backup")
        assert contents(url) == original.rows
        assert query(url, SCHEMA) == original.schema


@pytest.mark.parametrize("tables", ["public", "Our games"])
def test_moving_to_and_from_other_schemas(original, tables, external, tmp_path):
    with postgresql_15() as server:
        query(server.url, f'CREATE SCHEMA IF NOT EXISTS "{tables}"; CREATE SCHEMA "Add ons"')
        query(server.url, 'CREATE EXTENSION pg_trgm SCHEMA "Add ons"')
        query(server.url, 'CREATE TABLE "Add ons".theirs AS SELECT 1')
        options = quote(f'--search_path="{tables}"'.replace(" ", "\\ "))
        with new_site({"DATABASE_URL": f"{server.url}?options={options}"}) as site:
            site.run("restore", original.file)
            site.run("backup", tmp_path / "apart.backup")
            site.run("restore", "--overwrite", tmp_path / "apart.backup")
            assert contents(server.url, tables) == original.rows
            assert contents(server.url, "Add ons") == {"theirs": [("(1)",)]}
            site.manage("shell", "--command", f"from {__name__} import fill_site; fill_site()")
    external.run("restore", tmp_path / "apart.backup")
    assert contents(external.database_url) == original.rows
    assert query(external.database_url, SCHEMA) == original.schema


def test_a_terminal_is_shown_that_work_goes_on(original, external, tmp_path):
    for command, label in (
        (["restore", original.file], b"Restoring, 0 s"),
        (["backup", tmp_path / "again.backup"], b"Backing up, 0 s"),
    ):
        screen, terminal = pty.openpty()
        subprocess.run([*external.command, *command], env=external.env, stderr=terminal, check=True)
        assert label in os.read(screen, 100_000)
        os.close(screen)
        os.close(terminal)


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
