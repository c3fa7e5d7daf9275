"""Applying a card to the sheets, and taking that back."""

from functools import partial

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.attitudes import attitude_set
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create
from campaigns.actions.saved_tests import saved_test_create
from campaigns.actions.sheets import COUNTER_SIZE
from rolls.actions.effects import attitude_apply
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll, roll_rule, roll_void
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.html import text
from tests.support.roll_page import Page
from tests.support.rolling import roll, rolls, side


@pytest.fixture
def table(d100):
    counter_create(actor=d100.gm, name="Health")
    counter_adjust(actor=d100.gm, character_id=d100.guard.id, key="health", amount=10)
    return d100


def health(table):
    table.guard.refresh_from_db()
    return table.guard.counters["health"]


def apply(table, made, subtract=True):
    body = {"character": str(table.guard.id), "counter": "health", "subtract": subtract}
    return Caller(table.gm)("POST", f"rolls/{made.id}/apply-amount/", body)


def blow(table, *sides, base=4):
    chart = {"amount": {"label": "Damage", "base": base, "per_hit": 1}}
    saved = saved_test_create(actor=table.gm, name="Blow", picks={"skill": "climb"}, chart=chart)
    return roll(table.gm, *sides, saved_test=saved.id)


@pytest.mark.parametrize("subtract", [True, False])
def test_an_amount_below_zero_changes_nothing(table, subtract):
    (free,) = roll_free(actor=table.gm, dice="1d1-5")
    for made in (free, blow(table, side(table.vex, dice=[61]), base=-2)):
        assert "Apply" not in text(Page(table.gm, made).response, ".card")
        assert apply(table, made, subtract)["effects"] == ["Gate guard: Health unchanged"]
        assert health(table) == 10
        roll_void(actor=table.gm, roll_id=made.id)
        assert health(table) == 10


def test_undoing_stops_at_a_counters_bound(table):
    (made,) = roll_free(actor=table.gm, dice="1d1+4")
    apply(table, made)
    counter_adjust(
        actor=table.gm, character_id=table.guard.id, key="health", amount=COUNTER_SIZE - 6
    )
    assert Caller(table.gm)("POST", f"rolls/{made.id}/void/", {})["voided"]
    assert health(table) == COUNTER_SIZE


def test_a_failure_that_is_ruled_a_success_has_an_amount_while_the_ruling_stands(table):
    made = blow(table, side(table.vex, dice=[90]))
    response = Page(table.gm, made).send("rule", {"outcome": "narrow_success"})
    assert "Damage 4 " in text(response, ".card")
    assert "Apply 4 to" in text(response, ".card")
    apply(table, made)
    roll_rule(actor=table.gm, roll_id=made.id, outcome="strong_success")
    assert health(table) == 6
    roll_rule(actor=table.gm, roll_id=made.id, outcome="")
    assert health(table) == 10
    assert [problems for _, problems in checked_rolls()] == [[]]


def test_a_loss_that_is_ruled_a_win_says_so(table):
    made = blow(table, side(table.vex, dice=[44]), side("Ogre", 90, dice=[5]))
    path, gm = f"rolls/{made.id}/rule/", Caller(table.gm)
    ruled = gm("POST", path, {"outcome": "win"})
    assert (ruled["verdict"], ruled["amount"]) == ("Ruled by the GM", 6)
    withdrawn = gm("POST", path, {"outcome": None})
    assert (withdrawn["verdict"], withdrawn["amount"]) == ("House rule: more Hits win", None)


def glitch(cast):
    haggle, vex = cast.campaign.saved_tests.get(name="Haggle"), side(cast.vex, dice=[1, 1])
    made = roll(cast.gm, vex, saved_test=haggle.id, against=cast.guard.id)
    return attitude_apply(actor=cast.gm, roll_id=made.id)


def after_voiding(cast, made):
    roll_void(actor=cast.gm, roll_id=made.id)
    return cast.guard.attitudes.get().value


