"""Schemathesis calls every route of the real server, with valid and with invalid input."""

from itertools import cycle

import hypothesis
import requests
from schemathesis import GenerationMode, checks
from schemathesis.specs.openapi import checks as schema_checks

from tests.api.routes import contract
from tests.security.calls import api_calls, bare_calls
from tests.security.recipes import Recipe, recipes_for
from tests.security.visitor import Visitor
from tests.security.world import make_world
from tests.support.database import restore_point
from tests.support.waiting import PATIENCE

CALLS = {GenerationMode.POSITIVE: 4, GenerationMode.NEGATIVE: 2}
CHECKS = [
    checks.not_a_server_error,
    schema_checks.status_code_conformance,
    schema_checks.content_type_conformance,
    schema_checks.response_schema_conformance,
]


def test_each_operation_succeeds_and_no_call_is_a_500_or_outside_the_schema(site, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = settings.ROLLBOOK_POSTS_PER_MINUTE = 0
    worlds = {system: make_world(system) for system in ("d100", "2d10")}
    working = {system: calls_that_work(world) for system, world in worlds.items()}
    statuses = {}
    with requests.Session() as http, restore_point() as restore:
        http.trust_env = False
        for found, system in zip(contract().get_all_operations(), cycle(worlds)):
            operation = found.ok()
            name, key = operation.definition.raw["operationId"], operation.label
            system = system if key in working[system] else "2d10"  # It alone has Luck.
            assert key in working[system], f"Give {name} a recipe in tests/security/recipes.py."
            visitor, call = working[system][key]
            http.headers.update(visitor.headers)
            statuses[name], is_ready = [], False
            for case in cases_for(operation, call, worlds[system]):
                if not is_ready and call.prepare:
                    call.prepare()
                response = case.call(site, http, timeout=PATIENCE)
                case.validate_response(response, checks=CHECKS)
                statuses[name].append(response.status_code)
                is_ready = call.is_safe or response.status_code >= 400
                if not is_ready:
                    restore()
            if call.prepare:
                restore()

    assert [name for name, seen in statuses.items() if min(seen) >= 300] == []
    assert set(statuses["rolls_create"]) == {201, 400}


def calls_that_work(world):
    """By method and path, with the visitor who makes it."""
    gm, found = Visitor(world.cast.gm), {}
    recipes = recipes_for(world)
    reads = [recipes.get(c.name, Recipe()).applied_to(c) for c in bare_calls(world) if c.is_safe]
    for call in reads + api_calls(world):
        operation = contract().find_operation_by_path(call.method, call.route.path(call.arguments))
        if operation and operation.label not in found and gm.response_to(call).status_code < 300:
            found[operation.label] = gm, call
    return found


def cases_for(operation, call, world):
    """The call that works, then generated ones. Each generated field also goes in the first."""
    in_path = {name: str(call.arguments[name]) for name in call.route.parameters}
    # Or it would never end.
    query = {"once": "true"} if operation.path.endswith("/events/") else {}
    body = {"body": call.data} if call.data else {}
    for _, upload in call.files.values():
        body = {"body": upload}
    yield operation.Case(path_parameters=in_path, query=query, **body)
    for case in generated(operation, in_path):
        case.path_parameters.update(in_path)
        case.query.update(query)
        case.body = made_up = with_real_ids(case.body, world.arguments)
        yield case
        for name, value in made_up.items() if isinstance(made_up, dict) else ():
            yield operation.Case(path_parameters=in_path, body=call.data | {name: value})


def with_real_ids(value, ids):
    """A generated body, with its made-up ids exchanged for those of things that exist."""
    if isinstance(value, list):
        return [with_real_ids(each, ids) for each in value]
    if not isinstance(value, dict):
        return value
    real = {name.removesuffix("_id"): str(ids[name]) for name in ids if name.endswith("_id")}
    real |= {"rolls": [real["roll"]], "player": real["member"], "counter": ids["counter_key"]}
    return {
        name: real[name] if name in real and each else with_real_ids(each, ids)
        for name, each in value.items()
    }


def generated(operation, in_path):
    cases = []
    # Any bytes are a valid upload, as far as the schema knows.
    has_input = operation.query or any("json" in body.media_type for body in operation.body)
    for mode, count in CALLS.items() if has_input else [(GenerationMode.POSITIVE, 1)]:

        @hypothesis.given(operation.as_strategy(mode, path_parameters=in_path))
        @hypothesis.settings(max_examples=count, phases=[hypothesis.Phase.generate])
        def collect(case):
            cases.append(case)

        collect()
    return cases
