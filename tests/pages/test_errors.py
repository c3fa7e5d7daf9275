from unittest import mock
from uuid import uuid4

import pytest
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.test import Client
from django_htmx.middleware import HtmxMiddleware

from campaigns.actions.notes import page_create
from rollbook.views.errors import NOT_FOUND, server_error
from tests.support.cast import client_of
from tests.support.html import HTMX, text


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_a_hidden_thing_looks_like_a_missing_one(d100, outsider, headers):
    secret = page_create(actor=d100.gm, title="The twist", for_gms=True)
    for who, hidden, missing in [
        (d100.player, secret.get_absolute_url(), d100.url("page", uuid4())),
        (outsider, d100.url("campaign_home"), f"/c/{uuid4()}/"),
    ]:
        client = client_of(who)
        answers = [client.get(url, headers=headers) for url in (hidden, missing, "/nowhere/")]
        assert {answer.status_code for answer in answers} == {404}
        assert len({answer.content for answer in answers}) == 1
        assert NOT_FOUND.message in answers[0].text


def test_a_403_gives_its_reason(d100):
    player, url = client_of(d100.player), d100.url("session_plan")
    assert "Only a GM can do that." in text(player.get(url))
    line = player.get(url, headers=HTMX)
    assert (line.status_code, line.text) == (403, "Only a GM can do that.")
    assert line["Content-Type"].startswith("text/plain")


def test_a_form_without_its_token_is_explained(d100):
    client = Client(enforce_csrf_checks=True)
    client.force_login(d100.gm.user)
    page = client.post(d100.url("session_start"))
    assert (page.status_code, text(page, "h1")) == (403, "That form has expired")


def test_a_form_that_is_too_large_names_the_limit(d100, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 1000
    page = client_of(d100.gm).post(d100.url("page_create"), {"body": "x" * 2000})
    assert page.status_code == 400
    assert "at most 1,000 bytes" in text(page)


def test_the_api_answers_in_json(client, db):
    error = {"field": None, "code": "not_found", "message": NOT_FOUND.message}
    assert client.get("/api/nowhere/").json() == {"errors": [error]}


def test_a_crash_shows_a_page_without_its_cause(d100):
    client = client_of(d100.gm)
    client.raise_request_exception = False
    with mock.patch("rollbook.views.home.memberships", side_effect=RuntimeError("a secret")):
        page = client.get("/")
    assert (page.status_code, text(page, "h1")) == (500, "Rollbook fumbled")
    assert "a secret" not in page.text


def test_the_500_page_leaves_the_database_alone(d100, rf, django_assert_num_queries):
    request = rf.get("/")
    request.session = client_of(d100.gm).session
    AuthenticationMiddleware(server_error).process_request(request)
    with django_assert_num_queries(0):
        assert "Rollbook fumbled" in HtmxMiddleware(server_error)(request).text
