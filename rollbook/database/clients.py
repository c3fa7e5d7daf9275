"""Running pg_dump, pg_restore and psql."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from psycopg.conninfo import make_conninfo

from rollbook.database.address import database_url, is_embedded, url_parameters
from rollbook.database.connecting import connect
from rollbook.database.programs import MAJOR_VERSION, program
from rollbook.errors import HostingError

# Unlike the password, libpq takes these from no environment variable.
SECRETS = ("sslpassword", "oauth_client_secret", "scram_client_key", "scram_server_key")


def client(name: str) -> Path:
    return program(name) if is_embedded() else _folder_for_external() / name


@contextmanager
def client_connection() -> Iterator[tuple[list[str], dict[str, str]]]:
    """Arguments and environment for a client. Anyone may read arguments, so no secret."""
    parameters = url_parameters(database_url())
    if not parameters.keys() & {"host", "hostaddr"}:
        # Each build of libpq has its own idea of where the socket is.
        with connect() as connection:
            parameters |= {"host": connection.info.host, "port": str(connection.info.port)}
    environment = dict(os.environ)
    if password := parameters.pop("password", None):
        environment["PGPASSWORD"] = password
    secrets = {name: parameters.pop(name) for name in SECRETS if name in parameters}
    if secrets and "service" in parameters:
        raise HostingError(f"Move {min(secrets)} from DATABASE_URL into its service's file.")
    arguments = ["--no-password", f"--dbname={make_conninfo('', **parameters)}"]
    with _as_a_service(secrets) as service:
        yield arguments, environment | service


def first_line(output: bytes) -> str:
    return output.decode(errors="replace").partition("\n")[0] or "it was interrupted"


@contextmanager
def _as_a_service(parameters: dict[str, str]) -> Iterator[dict[str, str]]:
    """The variables that lead libpq to a file of these parameters, which only we can read."""
    if not parameters:
        yield {}
        return
    with NamedTemporaryFile("w") as file:
        file.writelines(["[rollbook]\n", *(f"{name}={v}\n" for name, v in parameters.items())])
        file.flush()
        yield {"PGSERVICE": "rollbook", "PGSERVICEFILE": file.name}


@cache
def _folder_for_external() -> Path:
    """Rollbook's own tools, unless the host's are newer or ours cannot be downloaded."""
    hosts = shutil.which("pg_dump")
    if hosts and _major_version(hosts) > MAJOR_VERSION:
        return Path(hosts).parent
    try:
        return program("pg_dump").parent
    except HostingError as error:
        if hosts:
            return Path(hosts).parent
        raise HostingError(
            "Backups need PostgreSQL's client programs. There is no pg_dump on the PATH, and "
            "Rollbook could not install its own. Install those of your server's version, or later."
        ) from error


def _major_version(path: str) -> int:
    said = subprocess.run([path, "--version"], capture_output=True, text=True).stdout
    return int(found[0]) if (found := re.search(r"\d+", said)) else 0
