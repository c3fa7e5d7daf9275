"""The 503 that people get while the temporary folder is full."""

import resource
import tempfile
from pathlib import Path

import httpx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from rollbook.views.unavailable import NO_ROOM, OUTAGE
from tests.support.cast import client_of, token_of
from tests.support.processes import site_on_test_database

UPLOAD = b"x" * 3 * 2**20  # Django keeps a smaller one in memory.
LOST = "Nothing was saved."


def test_an_upload_that_finds_no_room_for_its_second_copy(d100, monkeypatch):
    full = Path("/dev/full").open("wb", buffering=0)  # noqa: SIM115  # Django closes it.
    monkeypatch.setattr("django.core.files.temp.NamedTemporaryFile", lambda **_: full)
    form = {"picture": SimpleUploadedFile("vex.png", UPLOAD)}
    response = client_of(d100.gm).post(d100.url("portrait_edit", d100.vex.id), form)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "disk is full" in response.text
    assert LOST in response.text


def test_a_site_that_started_with_no_room_anywhere(client, db, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", None)
    monkeypatch.setattr(tempfile, "_candidate_tempdir_list", list)
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, NO_ROOM.message)


def test_the_health_check_fails_while_the_database_only_reads(client, db):
    assert client.get("/healthz").status_code == 200
    assert "healthz_probe" not in connection.introspection.table_names()
    with connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION READ ONLY")
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, OUTAGE.message)


@pytest.mark.slow
def test_a_real_site_refuses_files_serves_the_rest_and_recovers(transactional_db, d100):
    cookies = {name: cookie.value for name, cookie in client_of(d100.gm).cookies.items()}
    portrait = f"/api/v1/campaigns/{d100.campaign.id}/characters/{d100.vex.id}/portrait/"
    with site_on_test_database() as site, site.client(cookies=cookies) as gm:

        def limit_files_to(size):
            resource.prlimit(
                site.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
            )

        limit_files_to(2**15)  # Enough for its log.
        page = gm.post(d100.url("portrait_edit", d100.vex.id), files={"picture": UPLOAD})
        assert (page.status_code, LOST in page.text) == (503, True)
        token = {"Authorization": f"Bearer {token_of(d100.gm)}"}
        call = gm.put(portrait, files={"picture": UPLOAD}, headers=token)
        assert (call.status_code, call.json()["errors"][0]["code"]) == (503, "unavailable")
        for url in "/healthz", d100.url("campaign_export"):
            assert gm.get(url).status_code == 503
        for url in d100.url("table"), d100.url("history_csv"):
            assert gm.get(url).status_code == 200

        limit_files_to(resource.RLIM_INFINITY)
        assert gm.get("/healthz").status_code == 200
        assert "Traceback" not in site.output


@pytest.mark.slow
def test_a_site_keeps_to_the_folder_that_it_started_with(transactional_db, tmp_path, monkeypatch):
    get = httpx.get
    # The usual wait for the site to start would be the folder's first use.
    monkeypatch.setattr(httpx, "get", lambda url, **how: get(f"{url}-not-yet", **how))
    with site_on_test_database(TMPDIR=str(tmp_path)) as site, site.client() as monitor:
        tmp_path.rmdir()  # Filling it would take root.
        assert monitor.get("/healthz").is_server_error
