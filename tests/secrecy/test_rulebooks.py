"""What only a rulebook can give away: dice whose number rests on the GM's."""

import pytest

from rolls.access.rolls import see_all, with_record
from rolls.access.visibility import dice_shown
from tests.api.calls import Caller
from tests.rulebook_rolls.support import WORKSHOP, amend, asked, refusal, rolled, seen, who
from tests.support.cast import make_cast
from tests.support.rolling import drawing

# Each has two versions that differ in a hidden number, and in the number of Vex's dice.
TELLING = pytest.mark.parametrize(
    "versions",
    [
        [(1, {"test": "tinker"}), (3, {"test": "tinker"})],
        [(0, {"test": "dare", "options": {"danger": name}}) for name in ("Low", "High")],
    ],
)


@pytest.fixture
def shop(db):
    return make_cast("rulebook", rulebook=WORKSHOP)


def without_ids(seen):
    return {name: each for name, each in seen.items() if name not in ("id", "page", "created_at")}


@TELLING
def test_dice_that_would_tell_are_hidden_until_the_roll_is_revealed(shop, versions):
    views = []
    for modifier, fields in versions:
        with drawing(*[3] * 5):
            roll = rolled(shop.gm, who(shop.vex, modifier), audience="outcome", **fields)
        views.append(without_ids(seen(shop.player, roll)))
    assert views[0] == views[1]
    assert (views[0]["outcome"], views[0]["sides"][0]["dice"]) == ("scrap", [])
    assert [each["use"] for each in views[0]["luck_offers"]][-2:] == ["reroll", "change"]
    amend(shop.gm, roll, "set-audience", audience="everyone")
    assert len(seen(shop.player, roll)["sides"][0]["dice"]) >= 3


@TELLING
def test_a_request_neither_says_nor_checks_how_many_they_are(shop, versions):
    told = []
    for modifier, fields in versions:
        path = asked(shop.gm, who(shop.vex, modifier), audience="outcome", **fields)
        odds = Caller(shop.player).results("requests/")[0]["sides"][0]["odds"]
        told.append((odds, refusal(shop.player, path, {"dice": [1]})))
    assert told[0] == told[1]
    assert "Rollbook draws them" in told[0][1][1]


def test_a_players_own_pool_shows_beside_an_npcs_hidden_one(shop):
    with drawing(1, 2, 3, 4, 5):
        sides = who(shop.vex, skill="weld"), who(shop.guard, 1)
        roll = rolled(shop.gm, *sides, test="tinker", audience="outcome")
    own, npc = seen(shop.player, roll)["sides"]
    assert (own["working"], npc["dice"], npc["working"]) == ("Weld 2 · rolled 1, 2", [], "")


def test_python_and_sql_agree_on_whose_dice_show(shop):
    for audience in "everyone", "outcome", "private":
        for modifiers in (), (1,):
            for test in "build", "tinker", "dare":
                rolled(
                    shop.gm, who(shop.vex, *modifiers, skill="weld"), test=test, audience=audience
                )
    for viewer, count in (shop.gm, 18), (shop.player, 15), (shop.spectator, 9):
        views = see_all(with_record(shop.campaign.rolls.all()), viewer)
        shown = {view.id for view in views if view.sides[0].dice}
        found = shop.campaign.sides.filter(dice_shown(viewer)).values_list("roll", flat=True)
        assert (set(found), len(shown)) == (shown, count)


def test_offers_and_amounts_do_not_tell_how_near_a_miss_was(shop):
    near, far = (
        seen(shop.player, rolled(shop.gm, who(shop.vex, dice=[4, 4]), audience="outcome", **each))
        for each in ({"difficulty": 9}, {"difficulty": 29})
    )
    assert without_ids(near) == without_ids(far)
    assert [each["use"] for each in near["luck_offers"]] == ["add", "reroll", "change"]


def test_statistics_do_not_tell_that_a_hidden_reroll_was_voided(shop):
    def counted(member):
        return [Caller(member)("GET", path) for path in ("statistics/", "statistics/dice/")]

    first = rolled(shop.player, who(shop.vex, dice=[1, 1]))
    second = amend(shop.player, first, "spend-luck", use="reroll")
    amend(shop.gm, second, "set-audience", audience="gm")
    players, gms = counted(shop.player), counted(shop.gm)
    amend(shop.gm, second, "void")
    assert counted(shop.player) == players
    assert counted(shop.gm) != gms


def test_an_edge_leaves_a_players_own_dice_in_view(db):
    cast = make_cast("d20")
    vex = who(cast.vex, 3, dice=[4, 17], edge="Advantage")
    (own,) = seen(cast.player, rolled(cast.gm, vex, audience="outcome"))["sides"]
    assert own["working"] == "Edge: Advantage · rolled 4, 17"


def test_an_impossible_roll_does_not_name_a_hidden_number(shop):
    path = asked(shop.gm, who(shop.vex, 37), test="tinker", audience="outcome")
    _, message = refusal(shop.player, path, {"modifiers": [{"value": 70}]})
    assert not any(map(str.isdigit, message))


def test_odds_cannot_be_used_to_feel_for_an_npcs_rating(shop):
    shop.campaign.characters.update(introduced=True)
    forecasts = [
        Caller(shop.player)(
            "POST",
            "odds/",
            {"sides": [who(shop.vex, skill="weld"), who(shop.guard, more)], "test": "tinker"},
        )
        for more in (0, 99)
    ]
    assert forecasts[0] == forecasts[1]
