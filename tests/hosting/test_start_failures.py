"""Each thing that can stop a start is one clear line."""

import socket

import pytest

from rollbook.folders import is_root
from tests.hosting.helpers import error_line, refusing_port


def refusal(site, *arguments, **env):
    site.env.update(env)
    return error_line(site.run("serve", "--port", "0", *arguments, check=False))


def test_port_in_use(site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(site, "--port", str(port))


def test_unreachable_database_url(site):
    with refusing_port() as port:
        line = refusal(site, DATABASE_URL=f"postgresql://gm:hunter2@127.0.0.1:{port}/rollbook")
    assert "Cannot reach the database at DATABASE_URL" in line
    assert "hunter2" not in line
    assert not site.database.home.exists()


@pytest.mark.parametrize("url", ["sqlite:///rolls.db", "postgresql://gm:hunter2%zz@127.0.0.1/x"])
def test_malformed_database_url(site, url):
    line = refusal(site, DATABASE_URL=url)
    assert "DATABASE_URL must look like" in line
    assert "hunter2" not in line


def test_failed_download(site):
    with refusing_port() as port:
        line = refusal(
            site,
            ROLLBOOK_CACHE=str(site.data.parent / "cache"),
            ROLLBOOK_CONDA_CHANNEL=f"http://127.0.0.1:{port}/channel",
        )
    assert "Could not download PostgreSQL" in line


def test_data_folder_that_is_a_file(site):
    site.data.write_text("not a folder")
    assert f"Cannot use {site.data} as the data folder" in refusal(site)


def test_public_address_without_a_scheme(site):
    assert "ROLLBOOK_URL (--url) must be" in refusal(site, "--url", "rolls.example.org")
    assert not site.database.process()


def test_files_of_another_postgresql_version(site):
    (site.database.home / "19").mkdir(parents=True)
    site.data.chmod(0o711)
    assert "another version of PostgreSQL" in refusal(site)


@pytest.mark.skipif(not is_root(), reason="Only root hands PostgreSQL to another user")
def test_folder_out_of_nobodys_reach_is_not_loosened(site):
    site.data.parent.chmod(0o700)
    assert f"the user nobody cannot reach {site.data}" in refusal(site)
    assert site.data.parent.stat().st_mode & 0o777 == 0o700
