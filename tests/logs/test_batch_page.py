"""An imported log's own page and its API, and the counts behind them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from scipy.stats import chisquare

from accounts.actions.tasks import task_start
from bridges.logs.batches.views import CHARTS_ON_A_PAGE
from campaigns.actions.campaigns import campaign_set_archived
from scenes.actions.posts import post_hide
from scenes.models import Batch, BatchSpeaker, SpeakerCount
from scenes.posts.imported.counts import speakers_count
from scenes.posts.told import ToldDie, ToldRoll
from tests.api.calls import Caller
from tests.archive.support import exported
from tests.archive.support import imported as archive_imported
from tests.logs.files import EVENING, WEEK, evening, imported, said
from tests.logs.support import AXE, batch_of, told
from tests.support.cast import client_of
from tests.support.html import soup, text

EVEN, LOADED = [10, 12, 9, 11, 8, 10], [2, 3, 2, 3, 5, 45]


def thrown(counts):
    dice = [ToldDie(len(counts), face) for face, n in enumerate(counts, 1) for _ in range(n)]
    return ToldRoll(f"{len(dice)}d{len(counts)}", sum(die.face for die in dice), tuple(dice))


@pytest.fixture
def batch(d100):
    batch = batch_of(d100.gm)
    batch.unreadable_count, batch.unreadable = 2, ["Line 7: It is damaged."]
    batch.save()
    told(batch, "", "Fog lies on the river.")
    told(batch, "Wren", "", thrown(EVEN), AXE)
    told(batch, "Pell", "", thrown(LOADED))
    told(batch, "Wren", "Psst.", AXE, private=True)
    return batch


def page_of(who, batch, **query):
    response = client_of(who).get(batch.get_absolute_url(), query)
    assert response.status_code == 200
    return soup(response).main


def words_of(element):
    return " ".join(element.get_text().split())


def verdicts(page):
    return {
        words_of(each.h3): words_of(each.select_one(".headline")) for each in page.select(".answer")
    }


def counted(campaign):
    counts = SpeakerCount.objects.filter(speaker__batch__campaign=campaign)
    return {
        (each.speaker.name, each.is_open): (
            *(each.posts, each.rolls, each.first_at, each.last_at),
            {kind: fallen for kind, fallen in each.faces.items() if any(fallen)},
        )
        for each in counts
    }


def test_each_speakers_dice_are_judged(d100, batch):
    page = page_of(d100.player, batch)
    assert verdicts(page) == {
        "Everyone · d6": "These dice do not look fair.",
        "Pell · d6": "These dice do not look fair.",
        "Wren · d6": "These dice look fair.",
    }
    assert [words_of(tab) for tab in page.select(".tabs a")] == ["d6", "d20"]
    assert verdicts(page_of(d100.player, batch, die="20")) == {
        "Wren · d20": "Too few throws to tell."
    }
    assert verdicts(page_of(d100.player, batch, die="\0", page="x")) == verdicts(page)


def test_the_api_gives_the_same_test_and_counts_dropped_dice(d100, batch):
    answer = Caller(d100.player)("GET", f"logs/{batch.id}/")
    assert (answer["messages"], answer["rolls"], answer["for_gms"]) == (3, 3, None)
    d6, d20 = next(each["dice"] for each in answer["speakers"] if each["name"] == "Wren")
    assert (d6["counts"], d6["verdict"]) == (EVEN, "fair")
    assert d6["p_value"] == pytest.approx(chisquare(EVEN).pvalue)
    assert [face for face, count in enumerate(d20["counts"], 1) if count] == [3, 12]
    assert answer["first_post"] == str(d100.campaign.posts.get(text__startswith="Fog").id)


def test_which_dice_are_judged(d100):
    batch = batch_of(d100.gm)
    fate = ToldRoll("3dF", 1, (ToldDie(0, -1), ToldDie(0, 1), ToldDie(0, 1)))
    odd = ToldRoll("1dc + 1d1 + 1d77", 3, (ToldDie(0, 1), ToldDie(1, 1), ToldDie(77, 1)))
    told(batch, "Wren", "", odd, ToldRoll("1d6", 9, (ToldDie(6, 9),)))
    assert "no dice to judge" in words_of(page_of(d100.gm, batch))
    told(batch, "Wren", "", fate, thrown([1] * 100))
    dice = Caller(d100.gm)("GET", f"logs/{batch.id}/")["dice"]
    assert [(each["die"], each["counts"][:3]) for each in dice] == [
        ("d100", [1, 1, 1]),
        ("dF", [1, 0, 2]),
    ]
    assert page_of(d100.gm, batch).select(".every-face")
    assert list(verdicts(page_of(d100.gm, batch, die="F"))) == ["Wren · dF"]


def test_a_gm_sees_more(d100, batch):
    for words in "chat.html", "2 messages could not be read", "Line 7", "For GMs only", "Delete":
        assert words in words_of(page_of(d100.gm, batch))
        assert words not in words_of(page_of(d100.player, batch))
    (listed,) = Caller(d100.gm).results("logs/")
    assert (listed["messages"], listed["rolls"]) == (4, 4)
    assert listed["for_gms"] == {
        "file_name": "chat.html",
        "messages": 1,
        "unreadable_count": 2,
        "unreadable": ["Line 7: It is damaged."],
    }


def test_it_leads_to_its_start_and_its_sessions(d100):
    records = [*evening(count=30), *evening(EVENING + WEEK, count=30, roll=20)]
    batch = imported(d100, records, sessions=True).batch
    page, client = page_of(d100.player, batch), client_of(d100.player)
    start = client.get(page.select_one(".page-head .button")["href"], follow=True)
    assert "Line 0." in text(start)
    sessions = list(d100.campaign.sessions.filter(id__in=batch.sessions).order_by("number"))
    assert len(sessions) == 2
    assert [a["href"] for a in page.select("details li a")] == [
        d100.url("session_record", each.id) for each in sessions
    ]
    assert verdicts(page) == {"Wren · d20": "Too few throws to tell."}


def test_more_speakers_and_posts_cost_no_more_queries(d100, batch):
    def queries():
        client = client_of(d100.player)
        with CaptureQueriesContext(connection) as captured:
            client.get(batch.get_absolute_url())
        return len(captured)

    before = queries()
    for number in range(CHARTS_ON_A_PAGE):
        told(batch, f"Goblin {number}", "", thrown(EVEN))
    assert queries() == before
    assert len(verdicts(page_of(d100.player, batch))) == CHARTS_ON_A_PAGE
    assert len(verdicts(page_of(d100.player, batch, page=2))) == 3


def test_hiding_and_showing_keep_the_counts_true(d100, batch):
    told(batch, "Wren", "Later.", AXE)
    posts = list(d100.campaign.posts.order_by("created_at"))
    for hidden in True, False:
        for post in posts:
            post_hide(actor=d100.gm, post_id=post.id, hidden=hidden)
            followed = counted(d100.campaign)
            speakers_count(BatchSpeaker.objects.all())
            assert followed == counted(d100.campaign)


def test_an_archive_is_counted_again(d100, batch):
    copy = archive_imported(d100.gm.user, exported(d100.gm))
    assert counted(copy.campaign) == counted(d100.campaign) != {}


def test_deleting_asks_first(d100, batch):
    client, address = client_of(d100.gm), d100.url("imported_log_delete", batch.id)
    button = page_of(d100.gm, batch).select_one("button[name=ask]")
    assert "Its 4 messages will go" in text(client.post(address, {"ask": button["value"]}))
    assert client_of(d100.player).post(address).status_code == 403
    assert Batch.objects.exists()
    assert "Deleted the Roll20 log." in text(client.post(address, follow=True))
    assert (d100.campaign.posts.count(), SpeakerCount.objects.count()) == (0, 0)


def test_a_large_one_is_deleted_as_a_task(d100, batch, monkeypatch):
    monkeypatch.setattr("bridges.logs.batches.views.MANY_POSTS", 3)
    address = d100.url("imported_log_delete", batch.id)
    answer = client_of(d100.gm).post(address, {"once": "first"}, follow=True)
    assert d100.gm.user.tasks.get().title == "Deleting the Roll20 log"
    assert "Deleted the Roll20 log." in text(answer)
    assert not Batch.objects.exists()


def test_deleting_through_the_api(d100, batch):
    gm, player, other = Caller(d100.gm), Caller(d100.player), imported(d100, [said()]).batch
    player("DELETE", f"logs/{batch.id}/", status=403)
    player("POST", f"logs/{batch.id}/deletion/", status=403)
    gm("DELETE", f"logs/{batch.id}/", status=204)
    gm("DELETE", f"logs/{batch.id}/", status=404)
    task = gm("POST", f"logs/{other.id}/deletion/", status=202)
    assert gm("GET", f"/tasks/{task['id']}/")["state"] == "done"
    assert gm.results("logs/") == []


def test_a_limited_token_leaves_a_task_elsewhere_alone(d100, batch):
    task_start(user=d100.gm.user, kind="demo", title="A secret")
    limited = Caller(d100.gm, campaign_id=d100.campaign.id)
    refusal = limited.send("POST", f"logs/{batch.id}/deletion/")
    assert (refusal.status_code, "A secret" in refusal.text) == (400, False)


def test_a_task_whose_log_has_gone_says_so(d100, batch):
    gm = Caller(d100.gm)
    task = gm("POST", f"logs/{batch.id}/deletion/", status=202)
    gm("DELETE", f"logs/{batch.id}/", status=204)
    assert "no longer here" in gm("GET", f"/tasks/{task['id']}/")["message"]


def test_an_archived_campaign_keeps_its_logs(d100, batch):
    campaign_set_archived(actor=d100.gm, archived=True)
    assert not page_of(d100.gm, batch).select("button[name=ask]")
    Caller(d100.gm)("POST", f"logs/{batch.id}/deletion/", status=403)


def test_the_list_gives_one_day_once(d100):
    imported(d100, evening())
    imported(d100, [said(), said(at=EVENING + WEEK)])
    page = soup(client_of(d100.player).get(d100.url("imported_logs")))
    assert {link.text for link in page.select("main .list a")} == {
        "Foundry VTT log, 14 May 2021",
        "Foundry VTT log, 14 May 2021 to 21 May 2021",
    }
