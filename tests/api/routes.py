from functools import cache
from pathlib import Path

import yaml

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA_FILE = DOCS / "openapi.yaml"


@cache
def published_schema():
    return yaml.safe_load(SCHEMA_FILE.read_text(encoding="utf-8"))


def operations():
    """Each published method and path, with its description in the schema."""
    for path, methods in published_schema()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation
