"""A correction changes what it names, and all that follows from it. The rest stays as rolled."""

import pytest

from campaigns.actions.characters import character_make_pc, character_update
from campaigns.actions.lists import counter_create, trait_remove, trait_update
from campaigns.actions.saved_tests import saved_test_create
from rolls.actions.effects import amount_apply, attitude_apply
from rolls.actions.luck import luck_spend
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller
from tests.support.html import form_data, soup, text
from tests.support.roll_page import Page
from tests.support.rolling import roll, rolls, side

PLUS_ONE = {"sides": [{"modifiers": [{"value": 1}]}]}


@pytest.fixture(params=["page", "api"])
def correct(request):
    """A GM's correction of the options and the first side's picks. It gives the roll's JSON."""

    def correct(cast, made, picks=(), **options):
        gm, picks = Caller(cast.gm), dict(picks)
        if request.param == "api":
            body = options | {"sides": [{"traits": picks} if picks else {}]}
            body["no_npc"] = options.get("against", True) is None
            gm("POST", f"rolls/{made.id}/correct/", body)
        else:
            fields = {f"sides.0.{key}": value for key, value in picks.items()}
            fields |= {key: value or "" for key, value in options.items()}
            assert text(Page(cast.gm, made).send("correct", fields), ".errorlist") == ""
        assert [problems for _, problems in checked_rolls() if problems] == []
        return gm("GET", f"rolls/{made.id}/")

    return correct


def working(answer):
    return answer["sides"][0]["working"]


def set_values(cast, character, **values):
    character_update(actor=cast.gm, character_id=character.id, values=values)


@pytest.mark.parametrize(
    ("rolled", "meant", "total", "outcome"),
    [("stealth", "drive", 13, "fade"), ("drive", "stealth", 14, "success")],
)
def test_spent_luck_follows_the_skill(two_d10, correct, rolled, meant, total, outcome):
    set_values(two_d10, two_d10.zoe, stealth={"gear": 0}, drive={"value": 2})
    made = roll(two_d10.gm, side(two_d10.zoe, skill=rolled, dice=[2, 2]))
    luck_spend(actor=two_d10.gm, roll_id=made.id, position=0, use="bonus")
    answer = correct(two_d10, made, {"skill": meant})
    assert (answer["sides"][0]["total"], answer["outcome"]) == (total, outcome)


def test_every_contest_of_the_same_dice_follows(two_d10, correct):
    zoe = side(two_d10.zoe, skill="stealth", dice=[2, 2])
    options = {"trick": "Slip"}
    first, second = rolls(two_d10.gm, zoe, side("A", 9), side("B", 9), options=options)
    luck_spend(actor=two_d10.gm, roll_id=first.id, position=0, use="bonus")
    correct(two_d10, first, {"skill": "drive"})
    other = Caller(two_d10.gm)("GET", f"rolls/{second.id}/")
    assert (other["trick"], other["sides"][0]["luck"]) == ("Drive (Slip)", {"bonus": 2})


def test_another_ability_leaves_the_skill_as_it_was_rolled(two_d10, correct):
    made = roll(two_d10.gm, side(two_d10.zoe, skill="stealth", dice=[2, 2]))
    luck_spend(actor=two_d10.gm, roll_id=made.id, position=0, use="bonus")
    set_values(two_d10, two_d10.zoe, stealth={"value": 3, "gear": 0, "aug": 2, "favored": False})
    answer = correct(two_d10, made, {"ability": "strength"})
    assert working(answer) == "2 + 2 + Strength 3 + Stealth 2 + Gear 1 + Luck 3 = 13"


def test_a_skill_and_an_attribute_of_one_name_keep_their_own_values(d100, correct):
    trait_update(actor=d100.gm, key="persuade", name="Charm")
    set_values(d100, d100.vex, charm={"value": 10}, persuade={"value": 40})
    made = roll(d100.gm, side(d100.vex, skill="persuade", dice=[50]))
    answer = correct(d100, made, {"second": "might"})
    assert working(answer).startswith("Charm 10 + Might 20 + Charm 40 = 70")


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_skill_keeps_its_value_whatever_became_of_it(d100, correct, is_removed):
    made = roll(d100.gm, side(d100.vex, dice=[50]))
    set_values(d100, d100.vex, climb={"value": 60}, might={"value": 5}, wits={"value": 7})
    trait_update(actor=d100.gm, key="climb", name="Scale")
    if is_removed:
        trait_remove(actor=d100.gm, key="climb")
    answer = correct(d100, made, {"second": "wits"})
    assert working(answer).startswith("Might 20 + Wits 7 + Climb 30 = 57")


def test_a_skill_test_becomes_a_check_of_the_same_attributes(d100, correct):
    made = roll(d100.gm, side(d100.vex, dice=[50]))
    set_values(d100, d100.vex, might={"value": 5})
    assert working(correct(d100, made, {"skill": ""})).startswith("(Might 20 + Grit 15) × 2 = 70")


def test_another_character_uses_the_saved_tests_attributes(d100):
    picks = {"skill": "climb", "first": "agility", "second": "wits"}
    saved = saved_test_create(actor=d100.gm, name="Vault", picks=picks)
    made = roll(d100.gm, side(d100.vex), saved_test=saved.id)
    body = {"sides": [{"character": str(d100.zoe.id)}]}
    answer = Caller(d100.gm)("POST", f"rolls/{made.id}/correct/", body)
    assert working(answer).startswith("Agility 25 + Wits 20 + Climb 0")


