"""The log's posts in the channel."""

import pytest

from bridges.actions.discord import webhook_set
from bridges.discord.posting import post_to_discord
from scenes.actions.posts import post_edit, post_hide, post_withdraw, post_write
from tests.discord.stand_in import unescaped


@pytest.fixture
def story(table):
    webhook_set(actor=table.gm, site_url="http://rolls.test", posts_story=True)
    return table


def said(discord):
    post_to_discord()
    return [unescaped(text).rpartition("\n[Open")[0] for text in discord.channel]


def test_they_stay_out_until_a_gm_chooses(table, discord):
    post_write(actor=table.player, text="Hello")
    assert said(discord) == []


def test_each_voice_is_posted_ahead_of_its_rolls(story, discord):
    post_write(actor=story.gm, text="Rain.\n\nA *door*.", narrator=True)
    post_write(actor=story.player, text="Back soon")
    post_write(actor=story.player, text="/me kicks it [[1d6]]", character_id=story.vex.id)
    *posts, rolled = said(discord)
    assert posts == [
        "**Narrator**\nRain.\n\nA *door*.",
        "**player** (out of character)\nBack soon",
        "**Vex** kicks it [[1d6]]",
    ]
    assert "1d6 = " in rolled


def test_a_post_goes_once_as_it_then_reads(story, discord):
    post = post_write(actor=story.gm, text="Teh door", narrator=True)
    post_edit(actor=story.gm, post_id=post.id, text="The door")
    post_to_discord()
    post_edit(actor=story.gm, post_id=post.id, text="The gate")
    assert said(discord) == ["**Narrator**\nThe door"]


def test_nothing_goes_that_a_spectator_cannot_read(story, discord):
    post_write(actor=story.player, text="Psst [[1d6]]", to=[story.spectator.id])
    post_withdraw(actor=story.player, post_id=post_write(actor=story.player, text="Oops").id)
    post_hide(actor=story.gm, post_id=post_write(actor=story.player, text="Rude").id)
    assert (said(discord), discord.calls) == ([], [])


@pytest.mark.parametrize("piece", ["@everyone ", "🎲", "\\"])
def test_the_longest_post_fits_and_pings_nobody(story, discord, piece):
    post_write(actor=story.player, text=piece * (20_000 // len(piece)))
    (text,) = said(discord)
    assert text.endswith("…")
    assert discord.calls[0].message["allowed_mentions"] == {"parse": []}
