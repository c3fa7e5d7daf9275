"""Schemathesis calls every route of the real server, with valid and with invalid input."""

from itertools import cycle

import hypothesis
import requests
from django.utils import timezone
from schemathesis import GenerationMode, checks
from schemathesis.specs.openapi import checks as schema_checks

from campaigns.actions.invitations import invite_create
from campaigns.actions.lists import counter_create
from campaigns.actions.notes import page_create
from campaigns.actions.plans import session_plan
from campaigns.actions.saved_tests import saved_test_create
from campaigns.models import Portrait
from rolls.actions.requests import request_open
from tests.api.routes import contract
from tests.api.samples import sample_bodies
from tests.support.cast import make_cast, token_of
from tests.support.rolling import SKILL, roll, side, spec
from tests.support.waiting import PATIENCE

CALLS = {GenerationMode.POSITIVE: 4, GenerationMode.NEGATIVE: 2}
CHECKS = [
    checks.not_a_server_error,
    schema_checks.status_code_conformance,
    schema_checks.content_type_conformance,
    schema_checks.response_schema_conformance,
]
# After these, a campaign's ids no longer lead anywhere.
DESTRUCTIVE = ("_remove", "_delete", "_archive", "_retire", "_leave")


def new_campaign(system):
    """The id or key of one thing of each kind, by the name that paths give it, and a GM's token."""
    cast = make_cast(system)
    gm, skill = cast.gm, SKILL[system]
    request = request_open(actor=gm, spec=spec(gm, side(cast.vex)))
    invitation = invite_create(actor=gm)
    Portrait.objects.create(character=cast.vex, image=b"RIFF")
    ids = {
        "campaign_id": cast.campaign.id,
        "member_id": cast.other_player.id,
        "invitation_id": invitation.id,
        "code": invitation.code,
        "trait_key": "persuade",
        "counter_key": counter_create(actor=gm, name="Health")["key"],
        "character_id": cast.vex.id,
        "toward_id": cast.zoe.id,
        "saved_test_id": saved_test_create(actor=gm, name="Try", picks={"skill": skill}).id,
        "session_id": session_plan(actor=gm, planned_for=timezone.now())[0].id,
        "page_id": page_create(actor=gm, title="Lore").id,
        "roll_id": roll(gm, side(cast.vex), side(cast.guard)).id,
        "request_id": request.id,
        "side_id": request.side_list[0].id,
    }
    return {name: str(value) for name, value in ids.items()}, token_of(gm)


def with_real_ids(value, ids):
    """A generated body, with its made-up ids exchanged for those of things that exist."""
    if isinstance(value, list):
        return [with_real_ids(each, ids) for each in value]
    if not isinstance(value, dict):
        return value
    real = {name.removesuffix("_id"): each for name, each in ids.items()}
    real |= {"rolls": [ids["roll_id"]], "player": ids["member_id"], "counter": ids["counter_key"]}
    return {
        name: real[name] if name in real and each else with_real_ids(each, ids)
        for name, each in value.items()
    }


def test_no_call_is_a_500_or_answers_outside_the_schema(site, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 0
    statuses, campaigns = {}, {}
    with requests.Session() as http:
        http.trust_env = False
        for found, system in zip(contract().get_all_operations(), cycle(SKILL)):
            operation = found.ok()
            name = operation.definition.raw["operationId"]
            if system not in campaigns:
                campaigns[system] = new_campaign(system)
            ids, token = campaigns[system]
            http.headers["Authorization"] = f"Token {token}"
            statuses[name] = set()
            for case in cases_for(operation, ids, sample_bodies(system, ids).get(name)):
                response = case.call(site, http, timeout=PATIENCE)
                case.validate_response(response, checks=CHECKS)
                statuses[name].add(response.status_code)
            if name.endswith(DESTRUCTIVE) and min(statuses[name]) < 300:
                del campaigns[system]

    never_reached = [name for name, seen in statuses.items() if seen <= {401, 403, 404}]
    assert never_reached == ["campaigns_restore"]  # There is no deleted campaign to find.
    assert statuses["rolls_create"] == {201, 400}


def cases_for(operation, ids, sample):
    """A generated body is seldom a valid roll, so each of its fields also goes in a `sample`."""
    in_path = {name: value for name, value in ids.items() if f"{{{name}}}" in operation.path}
    for case in generated(operation, in_path):
        case.path_parameters.update(in_path)
        if operation.path.endswith("/events/"):
            case.query["once"] = "true"  # Or it would never end.
        case.body = body = with_real_ids(case.body, ids)
        yield case
        if sample is not None and isinstance(body, dict):
            for name, value in body.items():
                yield operation.Case(path_parameters=in_path, body=sample | {name: value})
    if sample is not None:
        yield operation.Case(path_parameters=in_path, body=sample)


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
