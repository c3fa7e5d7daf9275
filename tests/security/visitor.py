"""Sends a request, notes whether it changed any campaign, and takes the change back."""

import json
from copy import deepcopy
from dataclasses import dataclass, field

from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from tests.security.routes import SAFE_METHODS, Route
from tests.support.cast import client_of, token_of
from tests.support.downloads import body

TABLES = [
    model._meta.db_table
    for app in ("accounts", "campaigns", "rolls", "bridges", "sessions")
    for model in apps.get_app_config(app).get_models()
]
EVERY_ROW = " UNION ALL ".join(f"SELECT md5(t::text) FROM {table} t" for table in TABLES)


@dataclass(frozen=True)
class Call:
    route: Route
    method: str
    arguments: dict
    data: dict = field(default_factory=dict)
    # The values that the page offered for a field, such as a select's options.
    offered: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.method} {self.route.name}"

    @property
    def is_safe(self):
        return self.method in SAFE_METHODS


@dataclass(frozen=True)
class Answer:
    response: object
    content: bytes
    changed: bool

    @property
    def status(self):
        return self.response.status_code

    @property
    def is_html(self):
        return self.response.get("Content-Type", "").startswith("text/html")


class Visitor:
    """Someone with a sign-in for the pages and a token for the API, or with neither."""

    def __init__(self, who=None, **token_limits):
        self.client = client_of(who) if who else Client()
        self.client.raise_request_exception = False
        self.cookies = deepcopy(self.client.cookies)
        self.headers = {"Authorization": f"Token {token_of(who, **token_limits)}"} if who else {}

    def send(self, call, **headers):
        self.client.cookies = deepcopy(self.cookies)
        writes = []

        def note_writes(execute, sql, *arguments):
            if not sql.lstrip().startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")):
                writes.append(sql)
            return execute(sql, *arguments)

        with transaction.atomic():
            with connection.execute_wrapper(note_writes):
                response = self._request(call, {**self.headers, **headers})
                content = body(response) if response.streaming else response.content
            after = _every_row() if writes and response.status_code != 500 else None
            transaction.set_rollback(True)
        return Answer(response, content, changed=after is not None and after != _every_row())

    def _request(self, call, headers):
        path = call.route.path(call.arguments)
        if call.method == "GET":
            return self.client.get(path, call.data, headers=headers)
        if not call.route.api_class:
            return self.client.post(path, call.data, headers=headers)
        content = json.dumps(call.data) if call.data else ""
        return self.client.generic(call.method, path, content, "application/json", headers=headers)


def _every_row():
    with connection.cursor() as cursor:
        cursor.execute(EVERY_ROW)
        return sorted(cursor.fetchall())
