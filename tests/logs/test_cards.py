"""An imported post's card."""

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.events import latest_cursor
from campaigns.actions.notes import page_create
from campaigns.actions.portraits import portrait_set
from campaigns.models import Notice
from scenes.actions.posts import post_edit, post_restore, post_withdraw, post_write
from scenes.models import Batch, BatchSpeaker, Post
from scenes.posts.imported.cards import preview_card
from scenes.posts.told import TOLD_DICE, TOLD_ROLLS, ToldDie, ToldRoll
from tests.logs.support import AXE, LONG_AGO, batch_of, told
from tests.posts.cards import card_of, streamed, words
from tests.support.cast import client_of, picture
from tests.support.html import soup


@pytest.fixture
def batch(d100):
    return batch_of(d100.gm)


def rolled(d100, batch, *rolls):
    return card_of(d100, d100.player, told(batch, "Kev", "", *rolls)).select_one(".card")


def test_a_card_has_its_speaker_date_source_and_rolls(d100, batch):
    portrait_set(actor=d100.gm, character_id=d100.vex.id, picture=picture())
    card = card_of(d100, d100.player, told(batch, "Kev", "Take that", AXE, character=d100.vex))
    assert words(card.header) == "Vex 14 May 2021, 19:00 Imported from Roll20"
    assert card.select_one("a.told-in")["href"] == batch.get_absolute_url()
    assert client_of(d100.player).get(card.img["src"]).status_code == 200
    assert words(card.select_one(".card")) == "Axe: Hit 12 3 dropped, 2d20kh1+5 Total 17"
    assert [(die.name, die.text) for die in card.select(".die.d20")] == [("b", "12"), ("s", "3")]


def test_a_speaker_goes_by_the_name_that_they_were_matched_to(d100, batch):
    posts = told(batch, "Kev", "Hi", member=d100.player), told(batch, "Goblin", "Hiss")
    assert [card_of(d100, d100.gm, post).h3.text for post in posts] == ["player", "Goblin"]


def test_emotes_narration_and_secrets_look_as_ours_do(d100, batch):
    emote = card_of(d100, d100.gm, told(batch, "Goblin", "grins", is_emote=True))
    assert "emote" in emote["class"]
    assert words(emote.select_one(".post-text")) == "Goblin grins"
    assert "as-narrator" in card_of(d100, d100.gm, told(batch, "", "Rain"))["class"]
    secret = card_of(d100, d100.gm, told(batch, "Goblin", "Psst", private=True))
    assert words(secret.select_one(".badge")) == "GMs only"


def test_its_text_stays_text(d100, batch):
    page_create(actor=d100.gm, title="Mill", body="Still")
    lines = [
        "# **Bold** [[Mill]] [[1d6]] @player",
        '<img src="https://example.org/a.png"> ![](https://example.org/b.png)',
        "https://example.org",
    ]
    hostile = ToldRoll("<i>1d6</i>", 1, label="<script>")
    card = card_of(d100, d100.player, told(batch, "<u>Kev</u>", "\n".join(lines), hostile))
    text = card.select_one(".post-text p")
    assert [each.name for each in text.find_all()] == ["br", "br"]
    assert list(text.stripped_strings) == lines
    assert not card.select("u, i, script")


@pytest.mark.parametrize(
    ("roll", "shown"),
    [
        (ToldRoll("10/3", 10 / 3), "10/3 Total 3.3333"),
        (ToldRoll("1-3", -2.0), "1-3 Total −2"),
        (ToldRoll("(0)", 0, label="Bonus"), "Bonus Total 0"),
        (ToldRoll("1t[loot]", None, (ToldDie(0, 1),)), "1 1t[loot]"),
        (ToldRoll("2dF", 0, (ToldDie(0, 1), ToldDie(0, -1))), "+ − 2dF Total 0"),
    ],
)
def test_odd_rolls(d100, batch, roll, shown):
    assert words(rolled(d100, batch, roll)) == shown


