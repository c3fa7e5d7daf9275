"""Imported posts in the log, its searches and the API, and outside the record of rolls."""

from datetime import timedelta

import pytest
from django.utils import timezone

from rolls.actions.free_dice import roll_free
from rolls.pipeline.verifying import checked_rolls
from scenes.actions.posts import post_write
from scenes.posts.told import ToldRoll
from tests.api.calls import Caller
from tests.logs.support import AXE, batch_of, told
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.html import soup, text


@pytest.fixture
def batch(d100):
    return batch_of(d100.gm)


def listed(cast, who, page="log", **query):
    entries = soup(client_of(who).get(cast.url(page), query)).select("article[data-into]")
    return [each["id"][-36:] for each in entries]


def ids(*rows):
    return [str(row.id) for row in rows]


@pytest.mark.parametrize("page", ["table", "log"])
def test_the_filter_goes_by_what_a_post_has(d100, batch, page):
    talk, dice, both = (told(batch, "Kev", *each) for each in (["Hi"], ["", AXE], ["Hit", AXE]))
    ours = post_write(actor=d100.player, text="Ours")
    (roll,) = roll_free(actor=d100.player, dice="1d6")
    assert listed(d100, d100.player, page) == ids(roll, ours, both, dice, talk)
    assert listed(d100, d100.player, page, only="rolls") == ids(roll, both, dice)
    assert listed(d100, d100.player, page, only="story") == ids(ours, both, talk)


def test_older_entries_and_links_reach_them(d100, batch):
    posts = [told(batch, "Kev", "", AXE) for _ in range(45)]
    client = client_of(d100.player)
    assert listed(d100, d100.player, only="rolls", cursor=posts[2].id) == ids(posts[1], posts[0])
    shown = soup(client.get(posts[0].get_absolute_url(), follow=True))
    assert shown.find(id=f"post-{posts[0].id}")


def test_they_are_never_unread(d100, batch):
    def line():
        return soup(client_of(d100.player).get(d100.url("table"))).find(id="unread-line")

    told(batch, "Kev", "Since they joined", created_at=timezone.now() + timedelta(seconds=1))
    assert line() is None
    post_write(actor=d100.gm, text="Ours")
    assert line()


def test_search_reads_text_names_labels_and_formulas(d100, batch):
    hero = told(batch, "Kévin_99", "Into the mill", character=d100.vex)
    member = told(batch, "Zed", "", AXE, member=d100.other_player)
    stranger = told(batch, "Goblin", "Hiss")
    for post, queries in [
        (hero, ["MILL", "kevin", "vex", "vin_9 mill"]),
        (member, ["zed", "other", "axe hit", "d20kh1"]),
        (stranger, ["gobl"]),
    ]:
        for query in queries:
            assert listed(d100, d100.player, q=query) == ids(post), query
    assert listed(d100, d100.player, q="kevin hiss") == []


def test_the_campaigns_search_sums_one_up_as_plain_text(d100, batch):
    told(batch, "Kev", "", AXE, ToldRoll("1t[axes]", None))
    told(batch, "Kev", "An *axe* [[Mill]]")
    found = text(client_of(d100.player).get(d100.url("search"), {"q": "axe"}))
    assert "Axe: Hit 2d20kh1+5 = 17 · 1t[axes]" in found
    assert "An *axe* [[Mill]]" in found


def test_the_api_says_where_one_came_from(d100, batch):
    post = told(batch, "Kev", "*Hit*", AXE, ToldRoll("1t[a]", None), character=d100.vex)
    post_write(actor=d100.player, text="Ours")
    player = Caller(d100.player)
    ours, theirs = player.results("log/")
    assert ours["imported"] is None
    assert theirs == {"kind": "post", **player("GET", f"posts/{post.id}/")}
    assert theirs == {"kind": "post", **player.results("posts/")[1]}
    assert (theirs["author"], theirs["rolls"]) == (None, [])
    assert (theirs["speaker"], theirs["text"]) == ("Vex", "*Hit*")
    dice = [
        {"sides": 20, "face": 12, "is_dropped": False},
        {"sides": 20, "face": 3, "is_dropped": True},
    ]
    assert theirs["imported"] == {
        "batch": str(batch.id),
        "tool": "Roll20",
        "name": "Kev",
        "rolls": [
            {"label": "Axe: Hit", "formula": "2d20kh1+5", "total": 17, "dice": dice},
            {"label": "", "formula": "1t[a]", "total": None, "dice": []},
        ],
    }


def test_their_rolls_are_outside_history_statistics_exports_and_verify(d100, batch):
    told(batch, "Kev", "Hi")  # With any imported post, the statistics point to its log.
    roll_free(actor=d100.player, dice="1d20")
    client, caller = client_of(d100.gm), Caller(d100.gm)

    def record():
        pages = "history", "statistics", "fairness"
        return (
            [text(client.get(d100.url(page)), "main") for page in pages],
            [body(client.get(d100.url(each))) for each in ("history_csv", "history_jsonl")],
            caller.results("rolls/"),
            list(checked_rolls()),  # What `rollbook verify` goes through.
        )

    before = record()
    told(batch, "Kevin", "", AXE, character=d100.vex)
    assert record() == before
