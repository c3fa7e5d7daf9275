"""What is read as a link, and how it is shown."""

import pytest
from bs4 import BeautifulSoup

from bridges.discord import cards as discord
from campaigns.actions.campaigns import campaign_update
from campaigns.excerpts import excerpt_of
from campaigns.markdown import slots_of, with_slots_as_words
from campaigns.rendering import SHORT, html_for, preview_html
from rolls.access.visibility import onlooker
from scenes.access.posts import see_posts
from scenes.actions.posts import post_write
from scenes.posts import cards
from scenes.posts.portable import as_markdown
from tests.links.support import leads, links_in, urls, write
from tests.support.cast import client_of
from tests.support.html import soup


@pytest.fixture
def mill(d100):
    return write(d100.gm, "Old Mill", "# The *Cellar*\n\n# The cellar\n\n[[#the cellar]]")


def test_the_ways_to_write_one(d100, mill):
    url = mill.get_absolute_url()
    ways = {
        "[[Old Mill]]": ("Old Mill", url),
        "[[ öld   MILL ]]": ("öld MILL", url),
        "**[[Old Mill|the <mill> | here]]**": ("the <mill> | here", url),
        "[[Old Mill|]]": ("Old Mill", url),
        "[[Old Mill#The cellar]]": ("Old Mill › The cellar", f"{url}#at-the-cellar"),
        "| a |\n| - |\n| [[Old Mill\\|it]] |": ("it", url),
        "[[[Old Mill]]]": ("[Old Mill]", "+[Old Mill]"),
        "![[Old Mill]]": ("Old Mill", url),
        "[[zoe]]": ("zoe", d100.zoe.get_absolute_url()),
        "[[Room #3 & more]]": ("Room #3 & more", "+Room #3 & more"),
        '[["><script>]]': ('"><script>', '+"><script>'),
    }
    for text, link in ways.items():
        assert links_in(preview_html(d100.player, text)) == [link], text


@pytest.mark.parametrize(
    "text",
    [
        *("`[[a]]`", "```\n[[a]]\n```", "    [[a]]", r"\[[a]]", "[[]]", "[[ ]]", "[[|a]]"),
        *("[[a\nb]]", "[[1]](https://example.com)", "[see [[a]]](/x)", f"[[{'a' * 201}]]"),
    ],
)
def test_what_is_no_link(text):
    assert slots_of("link", text) == []
    assert with_slots_as_words(text) == text


def test_a_slot_cannot_be_forged(d100, mill):
    forged = '<data value="link/Old%20Mill//">x</data>'
    page = write(d100.player, "Forgery", f"{forged} [a](/b '{forged}<h2>c</h2>')\n\n# d")
    html = BeautifulSoup(html_for(d100.gm, page), "html.parser")
    assert [(link["href"], link["title"]) for link in html("a")] == [("/b", f"{forged}<h2>c</h2>")]


def test_a_heading_can_be_linked_to(d100, mill):
    page = soup(client_of(d100.player).get(mill.get_absolute_url()))
    assert [each.text for each in page.select("#at-the-cellar")] == ["The Cellar"]
    assert leads(d100.player, mill) == ["#at-the-cellar"]


def test_a_link_to_nothing_offers_the_page_and_then_leads_to_it(d100):
    notes = write(d100.gm, "Notes", "[[The Tower]]" + " and more" * SHORT)
    assert (leads(d100.player, notes), leads(d100.spectator, notes)) == (["+The Tower"], [None])
    tower = write(d100.player, "the tower")
    assert leads(d100.spectator, notes) == urls(tower)


def test_a_description_links(d100, mill):
    campaign_update(actor=d100.gm, description="Begin at [[old mill]].")
    home = client_of(d100.player).get(d100.url("campaign_home"))
    assert links_in(home.text) == [("old mill", mill.get_absolute_url())]


def test_a_post_links_and_its_dice_stay_dice(d100, mill):
    text = "[[2d6]] at [[Old Mill|the mill]] and [[@other]], then [[d20]]"
    post = post_write(actor=d100.player, text=text)
    assert [each.source for each in post.rolls.order_by("position")] == ["2d6", "d20"]
    assert post.mentioned == []
    table = client_of(d100.other_player).get(d100.url("table"))
    for html in (table.text, cards.preview_html(d100.player, text)):
        assert links_in(html) == [("the mill", mill.get_absolute_url()), ("@other", "+@other")]
        assert len(BeautifulSoup(html, "html.parser").select(".post-text .roll-chip")) == 2


def test_where_nothing_can_be_followed_a_link_is_its_words(d100, mill):
    post = post_write(actor=d100.player, text="To [[Old Mill|the mill]] `[[Old Mill|the mill]]`")
    assert "To the mill <code>" in cards.post_card(onlooker(d100.campaign), post)
    assert "> To the mill ` [[" in as_markdown(cards.read_of(post).card(post, d100.gm))
    [seen] = see_posts([post], d100.gm)
    assert "To the mill " in str(discord.post_card(seen, ""))
    assert excerpt_of(post.text) == "To the mill [[Old Mill|the mill]]"


def test_an_excerpt_never_starts_within_a_link():
    assert excerpt_of("[[a b c d e f g|h]] " * 7 + "end", "end") == "… h h h h h end"
