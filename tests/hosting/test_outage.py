"""The 503 that people get while the database is full or away."""

import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.decorators import login_not_required
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import IntegrityError, connection
from django.urls import path

from rollbook import urls
from rollbook.views.unavailable import OUTAGE
from tests.hosting.helpers import query
from tests.support.html import HTMX
from tests.support.processes import running_site
from tests.support.waiting import wait_for

MESSAGE = OUTAGE.message


@login_not_required
def fail(request, condition):
    with connection.cursor() as cursor:
        cursor.execute(f"DO $$ BEGIN RAISE {condition}; END $$")


urlpatterns = [
    path("fail/<condition>", fail),
    path("api/fail/<condition>", fail),
    *urls.urlpatterns,
]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db]


def sent_again(html):
    inputs = BeautifulSoup(html, "html.parser").select("form input[type=hidden]")
    return [(each["name"], each["value"]) for each in inputs]


def test_the_api_answers_in_its_own_format(client):
    response = client.post("/api/fail/disk_full")
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert response.json() == {
        "errors": [{"field": None, "code": "unavailable", "message": MESSAGE}]
    }


@pytest.mark.parametrize("condition", ["disk_full", "admin_shutdown", "read_only_sql_transaction"])
def test_htmx_gets_one_line(client, condition):
    response = client.post(f"/fail/{condition}", headers=HTMX)
    assert (response.status_code, response.text) == (503, MESSAGE)
    assert response["Content-Type"].startswith("text/plain")


def test_a_form_can_be_sent_again_without_its_password_being_shown(client):
    note = '"><script>alert(1)</script>\nA second line'
    form = {
        "note": note,
        "tags": ["a", "b"],
        "new_password1": "hunter2",
        "portrait": SimpleUploadedFile("vex.png", b"picture"),
    }
    response = client.post("/fail/disk_full", form)
    assert response.status_code == 503
    assert "no-store" in response["Cache-Control"]
    token, *typed = sent_again(response.text)
    assert token == ("csrfmiddlewaretoken", "")  # None came, so none is vouched for.
    assert typed == [("note", note), ("tags", "a"), ("tags", "b")]
    assert "hunter2" not in response.text
    page = BeautifulSoup(response.text, "html.parser")
    assert page.select_one("input[type=password]")["name"] == "new_password1"
    assert page.select_one("input[type=file]")["name"] == "portrait"


def test_other_database_errors_are_not_passed_off_as_an_outage(client):
    with pytest.raises(IntegrityError):
        client.get("/fail/unique_violation")


@pytest.mark.slow
def test_a_real_site_answers_503_and_recovers(empty_database, postgres):
    server, _, name = empty_database.rpartition("/")
    admin = f"{server}/postgres"
    with running_site(env={"DATABASE_URL": empty_database}) as site:
        query(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        query(
            admin, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", name
        )
        # With a session cookie, the first query comes from a middleware and not from a view.
        player = site.client(cookies={"sessionid": "a" * 32})
        response = player.post("/healthz", data={"note": "x"})
        assert (response.status_code, response.text) == (503, MESSAGE)
        response = player.post("/", data={"csrfmiddlewaretoken": "as sent", "note": "Ambush"})
        assert response.status_code == 503
        assert sent_again(response.text) == [("csrfmiddlewaretoken", "as sent"), ("note", "Ambush")]

        query(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        wait_for(lambda: site.client().get("/healthz").status_code == 200, "the site to recover")
        assert "Traceback" not in site.output
