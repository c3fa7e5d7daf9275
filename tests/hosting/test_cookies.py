"""Sites that share a host, and clients that know the cookies only by their plain names."""

import pytest
from django.http import HttpResponse
from django.test import Client
from playwright.sync_api import expect

from rollbook.cookies import OwnCookiesMiddleware, own_name
from tests.support.cast import PASSWORD, client_of
from tests.support.html import filled, text
from tests.support.processes import running_site, site_on_test_database

NEIGHBOURS = "n" * 32
OWN = own_name("sessionid", "")


def sign_in(client, name="outsider"):
    form = filled(client.get("/sign-in/")) | {"username": name, "password": PASSWORD}
    return client.post("/sign-in/", form)


def is_signed_in(client):
    return client.get("/account/").status_code == 200


def by_name(method, path, cookies, **form):
    """A program that keeps the two cookies that it knows, and drops any other."""
    header = "; ".join(f"{name}={value}" for name, value in cookies.items())
    send = getattr(Client(enforce_csrf_checks=True, HTTP_COOKIE=header), method)
    response = send(path, {**form, "csrfmiddlewaretoken": cookies.get("csrftoken", "")})
    for name in {"sessionid", "csrftoken"} & response.cookies.keys():
        cookies[name] = response.cookies[name].value
    return response


@pytest.mark.parametrize("cookies", [{}, {"sessionid": "lapsed" * 5}])
def test_a_program_needs_only_the_plain_names(outsider, cookies):
    by_name("get", "/sign-in/", cookies)
    for _ in range(2):
        by_name("post", "/sign-in/", cookies, username="outsider", password=PASSWORD)
        assert by_name("get", "/account/", cookies).status_code == 200
        assert by_name("post", "/sign-out/", cookies).status_code == 302
        assert cookies["sessionid"] == ""


def test_a_program_may_put_another_session_in_its_jar(d100, client):
    sign_in(client, "player")
    client.cookies["sessionid"] = client_of(d100.gm).cookies["sessionid"].value
    assert client.get("/account/").wsgi_request.user == d100.gm.user


def test_a_sign_in_from_before_the_upgrade_lasts_until_it_is_ended(outsider):
    client = client_of(outsider)
    assert set(client.cookies) == {"sessionid"}
    assert is_signed_in(client)
    assert client.post("/sign-out/").cookies["sessionid"].value == ""


def test_a_neighbours_only_session_cookie_is_left_alone(outsider, client):
    client.cookies["sessionid"] = NEIGHBOURS
    assert not is_signed_in(client)
    sign_in(client)
    assert is_signed_in(client)
    client.post("/sign-out/")
    assert not is_signed_in(client)
    assert client.cookies["sessionid"].value == NEIGHBOURS


def test_a_neighbours_copy_gives_way(outsider, client):
    client.cookies["sessionid"] = client.cookies["sessionid_next_door"] = NEIGHBOURS
    sign_in(client)
    assert client.cookies["sessionid"].value == client.cookies[OWN].value != NEIGHBOURS
    assert client.cookies[OWN]["httponly"]


def test_a_neighbours_token_must_still_be_echoed(outsider):
    client = Client(enforce_csrf_checks=True)
    sign_in(client)
    client.cookies["csrftoken"] = client.cookies["csrftoken_next_door"] = NEIGHBOURS
    for token, status in ("x" * 32, 403), ("", 403), (NEIGHBOURS, 302):
        assert client.post("/sign-out/", headers={"X-CSRFToken": token}).status_code == status


def test_a_message_waits_for_the_site_that_left_it(outsider):
    client = client_of(outsider)
    client.post("/account/password/", {"current_password": PASSWORD, "password": "fog and lantern"})
    assert "Password changed" not in text(client.get("/account/", HTTP_HOST="testserver:8001"))
    assert "Password changed" in text(client.get("/account/"))
    assert "Password changed" not in text(client.get("/account/"))


def test_two_real_sites_in_one_browser(browser, hosted_cast):
    with site_on_test_database() as first, running_site() as second, browser.new_context() as tabs:
        table, form, other = (tabs.new_page() for _ in range(3))
        table.goto(first.url + hosted_cast.url("table") + "?panel=dice")
        table.locator("[name=username]").fill("gm")
        table.locator("[name=password]").fill(PASSWORD)
        table.get_by_role("button", name="Sign in").click()
        table.get_by_label("Dice", exact=True).fill("2d6")
        form.goto(first.url + "/account/")

        other.goto(second.run("user", "add", "Bo").stdout.strip())
        other.locator("[name=password]").fill(PASSWORD)
        other.locator("[name=password]").press("Enter")
        expect(other.get_by_text("Your password is set")).to_be_visible()

        table.get_by_role("button", name="Roll", exact=True).click()
        expect(table.locator(".card")).to_have_count(1)
        form.get_by_role("button", name="Sign out").click()
        expect(form.get_by_role("heading", name="Sign in")).to_be_visible()
        other.reload()
        expect(other.get_by_role("link", name="Bo: account")).to_be_visible()


def test_any_cookie_that_a_view_sets_comes_back_to_its_own_site(rf):
    def view(request):
        response = HttpResponse(request.COOKIES.get("flavour", "none"))
        response.set_cookie("flavour", "ginger")
        return response

    site = OwnCookiesMiddleware(view)
    sent = site(rf.get("/", HTTP_HOST="den:8000")).cookies.output(attrs=[], header="", sep=";")
    assert site(rf.get("/", HTTP_HOST="den:8000", HTTP_COOKIE=sent)).text == "ginger"
    assert site(rf.get("/", HTTP_HOST="den:8001", HTTP_COOKIE=sent)).text == "none"
