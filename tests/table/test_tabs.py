"""The Roll, Opposed and Party tabs in a rulebook's campaign."""

import pytest

from campaigns.actions.saved_tests import saved_test_create
from engine.rulebooks import games
from rolls.models import Request, Roll
from rolls.table import grid
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.table.support import BOOKS, Form, cast_in, edit_rules, give, tab

WITH_TESTS = [*(game for game in games.GAMES if games.book(game).tests), *BOOKS]


def latest():
    return Roll.objects.latest("created_at")


def terms(side=0):
    return [(term["label"], term["value"]) for term in latest().side_list[side].terms]


def odds(cast, form, name="roll", **changes):
    return form.client.get(cast.url("table_odds", name), form.data | changes)


@pytest.mark.parametrize("game", WITH_TESTS)
def test_every_test_of_a_game_shows_its_odds_and_rolls_as_the_form_comes(db, game):
    cast = cast_in(game)
    form = tab(cast, cast.player)
    for test in cast.campaign.rules.tests:
        form = form.send({"pick.test": test, "intent": "refresh"})
        chip = form.element.select_one("#tests input")["value"]
        assert "%" in text(odds(cast, form, test=chip), ".chance")
        assert form.send({"test": chip, "key": test}) is None
        assert latest().options["test"] == test
    party = tab(cast, cast.gm, "party")
    assert len(soup(odds(cast, party, "party")).select("tbody b")) == 2
    assert party.send({"intent": "roll"}) is None
    assert "Otherwise" in text(form.client.get(cast.url("rules")))


def test_a_skill_keeps_the_ability_that_it_was_last_rolled_with(d20):
    tab(d20, d20.player).send({"test": "stealth", "sides.0.pick.ability": "agility"})
    form = tab(d20, d20.player)
    assert form.element.select_one("#chip-stealth ~ b").text == "8"
    form.send({"test": "stealth"})
    assert sorted(terms()) == [("Agility", 3), ("Stealth", 5)]
    tab(d20, d20.player).send({"test": "stealth", "sides.0.pick.ability": "-"})
    assert terms() == [("Stealth", 5)]
    tab(d20, d20.player).send({"test": "fighting"})
    assert terms() == [("Fighting", 2)]


def test_a_roll_of_nothing_is_refused_unless_it_is_meant(d20):
    assert tab(d20, d20.player).send().errors == ["Choose what to test."]
    assert tab(d20, d20.player).send({"test": "-"}) is None
    assert tab(d20, d20.player).send({"sides.0.pick.ability": "agility"}) is None
    assert terms() == [("Agility", 3)]


def test_choices_may_have_the_keys_of_the_forms_own_fields(odd):
    chosen = {"pick.label": "12", "pick.audience": "−2", "sides.0.pick.dice": "1"}
    typed = {"test": "surveying", "label": "North", "sides.0.dice": "6 5 4"}
    humours = {"sides.0.pick.humour": "bile", "sides.0.pick.humour_2": "bile"}
    tab(odd, odd.player).send(chosen | typed | humours | {"sides.0.pick.name": "Famous"})
    roll = latest()
    assert (roll.label, roll.audience, roll.setup["audience"]) == ("North", "everyone", -2)
    assert roll.amount == 6 + 5 + 4 + 3 + 2 + 2 + 1 - 12


def test_two_choices_of_each_kind_are_at_a_glance_and_the_fold_opens_for_the_rest(odd):
    form = tab(odd, odd.player)
    folded = {field["name"] for field in form.element.select("details [name*='pick.']")}
    assert folded == {"pick.audience", "sides.0.pick.name"}
    assert not form.element.details.has_attr("open")
    assert form.send({"pick.audience": "3", "intent": "refresh"}).element.details.has_attr("open")


def test_a_number_out_of_range_is_an_error_by_its_field(d20):
    form = tab(d20, d20.player).send({"test": "stealth", "pick.difficulty": "41"})
    assert form.errors == ["Must be a whole number from 1 to 40."]
    assert form.element.select_one("[aria-invalid]")["value"] == "41"


