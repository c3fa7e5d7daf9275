"""An oversized request is answered before its body is read."""

import http.client
import json
from urllib.parse import urlsplit

import httpx
import pytest
from django.urls import reverse
from playwright.sync_api import expect

from accounts.models import User
from campaigns.models import Portrait
from rollbook.serving.body_limits import BY_ROUTE, MEGABYTE
from tests.hosting.playing import cookies_of
from tests.security.routes import ROUTES
from tests.support.cast import picture, token_of
from tests.support.html import post_form


def announce(site, path, size, session=""):
    """Send only the headers of a POST, and read the answer."""
    connection = http.client.HTTPConnection(urlsplit(site).netloc, timeout=30)
    headers = {"Content-Length": size, "Cookie": f"sessionid={session}"}
    connection.request("POST", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_each_limit_is_named_before_any_of_the_body_is_sent(site, d100):
    session = cookies_of(d100.gm)["sessionid"]
    for path, megabytes, limit in [
        (reverse("sign_in"), 8, "A request holds at most 8 MB."),
        ("/nowhere/", 8, "A request holds at most 8 MB."),
        (d100.url("portrait_edit", d100.vex.id), 21, "A portrait is at most 20 MB."),
        (d100.url("picture_add"), 21, "A picture is at most 20 MB."),
        (d100.url("characters_import"), 8, "A spreadsheet is at most 5 MB."),
        (d100.url("api:characters_upload"), 8, "A spreadsheet is at most 5 MB."),
        (reverse("campaign_import"), 2049, "A campaign archive is at most 2 GB."),
        (d100.url("vault_import"), 2049, "A vault’s zip is at most 2 GB."),
        (d100.url("imported_logs"), 201, "A log is at most 200 MB."),
    ]:
        status, page = announce(site, path, megabytes * MEGABYTE + 1, session)
        assert (status, limit in page) == (413, True), path


@pytest.mark.parametrize("session", ["", "a" * 32])
def test_a_stranger_cannot_send_a_large_archive(site, session):
    status, page = announce(site, reverse("campaign_import"), 8 * MEGABYTE + 1, session)
    assert (status, "Sign in before you import a campaign." in page) == (413, True)


@pytest.mark.parametrize("change", [{"is_active": False}, {"password": "another"}])
def test_a_sign_in_that_has_ended_cannot_send_a_large_archive(site, d100, change):
    session = cookies_of(d100.gm)["sessionid"]
    User.objects.filter(id=d100.gm.user_id).update(**change)
    status, page = announce(site, reverse("campaign_import"), 8 * MEGABYTE + 1, session)
    assert (status, "Sign in before you import a campaign." in page) == (413, True)


def test_someone_signed_in_has_a_large_archive_read(site, d100):
    with httpx.Client(base_url=site, cookies=cookies_of(d100.gm), trust_env=False) as client:
        files = {"file": bytes(9 * MEGABYTE)}
        answer = post_form(client, reverse("campaign_import"), {}, files=files, timeout=30)
    assert "This is not a campaign archive" in answer.text


@pytest.mark.parametrize(("has_token", "status"), [(True, 400), (False, 413)])
def test_a_large_vault_is_read_only_for_a_real_token(site, d100, has_token, status):
    headers = {"Authorization": f"Token {token_of(d100.gm) if has_token else 'rb_none'}"}
    address, content = site + d100.url("api:vault_import"), bytes(9 * MEGABYTE)
    answer = httpx.put(address, content=content, headers=headers, trust_env=False, timeout=30)
    assert answer.status_code == status


@pytest.mark.parametrize(("has_token", "cause"), [(True, "not a campaign"), (False, "its token")])
def test_a_large_archive_is_read_only_for_a_real_token(site, d100, has_token, cause):
    headers = {"Authorization": f"Token {token_of(d100.gm) if has_token else 'rb_none'}"}
    address, content = site + reverse("api:archive_import"), bytes(9 * MEGABYTE)
    answer = httpx.post(address, content=content, headers=headers, trust_env=False, timeout=30)
    assert cause in answer.json()["errors"][0]["message"]


def test_the_api_refuses_in_its_own_format(site):
    status, body = announce(site, reverse("api:campaigns"), 10**12)
    assert (status, json.loads(body)["errors"][0]["code"]) == (413, "too_large")


@pytest.mark.parametrize(("megabytes", "status"), [(8, 403), (9, 413)])
def test_a_body_of_undeclared_length_is_counted(site, megabytes, status):
    chunks = (bytes(MEGABYTE) for _ in range(megabytes))
    response = httpx.post(site + reverse("sign_in"), content=chunks, trust_env=False)
    assert response.status_code == status


def test_a_body_of_undeclared_length_is_read(site, d100):
    headers = {"Authorization": f"Token {token_of(d100.gm)}", "Content-Type": "application/json"}
    with httpx.Client(base_url=site, headers=headers, trust_env=False) as client:
        chunks = iter([b'{"display_name":', b' "Gwen"}'])
        assert client.patch(reverse("api:account"), content=chunks).json()["name"] == "Gwen"
        preview = client.post(d100.url("api:characters_upload"), content=iter([b"Name\n", b"Ash"]))
        assert [row["name"]["new"] for row in preview.json()["rows"]] == ["Ash"]


def test_a_portrait_may_be_larger_than_other_requests(site, d100):
    padded = picture().read().ljust(20 * MEGABYTE, b"\0")
    with httpx.Client(base_url=site, cookies=cookies_of(d100.player), trust_env=False) as client:
        path = d100.url("portrait_edit", d100.vex.id)
        post_form(client, path, {}, files={"picture": padded}, timeout=30)
    assert Portrait.objects.exists()


def test_a_browser_shows_why_a_large_file_was_refused(d100, open_page, tmp_path):
    file = tmp_path / "huge.png"
    file.write_bytes(bytes(60 * MEGABYTE))
    page = open_page(d100.player, d100.url("portrait_edit", d100.vex.id))
    page.set_input_files("[name=picture]", file)
    page.get_by_role("button", name="Upload").click()
    expect(page.locator("main")).to_contain_text("A portrait is at most 20 MB.")


def test_the_larger_limits_belong_to_routes_that_exist():
    assert set(BY_ROUTE) <= {route.name for route in ROUTES}
