"""PostgreSQL's programs, installed once from conda-forge into the shared cache."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path

import click

from rollbook.errors import HostingError
from rollbook.folders import cache_folder, file_lock

MAJOR_VERSION = 18


def program(name: str) -> Path:
    """The path of one program, such as `pg_dump`. Only the first call needs the network."""
    prefix = cache_folder() / f"postgresql-{MAJOR_VERSION}"
    finished = prefix / "installed"
    if not finished.exists():
        # When root installs, `nobody` must be able to run the result.
        umask = os.umask(0o022)
        try:
            prefix.parent.mkdir(parents=True, exist_ok=True)
            with file_lock(prefix.parent / "install.lock"):
                if not finished.exists():
                    _install(prefix)
                    finished.touch()
        except OSError as error:
            raise HostingError(
                f"Cannot install PostgreSQL into {prefix} ({error.strerror}). "
                "Set ROLLBOOK_CACHE to another folder."
            ) from error
        finally:
            os.umask(umask)
    return prefix / "bin" / name


def _install(prefix: Path) -> None:
    click.echo(f"Downloading PostgreSQL {MAJOR_VERSION}, once, into {prefix}", err=True)
    shutil.rmtree(prefix, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=prefix.parent) as downloads:
        try:
            asyncio.run(_download(prefix, Path(downloads)))
        except Exception as error:  # rattler's errors share no narrower base class.
            cause = str(error).partition("\n")[0]
            raise HostingError(
                f"Could not download PostgreSQL ({cause}). Check the internet connection and "
                "start again, or set DATABASE_URL to use a server of your own."
            ) from error


async def _download(prefix: Path, downloads: Path) -> None:
    import rattler  # Large, and needed only once on a machine.

    packages = await rattler.solve(
        [os.environ.get("ROLLBOOK_CONDA_CHANNEL") or "conda-forge"],
        [f"postgresql {MAJOR_VERSION}.*"],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(packages, prefix, cache_dir=downloads / "packages", show_progress=False)
