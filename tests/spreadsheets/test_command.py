import json
import os
import subprocess
import sys
from contextlib import nullcontext

from click.testing import CliRunner

from campaigns.actions.imports import BATCH_SIZE, ImportedCharacter, characters_import
from campaigns.actions.sheets import SheetEdit
from rollbook.cli import import_characters as command


def run(tmp_path, content, *arguments):
    (tmp_path / "party.csv").write_text(content)
    return CliRunner().invoke(command.import_characters, [str(tmp_path / "party.csv"), *arguments])


def test_checking_prints_json_and_needs_no_database(tmp_path):
    arguments = ["import-characters", "-", "--system", "d100", "--check"]
    printed = subprocess.run(
        [sys.executable, "-m", "rollbook", *arguments],
        input="name;might\nVex;+20\n",
        env={"PATH": os.environ["PATH"], "ROLLBOOK_DATA": str(tmp_path / "data")},
        capture_output=True,
        text=True,
        check=True,
    )
    [vex] = json.loads(printed.stdout)
    assert (vex["name"], vex["values"]["might"], vex["values"]["grit"]) == (
        "Vex",
        {"value": 20},
        {"value": 15},
    )
    assert not (tmp_path / "data").exists()


def test_importing_saves_as_the_named_member(d100, tmp_path, monkeypatch):
    monkeypatch.setattr(command, "opened_site", nullcontext)
    monkeypatch.setattr(command, "migrate", lambda: None)
    into = ["--campaign", str(d100.campaign.id), "--as"]
    assert "not a member" in run(tmp_path, "Name\nAsh", *into, "nobody").stderr
    assert "Row 2, column Might" in run(tmp_path, "Name,Might\nAsh,x", *into, "player").stderr
    assert run(tmp_path, "Name\nAsh", *into, "player").exit_code == 0
    assert d100.player.characters.filter(name="Ash").count() == 1


def test_progress_is_told_of_every_row(d100):
    rows, told = [ImportedCharacter(SheetEdit(f"Hero {n}")) for n in range(BATCH_SIZE + 1)], []
    characters_import(actor=d100.gm, rows=rows, progress=lambda *counts: told.append(counts))
    assert told == [(BATCH_SIZE, len(rows)), (len(rows), len(rows))]


def test_namesakes_stop_an_import_unless_they_are_added_as_new(d100, tmp_path, monkeypatch):
    monkeypatch.setattr(command, "opened_site", nullcontext)
    monkeypatch.setattr(command, "migrate", lambda: None)
    into = ["--campaign", str(d100.campaign.id), "--as", "gm"]
    goblins = d100.campaign.characters.filter(name="Goblin", is_npc=True)
    run(tmp_path, "Name,NPC\nGoblin,yes\nGoblin,yes", *into)
    refused = run(tmp_path, "Name,Might\nGoblin,9", *into)
    assert (refused.exit_code, goblins.count()) == (1, 2)
    assert "Row 2, column Name: 2 are named Goblin" in refused.stderr
    assert "Row 2 was added" in run(tmp_path, "Name\nGoblin", *into, "--as-new").stderr
    assert goblins.count() == 3
