import gzip

import pytest

from accounts.models import Task
from campaigns.models import Campaign
from tests.api.calls import Caller, roll_body
from tests.support.downloads import body
from tests.tasks.support import ARCHIVE

IMPORT = "/campaigns/import/"


def downloaded(caller):
    response = caller.send("GET", "export.rollbook")
    assert ".rollbook" in response["Content-Disposition"]
    return body(response)


def imported(caller, content, **headers):
    task = caller("POST", IMPORT, content, 202, **headers)
    return caller("GET", f"/tasks/{task['id']}/")


@pytest.mark.django_db(transaction=True)
def test_a_campaign_moves_to_another_account(d100, outsider):
    Caller(d100.gm)("POST", "rolls/", roll_body(d100, label="Leap"), 201)
    archive = downloaded(Caller(d100.gm, read_only=True, campaign_id=d100.campaign.id))

    heir = Caller(outsider)
    task = imported(heir, archive)
    assert (task["kind"], task["state"], task["campaign"]) == ("archive", "done", None)
    assert heir("GET", f"/campaigns/{task['made']}/")["role"] == "gm"
    assert [roll["label"] for roll in heir.results(f"/campaigns/{task['made']}/rolls/")] == ["Leap"]


def test_only_a_gm_downloads(d100):
    for member in d100.player, d100.spectator:
        Caller(member).refused("GET", "export.rollbook", status=403)


def test_a_limited_token_imports_nothing(d100):
    Caller(d100.gm, campaign_id=d100.campaign.id).refused("POST", IMPORT, ARCHIVE, 403)
    assert not Task.objects.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "as the body"), (b"Hello", "not a campaign archive"), (ARCHIVE[:-40], "damaged")],
    ids=["empty", "text", "cut short"],
)
def test_what_is_no_archive_is_refused_at_once(outsider, content, cause):
    (error,) = Caller(outsider)("POST", IMPORT, content, 400)["errors"]
    assert (error["field"], cause in error["message"]) == (None, True)
    assert not Task.objects.exists()


def test_a_fault_further_in_fails_the_task(outsider):
    *kept, _ = gzip.decompress(ARCHIVE).splitlines(keepends=True)
    task = imported(Caller(outsider), gzip.compress(b"".join(kept)))
    assert (task["state"], task["made"], bool(task["message"])) == ("failed", None, True)
    assert not Campaign.objects.exists()


def test_the_quota_is_the_pages_own(outsider, settings):
    settings.ROLLBOOK_IMPORT_MEGABYTES = 1
    api = Caller(outsider)
    imported(api, ARCHIVE)
    assert "you have 0 MB left" in api("POST", IMPORT, ARCHIVE, 400)["errors"][0]["message"]


def test_a_retry_makes_one_campaign(outsider):
    api = Caller(outsider)
    assert imported(api, ARCHIVE, Idempotency_Key="a") == imported(
        api, ARCHIVE, Idempotency_Key="a"
    )
    assert Campaign.objects.count() == 1


def test_a_refused_call_starts_no_task(outsider):
    api = Caller(outsider)
    first = api("POST", IMPORT, ARCHIVE, 202, Idempotency_Key="a")
    api("POST", f"/tasks/{first['id']}/cancel/")

    assert api("POST", IMPORT, ARCHIVE, 202, Idempotency_Key="a") == first
    other = gzip.compress(gzip.decompress(ARCHIVE), 1)
    assert api.refused("POST", IMPORT, other, 409, Idempotency_Key="a") == (None, "key_reused")
    assert api.refused("POST", f"{IMPORT}?name=x", ARCHIVE) == ("name", "unknown")
    assert api.refused("POST", IMPORT, ARCHIVE, Idempotency_Key="")[0] == "Idempotency-Key"
    assert Task.objects.count() == 1
