"""What a d100 saved test gives a roll, and what it leaves alone."""

import pytest

from campaigns.actions.saved_tests import saved_test_create
from tests.api.calls import Caller
from tests.support.rolling import roll, side

PLAIN = {"success": "Up.", "failure": "Down."}


@pytest.mark.parametrize(
    ("texts", "die", "opposing_die", "story"),
    [
        (PLAIN, 34, None, "Up."),
        (PLAIN, 99, None, "Down."),
        (PLAIN | {"strong_success": "Flying."}, 34, None, "Flying."),
        (PLAIN, 34, 90, "Up."),
        (PLAIN, 90, 34, "Down."),
        (PLAIN | {"win": "First."}, 34, 90, "First."),
        (PLAIN | {"tie": "Level."}, 34, 34, "Level."),
        ({"success": "Up."}, 90, 90, "Things stay as they were."),
    ],
)
def test_an_outcome_without_a_text_takes_the_plain_one(d100, texts, die, opposing_die, story):
    chart = {"texts": texts}
    saved = saved_test_create(actor=d100.gm, name="Wall", picks={"skill": "climb"}, chart=chart)
    opponents = [side("Rival", 65, dice=[opposing_die])] if opposing_die else []
    made = roll(d100.gm, side(d100.vex, dice=[die]), *opponents, saved_test=saved.id)
    assert Caller(d100.player)("GET", f"rolls/{made.id}/")["text"] == story


def test_a_saved_test_changes_no_habit(d100):
    picks = {"skill": "climb", "first": "agility", "second": "wits"}
    saved = saved_test_create(actor=d100.gm, name="Vault", picks=picks)
    roll(d100.player, side(d100.vex), saved_test=saved.id)
    assert roll(d100.player, side(d100.vex)).side_list[0].picks["first"] == "might"
