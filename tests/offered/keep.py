"""Write down what this checkout offers, under its version."""

import json
import os
import shutil
from importlib.metadata import version
from pathlib import Path

import django
from django.utils.module_loading import import_string

from tests.offered.names import described, offered_modules, public_names

RELEASED = Path(__file__).parent / "released"
SCHEMA_FILE = Path(__file__).parents[2] / "docs" / "openapi.yaml"
# What docs/architecture.md names besides the offered modules.
IN_THE_MANUAL = (
    "campaigns.archive.records.RECORDS",
    "campaigns.archive.records.Record",
    "campaigns.events.kinds.EVENT_KINDS",
    "campaigns.events.kinds.EventKind",
    "rolls.access.roll_view.SeenRoll",
    "rolls.access.roll_view.see",
    "rolls.history.log.ENTRY_KINDS",
    "rolls.history.log.EntryKind",
    "rolls.pipeline.building.build_rolls",
    "rolls.pipeline.checking.checked_request",
    "rolls.pipeline.results.settle",
    "rolls.pipeline.storing.throw_and_store",
    "rolls.table.panels.PANELS",
    "rolls.table.panels.Panel",
    "scenes.fights.joining.Newcomer",
)


def offered():
    paths = [f"{m.__name__}.{name}" for m in offered_modules() for name in public_names(m)]
    return {path: described(import_string(path)) for path in [*paths, *IN_THE_MANUAL]}


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    release = RELEASED / version("rollbook")
    release.mkdir(parents=True)
    lines = (f"{json.dumps(path)}: {json.dumps(parts)}" for path, parts in offered().items())
    (release / "names.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    shutil.copy(SCHEMA_FILE, release)
