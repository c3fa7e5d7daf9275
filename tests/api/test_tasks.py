from accounts.actions.tasks import task_end, task_start
from accounts.models import Task
from tests.api.calls import Caller
from tests.support.cast import make_cast
from tests.tasks.conftest import idle_runner  # noqa: F401
from tests.vault.support import zipped

VAULT = zipped({"Birch.md": "A tree."})


def started_vault(gm):
    upload = gm("PUT", "vault/import/", VAULT)["id"]
    return gm("POST", "vault/import/start/", {"upload": upload}, status=202)


def test_a_task_is_followed_to_its_end(d100):
    gm = Caller(d100.gm)
    task = started_vault(gm)
    assert (task["kind"], task["state"], task["ended_at"]) == ("vault", "waiting", None)
    assert task["campaign"] == str(d100.campaign.id)

    done = gm("GET", f"/tasks/{task['id']}/")
    assert (done["state"], done["percent"]) == ("done", 100)
    assert done["message"] == "Imported 1 page, for GMs only."
    assert gm.results("/tasks/") == [done]


def test_a_waiting_task_counts_those_ahead_and_is_cancelled_once(d100, idle_runner):  # noqa: F811
    task_start(user=d100.player.user, kind="demo", title="First")
    gm = Caller(d100.gm)
    path = f"/tasks/{started_vault(gm)['id']}/"
    assert gm("GET", path)["ahead"] == 1

    assert gm("POST", f"{path}cancel/")["state"] == "cancelled"
    gm.refused("POST", f"{path}cancel/")
    assert not d100.campaign.notes.exists()


def test_a_limited_token_knows_only_its_campaigns_tasks(d100):
    elsewhere = make_cast("2d10")
    here, there = (Caller(cast.gm, campaign_id=cast.campaign.id) for cast in (d100, elsewhere))
    ours = here("GET", f"/tasks/{started_vault(here)['id']}/")
    task_end(task_start(user=d100.gm.user, kind="demo", title="Mine"), Task.State.DONE)
    theirs = there("PUT", "vault/import/", VAULT)

    assert here.results("/tasks/") == [ours]
    here.refused("GET", f"/tasks/{theirs['id']}/", status=404)
    here.refused("POST", f"/tasks/{theirs['id']}/cancel/", status=404)
    every = Caller(d100.gm).results("/tasks/")
    assert [task["state"] for task in every] == ["held", "done", "done"]


def test_another_accounts_task_does_not_exist(d100):
    task, player = started_vault(Caller(d100.gm)), Caller(d100.player)
    assert player.results("/tasks/") == []
    player.refused("GET", f"/tasks/{task['id']}/", status=404)
    player.refused("POST", f"/tasks/{task['id']}/cancel/", status=404)


def test_a_limited_token_neither_names_nor_ends_a_task_elsewhere(d100):
    here = Caller(d100.gm, campaign_id=d100.campaign.id)
    held = Caller(make_cast("2d10").gm)("PUT", "vault/import/", VAULT)
    here.refused("PUT", "vault/import/", VAULT)
    assert Task.objects.get(id=held["id"]).state == Task.State.HELD

    task_start(user=d100.gm.user, kind="archive", title="Importing a secret")
    assert "secret" not in here("PUT", "vault/import/", VAULT, 400)["errors"][0]["message"]
