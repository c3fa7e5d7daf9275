import pytest

from bridges.actions.discord import webhook_set
from bridges.discord.posting import post_to_discord
from scenes.actions.fights import entry_update
from scenes.actions.turns import turn_back
from tests.discord.stand_in import unescaped
from tests.scenes.fights.support import advance, entry, newcomer, seen, start
from tests.support.rolling import drawing


def posted(discord):
    post_to_discord()
    return [unescaped(text) for text in discord.channel]


def test_a_fights_initiative_is_one_line_without_the_hidden(table, discord):
    with drawing(5, 5, 9, 9, 1, 2, 7, 7):
        start(table, newcomer("Guard", count=3), newcomer("Sniper", hidden=True), roll=True)

    assert posted(discord) == [
        "**A fight begins**",
        "Initiative: Guard 2 (18), Guard 1 (10), Guard 3 (3)",
        "**Round 1**",
    ]


def test_revealing_an_entry_posts_its_arrival_and_no_roll(table, discord):
    start(table, "Guard", newcomer("Sniper", hidden=True), roll=True)
    before = posted(discord)

    entry_update(actor=table.gm, entry_id=entry(table, "Sniper").id, changes={"hidden": False})

    assert posted(discord) == [*before, "Sniper joins the fight."]


def test_a_round_that_is_taken_back_in_time_is_not_posted(table, discord):
    start(table, "Guard", "Thief")
    before = posted(discord)

    assert advance(table, times=2) == (2, "Guard")
    turn_back(actor=table.gm, ending=seen(table.gm).turn)

    assert posted(discord) == before


def test_lines_are_posted_only_with_the_rolls(table, discord):
    webhook_set(actor=table.gm, posts_rolls=False, site_url="http://rolls.test")
    start(table, "Guard")
    assert posted(discord) == []


@pytest.mark.parametrize("letter", ["*", "🎲"])
def test_the_order_of_the_largest_fight_fits(table, discord, letter):
    start(table, newcomer(letter * 90, count=100), roll=True)
    for _ in range(2):  # The job reads 50 events at a time.
        post_to_discord()

    _, order, _ = posted(discord)
    assert order.startswith(f"Initiative: {letter * 90}")
    assert order.endswith("…")
