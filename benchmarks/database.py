"""The seeded database, which is kept between runs, and the copy of it that one run uses up."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import psycopg

from rollbook.database.address import embedded_url
from rollbook.database.embedded import EmbeddedServer
from rollbook.folders import DataFolder, cache_folder

ROOT = Path(__file__).parents[1]
STAMP = "seeded-for"


def seeded_folder() -> DataFolder:
    folder = DataFolder(cache_folder() / "benchmarks")
    if folder.read(STAMP) != _recipe():
        click.echo(f"Seeding a million rolls in {folder.path}", err=True)
        shutil.rmtree(folder.path, ignore_errors=True)
        environment = os.environ | {"ROLLBOOK_DATA": str(folder.path)}
        subprocess.run([sys.executable, "-m", "benchmarks.seeding"], env=environment, check=True)
        os.sync()  # Or the first figures would share the disk with writing it out.
        (folder.path / STAMP).write_text(_recipe())
    return folder


@contextmanager
def fresh_copy(folder: DataFolder) -> Iterator[str]:
    """Yield the address of a copy of the folder's database."""
    drop = "DROP DATABASE IF EXISTS measured WITH (FORCE)"
    with (
        EmbeddedServer(folder).running(),
        psycopg.connect(embedded_url(folder, "postgres"), autocommit=True) as admin,
    ):
        admin.execute(drop)
        admin.execute("CREATE DATABASE measured TEMPLATE rollbook STRATEGY FILE_COPY")
        try:
            yield embedded_url(folder, "measured")
        finally:
            admin.execute(drop)


def _recipe() -> str:
    """Changes when the schema or the seeding does."""
    files = sorted([*ROOT.glob("*/migrations/*.py"), *ROOT.glob("benchmarks/seeding/*.py")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
