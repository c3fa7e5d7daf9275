"""`/odds`."""

import pytest

from rolls.actions.formulas import formula_save
from rolls.models import Roll
from tests.discord.interactions import in_discord
from tests.support.cast import make_cast


@pytest.mark.parametrize(
    ("game", "options", "said"),
    [
        ("d100", {"of": "2d6"}, "2 to 12, average **7**"),
        ("d100", {"of": "1d20+5 vs 16"}, "**50%** for 16 or more"),
        ("d100", {"of": "2x 1d4+@Might"}, "Might is 20\n21 to 24, average **22.5** each"),
        ("d100", {"of": "100d1000"}, "no exact odds"),
        ("d100", {"of": "climb", "modifier": -15}, "**50%** to succeed"),
        ("2d10", {"of": "brawl", "difficulty": "hard"}, "DL Hard"),
        ("d20", {"of": "athletics", "difficulty": "11", "choices": "advantage"}, "Success 75%"),
        ("dice", {"of": "4dF"}, "−4 to 4"),
        ("d100", {"of": "101d6"}, "100 dice"),
        ("d100", {"of": "clmb"}, "Did you mean Climb?"),
        ("d100", {"of": "1d20", "difficulty": "15"}, "The difficulty option is for a test."),
    ],
)
def test_it_tells_the_asker_alone_and_rolls_nothing(db, game, options, said):
    reply = in_discord(make_cast(game).player).run("odds", **options)

    assert reply.private
    assert said in reply.text
    assert not Roll.objects.exists()


def test_tests_and_formulas_are_suggested_together(d100):
    formula_save(actor=d100.player, name="Club", dice="1d6+1", character_id=d100.vex.id)
    player = in_discord(d100.player)

    suggested = player.suggestions("odds", "of", of="cl")

    assert list(suggested) == ["Climb · 65", "Club · 1d6+1"]
    climb, club = (player.run("odds", of=value).text for value in suggested.values())
    assert "**65%**" in climb
    assert "2 to 7" in club


def test_a_spectator_gets_the_odds_of_dice(d100):
    assert "1 to 6" in in_discord(d100.spectator).run("odds", of="1d6").text
