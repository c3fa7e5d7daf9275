"""Posts of the whole notation, and of a rulebook's rolls."""

from bridges.actions.discord import webhook_set
from bridges.discord.cards import MOST_IN_A_CARD
from bridges.discord.posting import post_to_discord
from rolls.actions.free_dice import roll_free
from tests.discord.stand_in import address
from tests.support.cast import make_cast
from tests.support.revising import revise
from tests.support.rolling import drawing, roll, side


def posted(table, discord, notation, *dice):
    with drawing(*dice):
        roll_free(actor=table.player, dice=notation)
    post_to_discord()
    return discord.channel[-1]


def test_every_die_is_marked(table, discord):
    lines = posted(table, discord, "2d6!kh2[*hot*]+1d4ro1 vs 13", 6, 3, 4, 1, 2).splitlines()
    assert lines[1].startswith(r"\*hot\* d6: 6!, 4+, ~~3~~; d4: ~~1~~↻, 2 · ")
    assert lines[2] == "(+ added, ! exploded, ↻ rerolled)"
    assert lines[-2] == "**Failure** · Total 12"


def test_dice_that_would_pass_the_limit_are_cut_between_two(table, discord):
    text = posted(table, discord, "100d1000rr<=999", *[999] * 100, *[999, 999, 999, 1000] * 100)
    assert MOST_IN_A_CARD - 50 < len(text) <= MOST_IN_A_CARD
    assert " … (500 dice in all)" in text
    assert text.count("~~") % 2 == 0


def test_a_rulebooks_labels_stay_text(db, discord):
    cast = make_cast("d20")
    revise(cast, ('"Success"', '"@everyone [x](y)"'), ('"Difficulty"', '"__DC__"'))
    webhook_set(actor=cast.gm, address=address(), site_url="http://rolls.test")
    roll(cast.player, side("Vex", dice=[15]))
    post_to_discord()
    assert discord.channel[-1].splitlines()[-3:-1] == [
        r"Check · \_\_DC\_\_ 10",
        r"**\@everyone \[x\]\(y\)**",
    ]


def test_a_total_outlasts_the_shortening_of_its_working(table, discord):
    notation = "+".join(f"1d6[{letter * 38}]" for letter in "abcd")
    assert " · Total 10\n" in posted(table, discord, notation, 1, 2, 3, 4)
    assert " · Totals 10, 4\n" in posted(table, discord, f"2x {notation}", 1, 2, 3, 4, *[1] * 4)
