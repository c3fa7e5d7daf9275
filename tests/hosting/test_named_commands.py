"""Pages and messages name a command that runs on this install."""

import shlex
import subprocess
from pathlib import Path

import pytest
from django.template import Context, Template

from accounts.models import User
from rollbook import invocation
from tests.support.html import text

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("script", "on_the_path", "shown"),
    [
        (ROOT / ".venv/bin/rollbook", None, ".venv/bin/rollbook user link NAME (in Rollbook’s"),
        ("/home/ada/env/bin/rollbook", "/usr/bin/rollbook", "with rollbook user link NAME"),
        ("/home/ada/env/bin/rollbook", None, "with bin/rollbook user link NAME (in the folder"),
    ],
)
def test_a_stranger_is_shown_no_path(client, db, monkeypatch, script, on_the_path, shown):
    monkeypatch.setattr(invocation, "SCRIPT", Path(script))
    monkeypatch.setattr("shutil.which", lambda _: on_the_path)
    page = text(client.get("/password/"))
    assert shown in page
    assert not any(path in page for path in (str(ROOT), "/home", "/nonexistent"))


def test_the_owners_command_runs_anywhere_on_the_sites_own_data(monkeypatch, tmp_path):
    monkeypatch.setenv("ROLLBOOK_DATA", str(tmp_path / "my data"))
    page = Template('{% command "verify" %}').render(Context({"user": User(is_owner=True)}))
    words = shlex.split(page[len("<code>") : -len("</code>")].replace("&#x27;", "'"))
    assert words[-2:] == ["--data", str(tmp_path / "my data")]
    subprocess.run([*words, "--help"], cwd=tmp_path, env={}, check=True, capture_output=True)


def test_it_asks_for_an_external_database_and_does_not_show_it(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://gm:secret@127.0.0.1/rollbook")
    assert invocation.full_command("verify").startswith("DATABASE_URL=… /")


def test_no_page_spells_a_command_out_by_itself():
    pages = ROOT.glob("*/templates/**/*.html")
    assert [page.name for page in pages if "<code>rollbook " in page.read_text()] == []