def test_a_side_without_a_sheet_makes_its_choices_and_is_told_its_dice(d20):
    form = tab(d20, d20.gm)
    side = {"character": "", "name": "Wolf", "number": "4", "pick.edge": "Disadvantage"}
    typed = {f"sides.0.{name}": value for name, value in side.items()}
    assert text(odds(d20, form, **typed), ".dice-hint") == "Physical dice, in order: 2d20"
    assert "takes 2 d20s" in form.send(typed | {"sides.0.dice": "17"}).errors[0]
    form.send(typed | {"sides.0.dice": "17 5"})
    assert (latest().outcome, latest().side_list[0].numbers["total"]) == ("failure", 9)


def test_switching_keeps_what_was_chosen_and_follows_a_default(d20):
    form, switch = tab(d20, d20.player), {"pick.test": "attack", "intent": "refresh"}
    assert form.send(switch)["pick.difficulty"] == "12"
    typed = {"pick.difficulty": "17", "sides.0.pick.edge": "Advantage", "test": "fighting"}
    switched = form.send(switch | typed)
    assert {name: switched[name] for name in typed} == typed


def test_switching_drops_what_no_longer_applies(odd):
    typed = {"pick.label": "25", "sides.0.pick.pace": "Hasty", "test": "surveying"}
    form = tab(odd, odd.player).send(typed | {"pick.test": "endure", "intent": "refresh"})
    assert (form["pick.label"], form["sides.0.pick.pace"]) == ("6", "Hasty")
    assert [chip["value"] for chip in form.element.select("#tests input")] == [
        "bile",
        "phlegm",
        "-",
    ]
    assert "test" not in form.data


def test_without_script_another_test_is_shown_before_it_is_rolled(d20):
    form = tab(d20, d20.player).send({"pick.test": "attack", "test": "fighting", "label": "Cut"})
    assert form.errors[0].startswith("Attack has other choices, so nothing was rolled.")
    assert not Roll.objects.exists()
    assert form.send() is None
    assert (latest().label, latest().setup) == ("Cut", {"test": "attack", "difficulty": 12})


def test_it_rolls_at_once_where_every_value_was_seen(d20):
    typed = {"pick.test": "attack", "test": "fighting", "pick.difficulty": "15"}
    assert tab(d20, d20.player).send(typed) is None


def test_a_form_from_before_an_edit_rolls_if_its_choices_stand(d20):
    form = tab(d20, d20.player)
    edit_rules(d20, ("total >= difficulty", "total > difficulty"))
    assert form.send({"test": "stealth"}) is None
    assert latest().rules_version == 2


@pytest.mark.parametrize(
    "edit",
    [("Advantage = 1", "Boon = 1"), ('key = "check"', 'key = "try"'), ("[1, 40]", "[1, 14]")],
)
def test_a_form_from_before_an_edit_never_rolls_with_what_was_not_seen(d20, edit):
    form = tab(d20, d20.player)
    edit_rules(d20, edit)
    typed = {"test": "stealth", "sides.0.pick.edge": "Advantage", "pick.difficulty": "15"}
    again = form.send(typed | {"sides.0.modifiers": "+2"})
    assert again.errors[0].startswith("The rules have changed, so nothing was rolled.")
    assert (again["sides.0.modifiers"], Roll.objects.count()) == ("+2", 0)
    assert again.send() is None


def test_a_saved_test_brings_its_test_and_its_choices(d20):
    picks, options = {"skill": "fighting", "edge": "Advantage"}, {"test": "attack"}
    sword = saved_test_create(actor=d20.gm, name="Sword", picks=picks, options=options)
    form = tab(d20, d20.player, query=f"&test={sword.id}")
    assert form["pick.test"] == "attack"
    assert "test" not in form.send({"pick.test": "check", "intent": "refresh"}).data
    form.send()
    assert (latest().options["test"], len(latest().side_list[0].dice)) == ("attack", 2)


def test_only_tests_that_can_be_opposed_are_offered_for_a_contest(odd):
    offered = tab(odd, odd.gm, "opposed").element.select("#which-test option")
    assert [option["value"] for option in offered] == ["venture", "endure"]


