from io import StringIO

import yaml
from django.core.management import call_command
from django.urls import get_resolver
from playwright.sync_api import expect

from tests.api.routes import SCHEMA_FILE, operations, published_schema
from tests.support.cast import token_of


def test_the_committed_schema_is_current_valid_and_free_of_warnings():
    generated = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=generated)
    assert generated.getvalue() == SCHEMA_FILE.read_text(encoding="utf-8"), (
        "Run: python manage.py spectacular --file docs/openapi.yaml"
    )


def test_every_route_is_in_the_schema():
    _, api = get_resolver().namespace_dict["api"]
    names = {name for name in api.reverse_dict if isinstance(name, str)}
    assert len(names - {"reference", "schema"}) == len(published_schema()["paths"])
    assert all(operation["summary"] for _, _, operation in operations())


def test_anyone_can_fetch_the_schema(client, db):
    assert yaml.safe_load(client.get("/api/v1/schema/").content) == published_schema()
    assert client.get("/api/v1/schema/?format=json").json() == published_schema()


def test_anyone_can_open_the_reference(client, db):
    page = client.get("/api/v1/")
    assert (page.status_code, "/api/v1/schema/" in page.text) == (200, True)


def test_the_reference_makes_a_call_with_nothing_from_another_host(open_page, site, d100):
    page, fetched = open_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/api/v1/#/Campaigns/campaigns_list")
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator("#api_key_value").fill(f"Token {token_of(d100.gm)}")
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".modal-ux .btn-done").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("The Long Dark")
    assert all(url.startswith((site, "data:")) for url in fetched)
