from uuid import uuid4

import pytest

from accounts.models import Task
from accounts.tasks.running import run_short_tasks
from campaigns.actions.campaigns import campaign_create
from campaigns.actions.sessions import session_start
from campaigns.models import Member, Role
from tests.api.calls import Caller
from tests.logs.uploading import evenings
from tests.tasks.conftest import idle_runner  # noqa: F401


def send(caller, content=None, **headers):
    """The task's id, and the address of its preview."""
    path = "logs/uploads/?file_name=old.db"
    task = caller("POST", path, content or evenings(2), status=202, **headers)
    return task["id"], f"logs/uploads/{task['id']}/"


def test_a_log_is_uploaded_previewed_and_imported_with_a_limited_token(d100):
    session_start(actor=d100.gm)
    gm = Caller(d100.gm, campaign_id=d100.campaign.id)
    task_id, upload = send(gm)
    assert gm("GET", f"/tasks/{task_id}/")["state"] == "held"
    shown = gm("GET", upload)
    assert (shown["new"], shown["private"], shown["first_at"]) == (13, 1, "2022-05-14T19:00:00Z")
    assert shown["renumbered"] == [{"number": 1, "new_number": 3}]
    assert shown["speakers"][0]["character"] == str(d100.vex.id)
    chosen = {
        "speakers": [{"name": "Hob", "member": str(d100.player.id)}],
        "sessions": [shown["sessions"][1]["started_at"]],
    }
    gm("POST", f"{upload}start/", chosen, status=202)
    done, batch = gm("GET", f"/tasks/{task_id}/"), d100.campaign.batches.get()
    assert (done["state"], done["made"], batch.file_name) == ("done", str(batch.id), "old.db")
    assert done["message"].startswith("Imported 13 messages and 1 past session.")
    matched = batch.speakers.values_list("name", "member", "character")
    assert set(matched) == {
        ("Hob", d100.player.id, None),
        ("Vex", None, None),
        ("Rook", None, None),
    }


def test_a_file_that_is_still_being_read_has_no_preview(d100, idle_runner):  # noqa: F811
    gm = Caller(d100.gm)
    _, upload = send(gm)
    assert gm.refused("GET", upload, status=409) == (None, "conflict")
    assert gm.refused("POST", f"{upload}start/", {}, status=409) == (None, "conflict")
    run_short_tasks()
    assert gm("GET", upload)["messages"] == 13


def test_a_repeat_does_nothing_more_and_other_choices_come_too_late(d100):
    gm = Caller(d100.gm)
    task_id, upload = send(gm, Idempotency_Key="a")
    for _ in range(2):
        assert gm("POST", f"{upload}start/", {}, status=202)["id"] == task_id
    gm.refused("POST", f"{upload}start/", {"speakers": [{"name": "Hob"}]}, status=409)
    assert send(gm, Idempotency_Key="a") == (task_id, upload)
    assert Task.objects.count() == 1


def test_a_key_that_is_used_for_another_file_leaves_the_first_one_waiting(d100):
    gm = Caller(d100.gm)
    _, upload = send(gm, Idempotency_Key="a")
    gm.refused("POST", "logs/uploads/?file_name=old.db", evenings(3), 409, Idempotency_Key="a")
    assert gm("GET", upload)["messages"] == 13


@pytest.mark.parametrize(
    ("chosen", "field"),
    [
        ({"speakers": [{"name": "Nobody"}]}, "speakers"),
        ({"speakers": [{"name": "Hob"}, {"name": "Hob"}]}, "speakers"),
        ({"speakers": [{"name": "Hob", "character": str(uuid4())}]}, "speakers"),
        ({"speakers": [{"name": "Hob", "player": str(uuid4())}]}, "speakers.0.player"),
        ({"sessions": ["2020-01-01T00:00:00Z"]}, "sessions"),
    ],
)
def test_a_bad_choice_is_refused_and_the_upload_still_waits(d100, chosen, field):
    gm = Caller(d100.gm)
    _, upload = send(gm)
    assert gm.refused("POST", f"{upload}start/", chosen)[0] == field
    assert Task.objects.get().state == "held"


def test_bad_uploads_are_refused(d100):
    gm = Caller(d100.gm)
    assert gm.refused("POST", "logs/uploads/", b"Dear diary") == (None, "invalid")
    assert gm.refused("POST", "logs/uploads/") == (None, "invalid")
    assert gm.refused("POST", "logs/uploads/?name=x", evenings(1)) == ("name", "unknown")
    Caller(d100.player).refused("POST", "logs/uploads/", evenings(1), status=403)
    assert not Task.objects.exists()


def test_a_preview_is_for_its_sender_in_its_campaign_while_they_are_a_gm(d100):
    gm = Caller(d100.gm)
    task_id, upload = send(gm)
    elsewhere = campaign_create(user=d100.gm.user, name="Elsewhere", system="d100")
    Caller(elsewhere).refused("GET", upload, status=404)
    Caller(d100.gm, campaign_id=elsewhere.campaign_id).refused("GET", upload, status=404)
    Member.objects.filter(id=d100.player.id).update(role=Role.GM)
    Caller(d100.player).refused("GET", upload, status=404)
    Member.objects.filter(id=d100.gm.id).update(role=Role.PLAYER)
    gm.refused("GET", upload, status=403)
    assert "Hob" not in gm.send("GET", f"/tasks/{task_id}/").text


def test_a_limited_token_does_not_replace_an_upload_in_another_campaign(d100):
    send(Caller(campaign_create(user=d100.gm.user, name="Elsewhere", system="d100")))
    Caller(d100.gm, campaign_id=d100.campaign.id).refused("POST", "logs/uploads/", evenings(1))
    assert Task.objects.get().state == "held"


@pytest.mark.parametrize("name", ["..", "logs/", "AC/DC.db"])
def test_a_files_name_is_only_a_label(d100, name):
    gm = Caller(d100.gm)
    task = gm("POST", f"logs/uploads/?file_name={name}", evenings(1), status=202)
    gm("POST", f"logs/uploads/{task['id']}/start/", {}, status=202)
    assert gm("GET", f"/tasks/{task['id']}/")["state"] == "done"
    assert d100.campaign.batches.get().file_name == name