def test_each_side_of_a_contest_has_its_own_choices(d20):
    first = {"pick.skill": "stealth", "pick.ability": "agility", "pick.edge": "Advantage"}
    typed = {f"sides.0.{name}": value for name, value in first.items()}
    typed |= {"sides.0.character": d20.vex.id, "sides.1.character": d20.guard.id}
    tab(d20, d20.gm, "opposed").send(typed)
    assert sorted(terms(1)) == [("Agility", 4), ("Stealth", 1)]
    assert [len(side.dice) for side in latest().side_list] == [2, 1]
    tab(d20, d20.gm, "opposed").send(typed | {"sides.1.pick.skill": "notice"})
    assert terms(1) == [("Notice", 2)]


def test_a_new_opponent_starts_with_the_defaults(d20):
    assert tab(d20, d20.gm, "opposed").send({"intent": "more"})["sides.2.pick.edge"] == "None"


def test_a_request_is_answered_with_the_choices_of_its_own_test(odd):
    form = tab(odd, odd.gm, "party").send({"pick.test": "endure", "intent": "refresh"})
    form.send({"test": "bile", "sides.0.pick.pace": "Hasty", "intent": "ask"})
    prompt = Form.at(odd.player, odd.url("table"), ".prompt")
    assert {name for name in prompt.data if "pick" in name} == {"pick.humour_2", "pick.pace"}
    prompt.send({"pick.humour_2": "phlegm", "dice": "7"})
    assert (terms(), latest().outcome) == ([("Bile", 2), ("Phlegm", -1), ("Hasty", -1)], "mapped")
    assert Request.objects.get().closed_at is None


def test_the_grid_steps_through_the_difficulty(d20):
    shown = odds(d20, tab(d20, d20.gm, "party"), "party", test="stealth")
    assert text(shown, "caption") == "Chance of success, by Difficulty"
    assert text(shown, "tbody:first-of-type td") == "80% 100% 80% 55% 30% 5% 0%"


def test_the_grids_work_is_bounded_and_spent_first_on_the_test_as_set(d20, monkeypatch):
    monkeypatch.setattr(type(d20.campaign.rules), "odds_cost", lambda *_: grid.MOST_WORK / 3)
    shown = odds(d20, tab(d20, d20.gm, "party"), "party", test="stealth")
    assert text(shown, "td") == "80% 100% 80% – – – – 55% – 55% – – – –"
    assert "A dash has no odds" in text(shown, "p")


def test_a_test_without_odds_says_so_and_rolls(db):
    cast = cast_in("lantern")
    edit_rules(cast, ("(max(1, rating + help))d8", "(30 + rating + help)d8!"))
    form = tab(cast, cast.player)
    assert "No odds for this one" in text(odds(cast, form, test="sneak"), ".forecast")
    assert form.send({"test": "sneak"}) is None


def test_a_sheet_rolls_the_tests_that_pick_a_skill(odd):
    form = Form.at(odd.player, odd.vex.get_absolute_url(), "#sheet-roll")
    assert form.element.select_one("[name='pick.test']")["type"] == "hidden"
    response = form.post({"test": "surveying", "pick.label": "20"}, headers=HTMX)
    assert "Distance 20" in text(response, ".card")


def test_a_sheet_shows_negative_numbers_and_the_games_own_points(odd):
    give(odd.vex, surveying=-2, bile=-3)
    sheet = client_of(odd.player).get(odd.vex.get_absolute_url())
    assert (text(sheet, "#skill-surveying"), text(sheet, ".stats dd")) == ("Surveying −2", "−3 0")
    for page in (odd.vex.get_absolute_url(), odd.url("table"), odd.url("campaign_settings")):
        shown = text(client_of(odd.gm).get(page))
        assert "Ink" in shown
        assert "Luck" not in shown


def test_a_game_of_plain_dice_offers_nothing_about_tests(db):
    cast = cast_in("dice")
    client = client_of(cast.gm)
    for query in ("", "?panel=roll"):
        assert text(client.get(cast.url("table") + query), "#panel .tabs a") == "Dice"
    assert "Saved tests" not in text(client.get(cast.url("table")), "nav")
    assert not soup(client.get(cast.vex.get_absolute_url())).select("#sheet-roll, button.skill")
    assert not soup(client.get(cast.url("rules"))).select("#odds, .to-odds")
    for page in ("saved_tests", "saved_test_create", "saved_tests_import"):
        assert client.get(cast.url(page)).status_code != 200