def test_a_character_can_be_swapped_for_their_double(two_d10):
    guard = two_d10.guard
    double = two_d10.campaign.characters.create(name=guard.name, is_npc=True)
    made = roll(two_d10.gm, side(two_d10.vex), against=guard.id)
    Caller(two_d10.gm)("POST", f"rolls/{made.id}/correct/", {"against": str(double.id)})
    assert two_d10.campaign.rolls.get().against == double


@pytest.fixture
def against_wits(two_d10):
    options = {"difficulty": "moderate", "trait": "wits"}
    vex = side(two_d10.vex, dice=[5, 5])
    return roll(two_d10.gm, vex, against=two_d10.guard.id, options=options)


@pytest.mark.parametrize(
    ("change", "against", "difficulty"),
    [
        ({"difficulty": "moderate"}, "Gate guard", "Moderate"),
        ({"difficulty": "easy", "label": "The gate"}, "Gate guard", "Easy"),
        ({"difficulty": "easy", "against": None}, "", "Easy"),
        ({"against": None}, "", "Hard"),
        ({"trait": ""}, "Gate guard", "Hard"),
        ({"shift": "-1"}, "Gate guard", "Moderate (Wits Hard, shift −1)"),
    ],
)
def test_the_dl_of_an_npcs_trait(two_d10, against_wits, correct, change, against, difficulty):
    set_values(two_d10, two_d10.guard, wits={"value": "extreme"})
    answer = correct(two_d10, against_wits, **change)
    assert (answer["against"], answer["difficulty_text"]) == (against, difficulty)


def test_a_null_npc_in_the_api_leaves_the_npc(two_d10, against_wits):
    body = {"label": "The gate", "against": None}
    answer = Caller(two_d10.gm)("POST", f"rolls/{against_wits.id}/correct/", body)
    assert answer["against"] == "Gate guard"


def test_the_form_shows_the_dl_that_counted_and_drops_no_choice(two_d10, against_wits):
    page = Page(two_d10.gm, against_wits)
    assert form_data(soup(page.response).select_one("#amend form"))["difficulty"] == ["hard"]
    response = page.send("correct", {"difficulty": "easy", "trait": "fort"})
    assert "Choose one of the two" in text(response, "#correct-difficulty_error")


def test_the_options_that_it_was_rolled_with_can_be_sent_again(two_d10, against_wits):
    body = {"difficulty": "moderate", "trait": "wits", "shift": "1"}
    answer = Caller(two_d10.gm)("POST", f"rolls/{against_wits.id}/correct/", body)
    assert answer["difficulty_text"] == "Severe (Wits Hard, shift +1)"


def test_an_npc_cannot_be_both_chosen_and_taken_away(two_d10, against_wits):
    body = {"against": str(two_d10.guard.id), "no_npc": True}
    field, _ = Caller(two_d10.gm).refused("POST", f"rolls/{against_wits.id}/correct/", body)
    assert field == "against"


def test_a_roll_keeps_an_npc_who_has_joined_the_party_since(two_d10, against_wits, correct):
    character_make_pc(actor=two_d10.gm, character_id=two_d10.guard.id)
    answer = correct(two_d10, against_wits, label="The gate")
    assert (answer["against"], answer["difficulty_text"]) == ("Gate guard", "Wits Hard")


@pytest.mark.parametrize("field", ["against", "sides.0.character"])
def test_the_form_tells_namesakes_apart(two_d10, against_wits, field):
    two_d10.campaign.characters.create(name="Gate guard", is_npc=True)
    options = soup(Page(two_d10.gm, against_wits).response).select(f'[name="{field}"] option')
    assert [each.text for each in options[-2:]] == ["Gate guard (1 of 2)", "Gate guard (2 of 2)"]


def test_a_player_cannot_probe_hidden_numbers(any_game):
    made = roll(any_game.gm, side(any_game.vex), audience="outcome")
    Caller(any_game.player)("POST", f"rolls/{made.id}/correct/", PLUS_ONE, 403)
    page = text(Page(any_game.player, made).response, "#amend")
    assert "numbers are hidden, so only a GM can correct it" in page
    assert "Correct my modifiers" not in page


def test_once_damage_is_applied_only_a_gm_corrects_and_the_trail_says_what_it_undid(d100):
    counter_create(actor=d100.gm, name="Health")
    chart = {"amount": {"label": "Damage", "base": 4, "per_hit": 1}}
    saved = saved_test_create(actor=d100.gm, name="Blow", picks={"skill": "climb"}, chart=chart)
    made = roll(d100.player, side(d100.vex, dice=[34]), saved_test=saved.id)
    opened_before = Page(d100.player, made)
    to = {"character_id": d100.guard.id, "counter": "health", "subtract": True}
    amount_apply(actor=d100.gm, roll_id=made.id, **to)

    response = opened_before.send("correct", {"sides.0.modifiers": "20"})
    assert (response.status_code, "A GM has applied" in text(response)) == (403, True)
    Caller(d100.player)("POST", f"rolls/{made.id}/correct/", PLUS_ONE, 403)

    response = Page(d100.gm, made).send("correct", {"sides.0.modifiers": "20"})
    assert "Applied Gate guard: Health −7 Undone" in text(response, ".steps")
    assert "Gate guard" not in text(Page(d100.player, made).response)


def test_nor_does_a_player_undo_it_through_another_contest_of_the_same_dice(two_d10):
    haggle, vex = two_d10.campaign.saved_tests.get(name="Haggle"), side(two_d10.vex, dice=[1, 1])
    opponents = side(two_d10.guard, dice=[9, 9]), side("Clerk")
    first, second = rolls(two_d10.gm, vex, *opponents, saved_test=haggle.id)
    attitude_apply(actor=two_d10.gm, roll_id=first.id)
    Caller(two_d10.player)("POST", f"rolls/{second.id}/correct/", PLUS_ONE, 403)