def test_many_rolls_and_many_dice_are_folded_away(d100, batch):
    heap = ToldRoll("1000d6", 3000, (ToldDie(6, 3),) * TOLD_DICE)
    card = rolled(d100, batch, *[heap] * TOLD_ROLLS)
    assert len(card.select(":scope > .side")) == 4
    assert words(card.select_one(".more-rolls > summary")) == "96 more rolls"
    assert len(card.select(".all-dice .die")) == len(card.select(".die")) == TOLD_DICE
    assert card.select(".all-dice p")[-1].text == ", ".join("3" * TOLD_DICE)


def test_a_sheets_plain_numbers_make_way_for_its_dice(d100, batch):
    numbers = [ToldRoll(str(n), n, label="Reach") for n in range(5)]
    card = rolled(d100, batch, *numbers, AXE)
    assert [each.text for each in card.select(":scope > .side .heading")] == ["Axe: Hit"]
    assert len(card.select(".more-rolls .side")) == 5
    assert not rolled(d100, batch, *numbers).select(".more-rolls")


def test_the_shared_display_has_no_link_or_menu(d100, batch):
    card = card_of(d100, d100.gm, told(batch, "Goblin", "Hiss"), "table_display")
    assert "Imported from Roll20" in words(card)
    assert not card.select("a, button")


def test_a_gm_hides_and_shows_one_and_nobody_is_notified(d100, batch):
    post, secret = told(batch, "Kev", "Rude"), told(batch, "Kev", "Psst", private=True)
    menu = card_of(d100, d100.gm, post).select_one(".menu-items")
    assert words(menu) == "Hide from the players"
    gm = client_of(d100.gm)
    for each in post, secret:
        gm.post(d100.url("post_hide", each.id))
    assert card_of(d100, d100.player, post) is None
    assert "Hidden by a GM" in words(card_of(d100, d100.gm, post))
    after = latest_cursor(d100.player)
    for each in post, secret:
        gm.post(d100.url("post_show", each.id))
    assert "Rude" in words(streamed(d100, d100.player, after))
    assert not Notice.objects.exists()


@pytest.mark.parametrize("name", ["gm", "player"])
def test_nobody_edits_or_withdraws_one(d100, batch, name):
    who = getattr(d100, name)
    post = told(batch, "Kev", "Mine", member=who)
    for action in post_edit, post_withdraw, post_restore:
        with pytest.raises(PermissionDenied, match="imported"):
            action(actor=who, post_id=post.id)
    assert client_of(who).get(d100.url("post_edit", post.id)).status_code == 403


def test_more_of_them_take_no_more_queries(d100, batch):
    client = client_of(d100.player)

    def queries():
        with CaptureQueriesContext(connection) as made:
            count = len(soup(client.get(d100.url("log"))).select(".post"))
        return count, len(made)

    post_write(actor=d100.player, text="Ours", character_id=d100.vex.id)
    _, without = queries()
    told(batch, "Kev", "[[1d6]]", AXE, character=d100.vex)
    assert queries() == (2, without + 1)
    for number in range(5):
        told(batch_of(d100.gm), f"Friend {number}", "Long " * 300, AXE, member=d100.gm)
    assert queries() == (7, without + 1)


def test_a_preview_needs_nothing_saved(d100, django_assert_num_queries):
    post = Post(
        campaign=d100.campaign,
        created_at=LONG_AGO,
        text="Hello",
        is_whisper=True,
        told_by=BatchSpeaker(batch=Batch(tool="Foundry VTT"), member=d100.player),
        told_rolls=[AXE.as_json()],
    )
    with django_assert_num_queries(0):
        html = preview_card(d100.gm, post)
    assert all(each in html for each in ("player", "Foundry VTT", "GMs only", "Total 17"))
    assert not any(each in html for each in (" id=", "<a ", "<button"))


@pytest.mark.parametrize(("text", "shown"), [("nods", "Kev nods"), ("'s hat", "Kev's hat")])
def test_an_emote_runs_on_from_the_name(d100, batch, text, shown):
    card = card_of(d100, d100.player, told(batch, "Kev", text, is_emote=True))
    assert words(card.select_one(".post-text")) == shown
