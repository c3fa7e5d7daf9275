from unittest import mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.events import latest_cursor
from campaigns.models import Rendering
from scenes.actions.posts import post_edit, post_hide, post_withdraw
from scenes.posts import markup
from tests.posts.cards import card_of, chips, post_with, streamed, words
from tests.support.cast import client_of

LONG = "The *rain* goes on. " * 100


def test_each_voice_has_its_look(d100):
    posts = {
        "as-self": post_with(d100.player, "Back in five"),
        "as-character": post_with(d100.player, "Halt!", character_id=d100.vex.id),
        "as-narrator": post_with(d100.gm, "Night falls.", narrator=True),
        "emote": post_with(d100.player, "/me draws *steel*", character_id=d100.vex.id),
        "whisper": post_with(d100.player, "/w other Psst"),
    }
    cards = {look: card_of(d100, d100.gm, post) for look, post in posts.items()}
    assert all(look in card["class"] for look, card in cards.items())
    assert "out of character" in words(cards["as-self"])
    assert words(cards["emote"].select_one(".post-text")) == "Vex draws steel"
    assert "Whisper to other and the GMs" in words(cards["whisper"])


def test_mentions_are_marked_outside_code_and_links(d100):
    text = "@Vex & @nobody, `@Vex` [@Vex](https://example.com '@Vex') a@Vex @Vexed <b>"
    card = card_of(d100, d100.player, post_with(d100.gm, text))
    assert [words(each) for each in card.select(".mention")] == ["@Vex"]
    assert words(card.select_one(".post-text")) == "@Vex & @nobody, @Vex @Vex a@Vex @Vexed <b>"
    assert "for-you" in card["class"]


def test_text_stays_text_and_forges_no_chip(d100):
    roll = post_with(d100.player, "[[1d20 # <img src=x>]]", 1).rolls.get().roll
    text = (
        '<a class="roll-chip">20</a> <script>alert(1)</script> <samp>1d20</samp> '
        f"![x](https://example.com/x.png) [20](javascript:alert(1)) {roll.get_absolute_url()}"
    )
    forged = card_of(d100, d100.gm, post_with(d100.player, text)).select_one(".post-text")
    assert not forged.select("script, img, samp, [class], [hx-get], [href^=javascript]")
    real = card_of(d100, d100.gm, d100.campaign.posts.earliest("created_at"))
    assert chips(real) == ["1d20 # <img src=x> 1"]


@pytest.mark.parametrize(("who", "action"), [("player", post_withdraw), ("gm", post_hide)])
def test_what_is_taken_back_leaves_an_open_table(d100, who, action):
    post = post_with(d100.player, "A wyvern [[1d6]]", 4)
    cursor = latest_cursor(d100.spectator)
    action(actor=getattr(d100, who), post_id=post.id)

    gm, author, other = (
        streamed(d100, each, cursor).find(id=f"post-{post.id}")
        for each in (d100.gm, d100.player, d100.other_player)
    )
    assert "wyvern" in words(gm)
    assert "Only GMs can read it now." in words(author)
    assert "wyvern" not in str(author)
    assert other.has_attr("data-gone")


def test_the_shared_display_has_open_posts_and_nothing_to_press(d100):
    told = post_with(d100.gm, "Thunder [[1d6]]", 4, narrator=True)
    whispered = post_with(d100.gm, "Psst", to=[d100.player.id])
    card = card_of(d100, d100.gm, told, "table_display")
    assert chips(card) == ["1d6 4"]
    assert not card.select("a, button, summary")
    assert card_of(d100, d100.gm, whispered, "table_display") is None


def test_queries_do_not_grow_with_the_posts(d100):
    client = client_of(d100.gm)

    def queries_after(rounds):
        cursor = latest_cursor(d100.gm)
        for _ in range(rounds):
            post_with(d100.player, f"@gm [[1d6]] {LONG}", 1, character_id=d100.vex.id)
            post_with(d100.other_player, "/w Vex [[1d6]]", 2, character_id=d100.zoe.id)
        client.get(d100.url("table"))
        with CaptureQueriesContext(connection) as queries:
            client.get(d100.url("table"))
            client.get(d100.url("table_stream"), {"after": cursor})
        return len(queries)

    queries_after(1)
    assert queries_after(1) == queries_after(4)


def test_no_reader_renders_a_long_post(d100):
    cursor = latest_cursor(d100.gm)
    written, edited = post_with(d100.player, LONG), post_with(d100.player, "Soon")
    post_edit(actor=d100.player, post_id=edited.id, text=f"{LONG} Still.")
    with mock.patch.object(markup, "render", side_effect=AssertionError):
        assert card_of(d100, d100.gm, written).em
        assert "Still." in words(streamed(d100, d100.gm, cursor))


def test_stale_html_is_rendered_again_by_its_first_reader(d100):
    post = post_with(d100.player, LONG)
    Rendering.objects.update(digest="of an older release", html="Stale")
    assert card_of(d100, d100.gm, post).em
    assert "<em>rain</em>" in Rendering.objects.get().html
