"""Which database this site uses. libpq alone reads its URL, so that every client agrees."""

import os
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from rollbook.errors import HostingError
from rollbook.folders import DataFolder

PASSWORD_FILE = "database-password"
PORT_FILE = "database-port"
# How soon the site gives up on a server that has gone, unless the URL says otherwise.
TIMEOUTS = {"connect_timeout": "3", "tcp_user_timeout": "10000"}
DJANGO_NAMES = {
    "NAME": "dbname",
    "USER": "user",
    "PASSWORD": "password",
    "HOST": "host",
    "PORT": "port",
}


def is_embedded() -> bool:
    return not os.environ.get("DATABASE_URL")


def embedded_url(folder: DataFolder, name: str = "rollbook") -> str:
    port = folder.read(PORT_FILE) or 0
    return f"postgresql://rollbook:{folder.read(PASSWORD_FILE)}@127.0.0.1:{port}/{name}"


def database_url() -> str:
    return os.environ.get("DATABASE_URL") or embedded_url(DataFolder.from_environment())


def url_parameters(url: str) -> dict[str, str]:
    """By libpq's names: `host`, `dbname`, `sslmode` and the rest."""
    malformed = HostingError(
        "DATABASE_URL must look like postgresql://user:password@host:5432/database, with any of "
        "libpq's parameters after a ?. Percent-encode signs such as @, /, = and % inside a value."
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise malformed
    try:
        parameters = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (psycopg.ProgrammingError, UnicodeError):
        raise malformed from None  # The driver's message may quote the password.
    if not (parameters.get("dbname") or parameters.get("service")):
        raise malformed
    return parameters


def django_database(url: str) -> dict[str, Any]:
    """An entry for Django's `DATABASES`."""
    options = TIMEOUTS | url_parameters(url)
    named = {setting: options.pop(name, "") for setting, name in DJANGO_NAMES.items()}
    return {"ENGINE": "django.db.backends.postgresql", **named, "OPTIONS": options}
