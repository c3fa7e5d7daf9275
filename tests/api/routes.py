from datetime import timedelta
from functools import cache
from pathlib import Path

import httpx
import schemathesis
import yaml

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA_FILE = DOCS / "openapi.yaml"


@cache
def published_schema():
    return yaml.load(SCHEMA_FILE.read_bytes(), yaml.CSafeLoader)


def operations():
    """Each published method and path, with its description in the schema."""
    for path, methods in published_schema()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


@cache
def contract():
    schema = schemathesis.openapi.from_dict(published_schema())
    # No made-up tokens. An operation reads this only when it is first used, by whichever test.
    schema.config.generation.update(with_security_parameters=False)
    return schema


def check_against_schema(method, path, response):
    request = httpx.Request(method, f"http://testserver{path}")
    answer = httpx.Response(
        response.status_code,
        headers=dict(response.headers),
        content=response.content,
        request=request,
    )
    answer.elapsed = timedelta()
    contract().find_operation_by_path(method, request.url.path).validate_response(answer)
