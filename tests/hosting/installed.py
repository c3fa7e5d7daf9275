"""Rollbook as pip installs it. That downloads libraries, so only `make test-wheel` runs these."""

import re
import subprocess
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


def wheel():
    (built,) = (CHECKOUT / "dist").glob("*.whl")
    return built


def git_url():
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=CHECKOUT, text=True)
    return f"git+{CHECKOUT.as_uri()}@{commit.strip()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_pages_and_static_files_outside_the_checkout(source, site, tmp_path):
    venv.create(tmp_path, with_pip=True)
    # Most of the libraries' modules are never imported, and need no compiling.
    install = [tmp_path / "bin/pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*install, source()], check=True)
    site.command = [tmp_path / "bin/rollbook"]
    site.env.pop("PYTHONPATH", None)
    site.start()

    client = site.client(follow_redirects=True)
    page = client.get("/").raise_for_status()
    paths = re.findall(r'"(/static/[^"#]+)', page.text)
    assert {".css", ".js"} <= {Path(path).suffix for path in paths}
    for path in paths:
        client.get(path).raise_for_status()
    client.get(site.run("user", "add", "vex").stdout.strip()).raise_for_status()
    assert site.stop() == 0
