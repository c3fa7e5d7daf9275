"""Sends a request, notes whether it changed anything stored, and takes the change back."""

import json
from collections.abc import Callable
from contextlib import contextmanager, nullcontext
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client

from accounts.models import Guess
from tests.security.routes import SAFE_METHODS, Route
from tests.support.cast import client_of, token_of
from tests.support.downloads import body

TABLES = [
    model._meta.db_table
    for app in ("accounts", "campaigns", "rolls", "wiki", "scenes", "bridges", "sessions")
    for model in apps.get_app_config(app).get_models()
    if model is not Guess  # Even a refusal is counted there.
]
# Merely taking a campaign's lock moves its clock.
ROWS = "SELECT md5((to_jsonb(t) - 'clock')::text) FROM {} t"
EVERY_ROW = " UNION ALL ".join(map(ROWS.format, TABLES))


@dataclass(frozen=True)
class Call:
    route: Route
    method: str
    arguments: dict
    data: dict = field(default_factory=dict)
    # The values that the page offered for a field, such as a select's options.
    offered: dict = field(default_factory=dict)
    # By field, a file's name and content. To the API, the content is the whole body.
    files: dict = field(default_factory=dict)
    # Brings about the state in which the call can succeed. That is taken back too.
    prepare: Callable[[], object] | None = None
    headers: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.method} {self.route.name}"

    @property
    def name(self):
        """Each of the table's tabs counts as a route of its own."""
        has_tabs = "panel" in self.route.parameters
        return f"{self} {self.arguments['panel']}" if has_tabs else str(self)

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
    def worked(self):
        return self.changed and self.status < 400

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

    def send(self, call):
        with _prepared(call):
            with _taken_back():
                response, content, wrote = self._fetch(call)
                after = _every_row() if wrote and response.status_code != 500 else None
            return Answer(response, content, changed=after is not None and after != _every_row())

    def response_to(self, call):
        """Quicker than `send`, for when it does not matter what changed."""
        with _prepared(call), _taken_back():
            return self._fetch(call)[0]

    def send_twice(self, call):
        """The second answer, and whether the second sending changed anything more."""
        return self.send(replace(call, prepare=partial(self.carry_out, call)))

    def carry_out(self, call):
        """Send it without taking it back, to prepare for another call."""
        if call.prepare:
            call.prepare()
        self._fetch(call)

    def _fetch(self, call):
        self.client.cookies = deepcopy(self.cookies)
        writes = []

        def note_writes(execute, sql, *arguments):
            if not sql.lstrip().startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")):
                writes.append(sql)
            return execute(sql, *arguments)

        with connection.execute_wrapper(note_writes):
            response = self._request(call)
            return response, body(response) if response.streaming else response.content, any(writes)

    def _request(self, call):
        path, headers = call.route.path(call.arguments), self.headers | call.headers
        if call.method == "GET":
            return self.client.get(path, call.data, headers=headers)
        if not call.route.api_class:
            files = {name: SimpleUploadedFile(*file) for name, file in call.files.items()}
            return self.client.post(path, call.data | files, headers=headers)
        content, media_type = json.dumps(call.data) if call.data else "", "application/json"
        for _, upload in call.files.values():
            content, media_type = upload, "application/octet-stream"
        return self.client.generic(call.method, path, content, media_type, headers=headers)


@contextmanager
def _taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def _prepared(call):
    with _taken_back() if call.prepare else nullcontext():
        if call.prepare:
            call.prepare()
        yield


def _every_row():
    with connection.cursor() as cursor:
        cursor.execute(EVERY_ROW)
        return sorted(cursor.fetchall())
