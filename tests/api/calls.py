"""Calling the API as a program would."""

import json

from django.test import Client

from campaigns.models import Member
from tests.api.routes import check_against_schema
from tests.support.cast import token_of
from tests.support.rolling import OPTIONS, SKILL

GRAPPLE = {
    "label": "Grapple the guard",
    "audience": "everyone",
    "sides": [
        {"name": "Vex", "modifiers": [{"label": "Brawl", "value": 4}], "dice": [3, 5]},
        {"name": "Guard", "modifiers": [{"label": "Threat", "value": 2}], "dice": [4, 3]},
    ],
}


class Caller:
    """A member's paths start at their campaign. A user's, and any with a leading /, at the root."""

    def __init__(self, who, **limits):
        self.client = Client(
            enforce_csrf_checks=True, headers={"Authorization": f"Token {token_of(who, **limits)}"}
        )
        self.home = f"campaigns/{who.campaign_id}/" if isinstance(who, Member) else ""

    def send(self, method, path, body=None, **headers):
        url = f"/api/v1{path}" if path.startswith("/") else f"/api/v1/{self.home}{path}"
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.client.generic(method, url, data, "application/json", headers=headers)

    def __call__(self, method, path, body=None, status=200, **headers):
        """The answer's JSON, which must come with this status and be as the schema says."""
        response = self.send(method, path, body, **headers)
        assert response.status_code == status, response.content
        if status < 300:
            check_against_schema(method, response.request["PATH_INFO"], response)
        return response.json() if response.content else None

    def results(self, path):
        return self("GET", path)["results"]

    def refused(self, method, path, body=None, status=400, **headers):
        """The field and the code of the only error."""
        (error,) = self(method, path, body, status, **headers)["errors"]
        assert error["message"]
        return error["field"], error["code"]


def roll_body(cast, character=None, **fields):
    """A test of Vex's best skill that is valid in the cast's system."""
    skill, choices = SKILL[cast.campaign.system], OPTIONS.get(cast.campaign.system, {})
    side = {"character": str((character or cast.vex).id), "traits": {"skill": skill}}
    return {"sides": [side], **choices, **fields}
