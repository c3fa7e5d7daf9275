import gzip
from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone

from accounts.models import Task
from accounts.tasks import running
from accounts.tasks.running import run_short_tasks
from accounts.tasks.stopping import STOPPING
from campaigns.models import Campaign
from rollbook.archive.importing import import_start
from tests.archive.support import first, kept, packed
from tests.support.accessibility import faults_of
from tests.support.cast import account, client_of
from tests.support.html import soup, text
from tests.support.waiting import wait_for
from tests.tasks.support import ARCHIVE, archive, send

POLL = {"HX-Request": "true"}


@pytest.fixture
def client(outsider):
    return client_of(outsider)


def inconsistent():
    lines = kept("v1-d100")
    first(lines, "campaign")["system"] = "d30"
    return packed(lines)


def error_by_the_field(page):
    assert page.status_code == 400
    return text(page, "#id_file_error")


def test_the_page_follows_an_import_from_its_queue_to_its_campaign(idle_runner, client):
    import_start(user=account("Earlier"), file=archive())
    url = send(client, once="a").url
    assert not Campaign.objects.exists()
    assert text(client.get(url), "label") == "Waiting, with 1 task ahead of it"
    assert "<h1" not in client.get(url, headers=POLL).text
    for page in "home", "campaign_import":
        assert soup(client.get(reverse(page))).select_one(f'a[href="{url}"]')

    run_short_tasks()

    assert client.get(url, headers=POLL)["HX-Refresh"] == "true"
    page = client.get(url)
    assert "invite each player" in text(page, "[role=status]")
    assert not soup(page).select("meta[http-equiv], [hx-trigger]")
    assert client.get(soup(page).select_one("a.primary")["href"]).status_code == 200
    assert "Importing old.rollbook Done" in text(client.get("/"))
    with time_machine.travel(timezone.now() + timedelta(days=8)):
        assert "Importing" not in text(client.get("/"))


def test_without_script_the_page_reloads_until_it_is_told_not_to(idle_runner, client):
    page = soup(client.get(send(client, once="a").url))
    assert page.select_one("noscript meta[http-equiv=refresh]")
    still = client.get(page.select_one("noscript a")["href"])
    assert not soup(still).select_one("meta[http-equiv]")


def test_a_task_is_nothing_to_anyone_else(idle_runner, client):
    url, other = send(client, once="a").url, client_of(account("Nosy"))
    assert other.get(url).status_code == 404
    other.post(f"{url}cancel/")
    assert Task.objects.get().state == "waiting"
    assert "Importing" not in text(other.get("/"))


def test_a_late_refusal_gives_its_cause(idle_runner, client):
    url = send(client, inconsistent(), once="a").url
    run_short_tasks()
    assert "line 2. campaign.system" in text(client.get(url), ".panel [role=alert]")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"Name,Might", "not a campaign archive"),
        (packed([{"format": "rollbook", "version": 999}]), "from a newer Rollbook"),
        (ARCHIVE[:-200], "damaged or cut short"),
    ],
    ids=["other", "newer", "damaged"],
)
def test_what_can_be_refused_at_once_is(idle_runner, client, content, reason):
    assert reason in error_by_the_field(send(client, content, once="a"))
    assert not Task.objects.exists()


def test_a_second_click_leads_to_the_same_task_and_a_second_tab_is_refused(idle_runner, client):
    url = send(client, once="a").url
    assert send(client, once="a").url == url
    for refused in send(client, once="b"), send(client, inconsistent(), once="a"), send(client):
        assert "“Importing old.rollbook” has not finished" in error_by_the_field(refused)
    run_short_tasks()
    assert send(client, once="a").url == url


def test_after_cancelling_the_same_form_starts_afresh(idle_runner, client):
    url = send(client, once="a").url
    assert "This was cancelled" in text(client.post(f"{url}cancel/", follow=True))
    again = send(client, once="a").url
    run_short_tasks()
    assert Campaign.objects.count() == 1
    late = text(client.post(f"{again}cancel/", follow=True))
    assert "had already ended" in late
    assert "is here" in late


def test_the_quota_counts_what_is_unpacked_however_it_ends(client, outsider, settings):
    settings.ROLLBOOK_IMPORT_MEGABYTES = 8
    padded = ARCHIVE + gzip.compress(bytes(6 * 2**20))
    assert "added or taken out" in error_by_the_field(send(client, padded))
    assert Task.objects.get().is_long
    stated = "may import 8 MB in 30 days. This is 7 MB when unpacked, and you have 1 MB left."
    assert stated in error_by_the_field(send(client, padded))
    assert send(client).status_code == 302
    assert "you have 0 MB left" in error_by_the_field(send(client))

    assert send(client_of(account("Birch"))).status_code == 302
    import_start(user=outsider, file=archive(), by_host=True)
    run_short_tasks()
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert send(client).status_code == 302
    settings.ROLLBOOK_IMPORT_MEGABYTES = 0
    assert send(client).status_code == 302


def test_a_program_gets_the_answer_that_it_always_did(client, outsider):
    assert "line 2. campaign.system" in error_by_the_field(send(client, inconsistent()))
    assert send(client).url == reverse("members", args=[outsider.members.get().campaign_id])


def test_a_program_leaves_the_work_to_a_runner_that_is_up(gate, idle_runner, client):
    answer = gate.in_thread(lambda: send(client))
    wait_for(Task.objects.filter(state="waiting").exists)
    assert not answer.done()
    run_short_tasks()
    assert answer.result().url == reverse("members", args=[Campaign.objects.get().id])


def lose_the_database():
    raise OperationalError


@pytest.mark.parametrize("mishap", [STOPPING.set, lose_the_database])
def test_a_program_is_told_where_to_look_when_the_site_stops(
    idle_runner, client, monkeypatch, mishap
):
    monkeypatch.setattr(running, "release_connection", mishap)
    answer = send(client)
    assert (answer.status_code, answer["Location"]) == (202, Task.objects.get().get_absolute_url())


def test_a_stop_does_not_wait_for_an_upload_to_be_stored(client):
    STOPPING.set()
    assert "Send it again" in error_by_the_field(send(client, once="a"))
    assert Task.objects.get().state == "failed"


def test_the_bar_moves_in_a_browser_and_leaves_the_focus_alone(open_page, gate):
    gate.reports = False
    user = account("Ash")
    task, _ = gate.run_to_the_gate(user)
    page = open_page(user, "/")
    assert faults_of(page) == []
    page.get_by_role("link", name="Making").click()
    assert page.get_by_role("progressbar", name="Running: 40%").get_attribute("value") == "40"
    assert faults_of(page) == []
    page.get_by_role("button", name="Cancel").focus()
    Task.objects.update(attempts=2)
    page.get_by_text("has started again").wait_for()
    assert page.evaluate("document.activeElement.textContent").strip() == "Cancel"
    gate.opened.set()
    page.get_by_role("link", name="Open it").wait_for()
    assert faults_of(page, task.get_absolute_url()) == []
