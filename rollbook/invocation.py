"""How the host runs Rollbook's commands, which are seldom on their PATH."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from rollbook.database.address import is_embedded
from rollbook.folders import DataFolder

SCRIPT = Path(sysconfig.get_path("scripts"), "rollbook").resolve()
CHECKOUT = Path(__file__).resolve().parents[1]


def full_command(words: str) -> str:
    """One that works in any folder. It shows this machine's paths, so it is for the host alone."""
    program = [str(SCRIPT)] if SCRIPT.exists() else [sys.executable, "-m", "rollbook"]
    data = ["--data", str(DataFolder.from_environment().path)] if has_own_data_folder() else []
    # Without it the command would make an empty database of its own. Its value holds a password.
    database = [] if is_embedded() else ["DATABASE_URL=…"]
    return " ".join([*database, *map(shlex.quote, program), words, *map(shlex.quote, data)])


def public_command(words: str) -> tuple[str, str]:
    """One that anyone may see, and in words the folder to run it in, if that matters."""
    if SCRIPT.is_relative_to(CHECKOUT):
        return f"{SCRIPT.relative_to(CHECKOUT)} {words}", "Rollbook’s folder"
    if shutil.which("rollbook"):
        return f"rollbook {words}", ""
    return f"bin/rollbook {words}", "the folder that Rollbook is installed in"


def has_own_data_folder() -> bool:
    return bool(os.environ.get("ROLLBOOK_DATA"))
