"""What `rollbook export` does to its file, and what `rollbook import` says."""

import pytest

from rollbook.archive import exporting
from rollbook.cli.archives import export_archive, import_archive
from rollbook.errors import HostingError
from tests.archive.support import KEPT, lines_of


@pytest.fixture
def export(d100):
    return lambda file: export_archive.callback.__wrapped__(file, d100.campaign.id)


def test_an_archive_is_for_its_owner_alone(d100, export, tmp_path):
    export(file := tmp_path / "dark.rollbook")
    assert lines_of(file.read_bytes())[1]["name"] == d100.campaign.name
    assert file.stat().st_mode & 0o777 == 0o600


def test_an_export_that_is_cut_short_leaves_the_last_one(export, tmp_path, monkeypatch):
    def press_ctrl_c(_):
        raise KeyboardInterrupt

    export(file := tmp_path / "dark.rollbook")
    whole = file.read_bytes()
    monkeypatch.setattr(exporting, "line_of", press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        export(file)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], whole)


def test_no_other_kind_of_file_is_replaced(export, tmp_path):
    (file := tmp_path / "site.backup").write_text("PGDMP")
    with pytest.raises(HostingError, match="is not an archive"):
        export(file)
    assert file.read_text() == "PGDMP"


def test_an_import_ends_with_an_address_that_opens(outsider, settings, capsys):
    settings.ROLLBOOK_URL = "https://rolls.example.org"
    with (KEPT / "v1-d100.rollbook").open("rb") as file:
        import_archive.callback.__wrapped__(file, outsider.username)
    members = f"https://rolls.example.org/c/{outsider.members.get().campaign_id}/members/"
    assert capsys.readouterr().out.endswith(f"Its members are at {members}\n")
