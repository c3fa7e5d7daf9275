"""The Dice tab, as the server draws it and as it works without script."""

from unittest import mock

import pytest

from accounts.queues import BusyError
from rolls.actions.formulas import formula_save
from rolls.actions.free_dice import roll_free
from rolls.models import Formula, Roll
from tests.support.cast import client_of
from tests.support.html import HTMX, form_data, soup, text


class Tab:
    """Vex's player's, in a browser without script."""

    def __init__(self, cast):
        self.client = client_of(cast.player)
        self.page = self.client.get(cast.url("table"), {"panel": "dice"})

    def press(self, words, **typed):
        """No words is the Enter key, which presses the first button."""
        form = soup(self.page).select_one("#panel-form")
        button = next(b for b in form.select("button") if " ".join(b.text.split()) == words)
        data = form_data(form) | typed
        data |= {button["name"]: button["value"]} if button.get("name") else {}
        self.page = self.client.post(button.get("formaction", form["action"]), data, follow=True)
        return self.page

    def value(self, name):
        return form_data(soup(self.page).select_one("#panel-form"))[name][0]


def reading(cast, dice, character=None, **more):
    query = {"dice": dice, "character": (character or cast.vex).id, **more}
    return client_of(cast.player).get(cast.url("dice_reading"), query, headers=HTMX)


def test_the_reading_has_words_a_chart_and_figures(d100):
    answer = reading(d100, "2d6+@might vs 28")
    assert "Might is 20." in text(answer, "p")
    assert text(answer, ".figures") == "22 to 32, average 27 42% for 28 or more"
    bars = soup(answer).select("svg[role=img] rect")
    assert [bar["class"] for bar in bars] == [["misses"]] * 6 + [["tone-good"]] * 5
    assert bars[5].title.text == "27: 16.67%"


def test_a_mistake_is_said_and_what_may_be_meant_is_offered(d100):
    answer = reading(d100, "2d6r1")
    assert [each["value"] for each in soup(answer)("button")] == ["use 2d6ro1", "use 2d6rr1"]
    assert "called “Mite”" in text(reading(d100, "d6+@Mite"), "p")


def test_the_reading_is_no_way_to_another_sheet(d100):
    assert text(reading(d100, "d1+@Sneak", d100.zoe), "p") == "You do not play Zoë."
    assert "no such character" in text(reading(d100, "d1+@Senses", d100.guard), "p")


def test_slow_odds_take_a_request_of_their_own_and_make_way(d100):
    with mock.patch("rolls.table.dice.odds.slow_work") as slow_work:
        assert soup(reading(d100, "3d6", intent="odds")).svg
        first = reading(d100, "40d99")
        assert "Roll 40 d99s" in text(first, "p")
        assert not soup(first).svg
        assert not slow_work.called
        later = soup(first).select_one("[hx-get]")["hx-get"]
        assert soup(client_of(d100.player).get(f"{later}&dice=40d99")).svg
        assert slow_work.call_count == 1

        slow_work.side_effect = BusyError
        assert "You can still roll" in text(reading(d100, "40d98", intent="odds"), "p")


def test_dice_past_the_budget_have_no_odds_and_roll_without_asking_for_any(d100):
    dice = "100d1000kh50 vs 9"
    assert "no exact odds" in text(reading(d100, dice, intent="odds"), "p")
    with mock.patch("engine.chances.distribution") as distribution:
        data = {"dice": dice}
        client_of(d100.player).post(d100.url("table_submit", "dice"), data, headers=HTMX)
    assert (Roll.objects.get().success, distribution.called) == (True, False)


def test_a_formula_is_saved_rolled_and_removed(d100):
    tab = Tab(d100)
    tab.press("Save or remove", dice="1d1+@Might")
    assert "Enter a name" in text(tab.press(""), ".errorlist")
    assert text(tab.press("", formula_name="Heave"), ".done") == "Saved as Heave."
    assert not Roll.objects.exists()

    tab.press("Heave", dice="", audience="private")
    assert (tab.value("dice"), tab.value("audience")) == ("1d1+@Might # Heave", "private")
    assert text(tab.page, "#reading .figures") == "Always 21"
    tab.press("")
    made = Roll.objects.get()
    assert (made.label, made.amount, made.audience) == ("Heave", 21, "private")
    assert text(tab.page, "#formulas") == "Heave"

    tab.press("Save or remove", dice="2d")
    assert text(tab.press("Remove Heave"), ".done") == "Removed Heave, which was 1d1+@Might."
    assert (Formula.objects.exists(), tab.value("dice")) == (False, "2d")
    assert text(tab.press("Back"), "#formulas") == "1d1+@Might # Heave"


def test_a_formula_keeps_its_own_label_and_its_room(d100):
    long = "+".join(["1d6"] * 50)
    for name, dice in ("A", "d20 # Stealth"), ("B", long):
        formula_save(actor=d100.player, name=name, dice=dice, character_id=d100.vex.id)
    values = [each["value"] for each in soup(Tab(d100).page).select("#formulas button")]
    assert values == ["use d20 # Stealth", f"use {long}"]


def test_the_formulas_follow_who_rolls(d100):
    formula_save(actor=d100.gm, name="Claws", dice="2d4", character_id=d100.guard.id)
    roll_free(actor=d100.gm, dice="d12", character_id=d100.guard.id, audience="outcome")

    def offered(member, character, **more):
        answer = client_of(member).get(d100.url("dice_formulas"), {"character": character, **more})
        return text(answer, "button")

    assert offered(d100.gm, d100.guard.id) == "Claws d12"
    assert offered(d100.gm, d100.guard.id, formula_name="") == "Remove Claws"
    assert offered(d100.gm, "") == offered(d100.player, d100.guard.id) == ""


@pytest.mark.parametrize(
    ("dice", "typed", "stored"),
    [
        ("d100+d10+d6", "00, 0, 3", [100, 10, 3]),
        ("2d10!", "0 4 2", [10, 4, 2]),
        ("4dF+d10", "+ - 0 + 0", [1, -1, 0, 1, 10]),
    ],
)
def test_physical_dice_are_typed_as_they_show(d100, dice, typed, stored):
    Tab(d100).press("Roll", dice=dice, physical=typed)
    assert Roll.objects.get().side_list[0].dice == stored


def test_physical_dice_that_do_not_fit_keep_what_was_typed(d100):
    tab = Tab(d100)
    tab.press("Roll", dice="2d6", physical="3 7")
    assert "1 to 6" in text(tab.page, "details[open] .field:has([name=physical]) .errorlist")
    assert (tab.value("dice"), tab.value("physical")) == ("2d6", "3 7")


def test_every_example_in_the_help_leads_to_its_odds(two_d10):
    client = client_of(two_d10.player)
    links = soup(client.get(two_d10.url("notation_help"))).select("dt a")
    assert len(links) == 20
    for link in links:
        page = client.get(link["href"], headers=HTMX)
        assert soup(page).select_one("[name=dice]")["value"] == link.text
        assert soup(page).select("#reading rect, #reading [hx-get]"), link.text


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("d6 + @agilty # Leap", "d6 + @Agility # Leap"), ('d6+@"Migt"+@Grit', "d6+@Might+@Grit")],
)
def test_a_misspelt_name_is_put_right_with_one_tap(d100, typed, offered):
    tab = Tab(d100)
    tab.press("Roll", dice=typed)
    assert text(tab.page, "#reading .offers") == offered


def test_a_refusal_leaves_no_empty_reading(d100):
    tab = Tab(d100)
    tab.press("Roll", dice="d6+@Xylophone")
    assert text(tab.page, "#reading") == "Choose or type dice to see their odds."
