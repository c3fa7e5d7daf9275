"""Whatever is typed into any field, or any query string, the answer is never a 500."""

import re
from contextlib import suppress
from dataclasses import replace
from unittest import mock

from django.core.handlers.wsgi import WSGIRequest
from django.http import QueryDict
from django.urls import NoReverseMatch

from tests.security.calls import bare_calls, form_calls, pages
from tests.security.visitor import Visitor
from tests.security.world import make_world

NUL, HUGE, LONG, SURROGATE = "a\0b", "9" * 30, "9" * 100_001, "a\ud800"
AWKWARD = NUL, HUGE, LONG
AWKWARD_JSON = "[" * 100_000, r'{"a": "\ud800"}', '{"name": []}'
FAR_DATES = {"date": ["0001-01-01", "9999-12-31"], "time": ["0001-01-01T00:00", "9999-12-31T23:59"]}


def assert_none_crashes(attempts):
    found = []
    for visitor, call, name, value in attempts:
        response = visitor.response_to(replace(call, data={**call.data, name: value}))
        if response.status_code >= 500:
            error = response.exc_info[1]
            found.append(f"{call}, {name}={value!r:.20}: {error!r:.100}")
    assert not found, "\n".join(found)


def kind_of(name):
    """A sheet's rows are all alike, and so are a party's."""
    first, *rest = name.split(".")
    return first, re.sub(r"[0-9a-f-]{36}|\d+", "", rest[-1]) if rest else ""


def awkward_values(name, usual):
    if str(usual).startswith("{"):
        return [*AWKWARD, *AWKWARD_JSON]
    is_date = re.fullmatch(r"\d{4}-\d\d-\d\d(T.*)?", str(usual))
    far = FAR_DATES["time" if is_date and is_date[1] else "date"]
    return [*AWKWARD, *(far if is_date or name in ("since", "until") else [])]


def test_every_field_of_every_form(sweep):
    assert_no_field_crashes(sweep.forms)


def test_the_fields_of_the_forms_that_differ_in_d100(db):
    differing = "table_submit", "roll_correct", "character_edit", "saved_test_create", "rules"
    world = make_world("d100")
    gm = Visitor(world.cast.gm)
    shown = pages(world, gm, only=("table", "roll", "character", *differing))
    forms = [(gm, c) for _, c in form_calls(world, {gm: shown}) if c.route.name in differing]
    assert {call.route.name for _, call in forms} == set(differing)
    assert_no_field_crashes(forms)


def assert_no_field_crashes(forms):
    fields = {
        (call.name, kind_of(name)): (visitor, call, name)
        for visitor, call in reversed(forms)
        for name in call.data
    }
    assert len(fields) > 50
    attempts = [
        (visitor, call, name, value)
        for visitor, call, name in fields.values()
        for value in awkward_values(name, call.data[name])
    ]
    assert_none_crashes(attempts)


def test_the_query_string_of_every_page(sweep):
    gm, opened = sweep.gm, {call.route.name: call for call, _ in sweep.pages}
    attempts = [
        (gm, call, name, value)
        for call in opened.values()
        for name in _parameters_read(gm, call)
        for value in AWKWARD
    ]
    assert {"cursor", "q", "after"} <= {name for _, _, name, _ in attempts}
    assert_none_crashes(attempts)


def _parameters_read(visitor, call):
    """The names that the page looks for in its query string."""
    spy = Spy()
    with mock.patch.object(WSGIRequest, "GET", spy):
        visitor.send(call)
    return sorted(spy.asked)


class Spy(QueryDict):
    """An empty query that claims to hold something, and notes what it is asked for."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.asked = set()

    def __bool__(self):
        return True

    def __contains__(self, name):
        self.asked.add(name)
        return False

    def __getitem__(self, name):
        self.asked.add(name)
        return super().__getitem__(name)


def test_the_apis_bodies(sweep):
    gm, calls = sweep.gm, {call.name: call for call in reversed(sweep.api)}.values()
    values = [*AWKWARD, SURROGATE, int(HUGE)]
    assert_none_crashes((gm, c, name, v) for c in calls for name in c.data for v in values)


def test_text_in_an_address(world):
    gm, tried = Visitor(world.cast.gm), 0
    for call in bare_calls(world):
        for name in {"code", "extension", "trait_key", "counter_key"} & set(call.route.parameters):
            for value in NUL, LONG:
                with suppress(NoReverseMatch):
                    answer = gm.send(replace(call, arguments={**call.arguments, name: value}))
                    assert answer.status in (400, 403, 404, 405), str(call)
                    tried += 1
    assert tried > 10
