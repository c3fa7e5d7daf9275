"""Which database this site uses."""

import os

from rollbook.folders import DataFolder

PASSWORD_FILE = "database-password"
PORT_FILE = "database-port"


def is_embedded() -> bool:
    return not os.environ.get("DATABASE_URL")


def embedded_url(folder: DataFolder, name: str = "rollbook") -> str:
    port = folder.read(PORT_FILE) or 0
    return f"postgresql://rollbook:{folder.read(PASSWORD_FILE)}@127.0.0.1:{port}/{name}"


def database_url() -> str:
    return os.environ.get("DATABASE_URL") or embedded_url(DataFolder.from_environment())