def set_attitude(cast, value):
    attitude_set(actor=cast.gm, npc_id=cast.guard.id, character_id=cast.vex.id, value=value)


def test_undoing_an_attitude_replays_what_still_stands(two_d10):
    first, second = glitch(two_d10), glitch(two_d10)
    assert after_voiding(two_d10, first) == "hostile"
    card = Caller(two_d10.gm)("GET", f"rolls/{second.id}/")
    assert card["effects"] == ["Gate guard’s attitude to Vex dropped"]
    assert after_voiding(two_d10, second) == "neutral"


def test_the_replay_starts_from_what_the_gm_last_chose(two_d10):
    before = glitch(two_d10)
    set_attitude(two_d10, "friendly")
    first, second, third = (glitch(two_d10) for _ in range(3))
    assert [after_voiding(two_d10, each) for each in (before, second, first, third)] == [
        "hostile",
        "hostile",
        "neutral",
        "friendly",
    ]


def test_what_the_gm_chose_since_stands(two_d10):
    made = glitch(two_d10)
    set_attitude(two_d10, "hostile")
    assert after_voiding(two_d10, made) == "hostile"


def test_the_replay_goes_by_when_each_was_applied_even_after_an_import(two_d10):
    haggle, vex = two_d10.campaign.saved_tests.get(name="Haggle"), side(two_d10.vex, dice=[1, 1])
    made = [roll(two_d10.gm, vex, saved_test=haggle.id, against=two_d10.guard.id) for _ in "12"]
    for each in reversed(made):
        attitude_apply(actor=two_d10.gm, roll_id=each.id)
    gm = imported(two_d10.gm.user, exported(two_d10.gm))
    roll_void(actor=gm, roll_id=gm.campaign.rolls.latest("created_at").id)
    assert gm.campaign.characters.get(is_npc=True).attitudes.get().value == "hostile"


def test_once_something_is_applied_only_a_gm_spends_luck(two_d10):
    made, player = glitch(two_d10), Caller(two_d10.player)
    path, body = f"rolls/{made.id}/spend-luck/", {"side": 0, "use": "bonus"}
    assert "Luck" not in text(Page(two_d10.player, made).response, ".card")
    (error,) = player("POST", path, body, status=400)["errors"]
    assert "only a GM" in error["message"]
    assert Caller(two_d10.gm)("POST", path, body)["sides"][0]["luck"] == {"bonus": 2}


def test_nor_does_a_players_luck_reach_it_through_shared_dice(two_d10):
    chart = {"attitude": {"glitch": -1}}
    stare = saved_test_create(actor=two_d10.gm, name="Stare", picks={"skill": "brawl"}, chart=chart)
    sides = side(two_d10.vex, dice=[1, 1]), side(two_d10.guard, dice=[2, 3]), side("Dog", 20)
    applied, other = rolls(two_d10.gm, *sides, saved_test=stare.id)
    attitude_apply(actor=two_d10.gm, roll_id=applied.id)
    spend = partial(luck_spend, actor=two_d10.player, roll_id=other.id, position=0)
    with pytest.raises(ValidationError, match="Only a GM"):
        spend(use="bonus")
    assert spend(use="save").outcome == "fade"
    assert two_d10.guard.attitudes.get().value == "hostile"


def test_a_reroll_that_undoes_many_amounts_tells_of_the_party_once(table):
    chart = {"amount": {"label": "Damage", "base": 4, "per_hit": 1}}
    saved = saved_test_create(actor=table.gm, name="Sweep", picks={"skill": "climb"}, chart=chart)
    rats = [side(f"Rat {number}", 10, dice=[99]) for number in range(3)]
    made = rolls(table.gm, side(table.vex, dice=[12]), *rats, saved_test=saved.id)
    for each in made:
        apply(table, each)
    table.campaign.events.all().delete()
    roll_reroll(actor=table.gm, roll_id=made[0].id)
    assert health(table) == 10
    assert table.campaign.events.filter(kind="party").count() == 1
