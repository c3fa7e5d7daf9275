"""A Python client, made from the served schema by a stock generator with no settings of ours."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.cast import token_of

PACKAGE = "rollbook_client"
PROGRAMS = Path(sys.executable).parent


class Generated:
    def __init__(self, folder, site):
        self.folder, self.site = folder, site
        self.models, self.types = (import_module(f"{PACKAGE}.{n}") for n in ("models", "types"))
        self.modules = {
            file.stem: f"{PACKAGE}.api.{file.parent.name}.{file.stem}"
            for file in (folder / PACKAGE).glob("api/*/[!_]*.py")
        }
        self.clients = []

    def endpoint(self, operation_id):
        return import_module(self.modules[operation_id])

    def client_of(self, user):
        client = import_module(PACKAGE).AuthenticatedClient(
            self.site, token=token_of(user), prefix="Token", raise_on_unexpected_status=True
        )
        self.clients.append(client)
        return client


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("generated")


@pytest.fixture
def generated(site, folder, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    if not (folder / PACKAGE).exists():
        generate(f"{site}/api/v1/schema/", folder)
    monkeypatch.syspath_prepend(folder)
    made = Generated(folder, site)
    yield made
    for client in made.clients:
        client.get_httpx_client().close()


def generate(schema, folder):
    command = [PROGRAMS / "openapi-python-client", "generate", "--url", schema, "--meta", "none"]
    command += ["--output-path", "unchecked", "--fail-on-warning"]
    env = os.environ | {"PATH": str(PROGRAMS)}  # It formats its work with ruff.
    run = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    (folder / "unchecked").rename(folder / PACKAGE)
