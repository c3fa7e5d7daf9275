"""A chart that gives a condition."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.saved_tests import saved_test_create
from rolls.actions.corrections import roll_correct
from rolls.actions.overruling import roll_void
from rolls.specs import Correction, SideCorrection
from scenes.actions.charted_conditions import condition_apply
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.scenes.conditions.support import give, known_to
from tests.spreadsheets.support import confirm, download, preview
from tests.support.cast import account, client_of, make_cast
from tests.support.html import form_data, soup, text
from tests.support.rolling import SKILL, roll, side

HIGH, LOW = [9, 9], [1, 2]
STUNNED = {"name": "Stunned", "modifier": -2, "on": "success", "to": "target", "lasts": "scene"}


def grapple(cast, starter, other):
    test = cast.campaign.saved_tests.get(name="Grapple")
    return roll(cast.gm, starter, other, saved_test=test.id)


def held(character):
    return list(character.conditions.filter(ending="").values_list("name", "modifier"))


def stunning(cast, **changes):
    picks, chart = {"skill": SKILL[cast.campaign.system]}, {"condition": STUNNED | changes}
    return saved_test_create(actor=cast.gm, name="Stun", picks=picks, chart=chart)


def test_a_new_campaigns_grapple_gives_grappled_with_one_press(two_d10):
    cast, client = two_d10, client_of(two_d10.gm)
    made = grapple(cast, side(cast.vex, dice=HIGH), side(cast.guard, dice=LOW))
    assert "Apply: Gate guard is Grappled" in text(client.get(cast.url("table")), "#log")
    assert "Grappled" not in client_of(cast.player).get(cast.url("table")).text
    for _ in range(2):
        client.post(cast.url("roll_condition", made.id))
    assert held(cast.guard) == [("Grappled", 0)]
    assert "guard is Grappled" in text(client_of(cast.player).get(cast.url("table")), "#log")
    roll_void(actor=cast.gm, roll_id=made.id, reason="")
    assert not held(cast.guard)


def test_an_npc_who_starts_it_grapples_a_player_who_fails(two_d10):
    cast = two_d10
    resisted = grapple(cast, side(cast.guard, dice=LOW), side(cast.vex, dice=HIGH))
    with pytest.raises(ValidationError, match="no condition left"):
        condition_apply(actor=cast.gm, roll_id=resisted.id)
    caught = grapple(cast, side(cast.guard, dice=HIGH), side(cast.vex, dice=LOW))
    condition_apply(actor=cast.gm, roll_id=caught.id)
    assert (held(cast.vex), held(cast.guard)) == ([("Grappled", 0)], [])


@pytest.mark.parametrize(
    ("change", "stays"),
    [({"dice": [10, 10]}, True), ({"dice": [1, 1]}, False), ({"character": "guard"}, False)],
)
def test_it_stays_while_the_corrected_roll_gives_it_to_them(two_d10, change, stays):
    cast = two_d10
    made = grapple(cast, side(cast.vex, dice=[4, 4]), side(cast.zoe, dice=[3, 3]))
    condition_apply(actor=cast.gm, roll_id=made.id)
    sides = {0: SideCorrection(**change)}
    if "character" in change:
        sides = {1: SideCorrection(character=cast.guard.id)}
    roll_correct(actor=cast.gm, roll_id=made.id, correction=Correction(sides=sides))
    assert bool(held(cast.zoe)) == stays


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_undoing_gives_back_the_one_that_it_renewed(two_d10, order):
    cast = two_d10
    give(cast, cast.guard, "Grappled", -3)
    made = [grapple(cast, side(cast.vex, dice=HIGH), side(cast.guard, dice=LOW)) for _ in order]
    for each in made:
        condition_apply(actor=cast.gm, roll_id=each.id)
    for place, modifier in zip(order, (0, -3), strict=True):
        roll_void(actor=cast.gm, roll_id=made[place].id, reason="")
        assert held(cast.guard) == [("Grappled", modifier)]


@pytest.mark.parametrize(("game", "dice"), [("d100", [5]), ("d20", [20])])
def test_it_goes_to_the_target_or_else_the_gm_says_to_whom(db, game, dice):
    cast = make_cast(game)
    test, gm = stunning(cast, rounds=2), Caller(cast.gm)
    aimed = roll(cast.gm, side(cast.vex, dice=dice), saved_test=test.id, target=cast.guard.id)
    gm("POST", f"rolls/{aimed.id}/apply-condition/", {})
    assert cast.guard.conditions.get().rounds == 2

    loose = roll(cast.gm, side(cast.vex, dice=dice), saved_test=test.id)
    assert gm.refused("POST", f"rolls/{loose.id}/apply-condition/", {})[0] == "character"
    client, address = client_of(cast.gm), cast.url("roll_condition", loose.id)
    assert "Who gets it" in client.get(address).text
    client.post(address, {"character": cast.zoe.id})
    assert held(cast.zoe) == [("Stunned", -2)]

    copy = imported(account("host"), exported(cast.gm))
    roll_void(actor=copy, roll_id=copy.campaign.rolls.get(target=None).id, reason="")
    assert (known_to(copy), known_to(cast.gm)) == (["Stunned"], ["Stunned"] * 2)


def test_the_form_adds_one_and_takes_it_away(cast):
    test = saved_test_create(actor=cast.gm, name="Stun", picks={"skill": "persuade"})
    client, address = client_of(cast.gm), cast.url("saved_test_edit", test.id)

    def save(**typed):
        data = form_data(soup(client.get(address)).select_one("form:has([name=opposed])"))
        data |= {f"chart.condition.{name}": value for name, value in typed.items()}
        assert client.post(address, data).status_code == 302
        test.refresh_from_db()
        return test.chart.get("condition")

    assert save() is None
    assert save(name="Stunned", modifier="−2") == STUNNED
    listing = client.get(cast.url("saved_tests")).text
    assert "A success gives the target or opponent Stunned −2, for the scene" in listing
    assert save(name="", modifier="") is None


def test_the_api_takes_one_and_names_a_mistake(d100):
    gm, body = Caller(d100.gm), {"name": "Stun", "traits": {"skill": "fight"}}
    chart = {"condition": {"name": "Stunned", "modifier": -2}}
    assert gm("POST", "saved-tests/", body | {"chart": chart}, 201)["chart"]["condition"] == STUNNED
    chart["condition"]["to"] = "everyone"
    assert gm.refused("POST", "saved-tests/", body | {"chart": chart})[0] == "chart.condition.to"


def test_a_spreadsheet_carries_it(d100):
    test, other = stunning(d100, to="roller", on="failure", rounds=3), make_cast("d100")
    content = download(d100, d100.gm, "csv", "saved_tests_export")
    confirm(other.gm, preview(other, other.gm, content, "saved_tests_import"))
    assert other.campaign.saved_tests.get().chart == test.chart
