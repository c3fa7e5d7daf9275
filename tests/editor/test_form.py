"""The editor's form."""

import pytest

from campaigns.actions.lists import trait_remove
from campaigns.forms.rulebooks.settings import Settings
from campaigns.rulebooks.document import More, rewritten_text
from campaigns.rulebooks.thresholds import Gap, sentence
from engine.rulebooks import games, read
from tests.editor.support import CLEAN, LANTERN_STREET, Tab, changed, fresh, save
from tests.support.cast import make_cast
from tests.support.html import text


def test_a_gm_changes_values_and_the_rest_of_the_file_stays_as_it_was(lantern):
    tab = Tab(lantern)
    assert "Messy if Best is at least Difficulty" in text(tab.response, ".rule")
    tab[CLEAN] = "+3"
    tab["outcomes.messy.label"] = 'Touch "and" go'
    tab["outcomes.messy.tone"] = "bad"
    tab["outcomes.caught.text"] = "Run.\nNow."
    tab["lists.skill.start"] = " Swim,First  aid, sneak, "
    tab["lists.skill.highest"] = "6"
    tab["tests.action.choices.difficulty.default"] = "6"
    tab["tests.action.choices.help.default"] = "A friend"
    tab["game.name"] = "Candle Lane"
    tab["points.label"] = "Guts"
    tab["counters"] = "Health"
    page = tab.press("Save")

    assert "Saved as version 2" in text(page, ".notice")
    assert "Added to Talents: Swim, First aid." in text(page, ".notice")
    assert fresh(lantern).rulebook.text == changed(
        LANTERN_STREET,
        *("difficulty + 2", "difficulty + 3"),
        *('"Messy"\ntone = "mixed"', '"Touch \\"and\\" go"\ntone = "bad"'),
        *("success = false\n", 'success = false\ntext = "Run.\\nNow."\n'),
        *('"Scrap"]', '"Scrap", "Swim", "First aid"]'),
        *("[0, 4]", "[0, 6]"),
        *("default = 5", "default = 6"),
        *('"A friend" = 1 }\n', '"A friend" = 1 }\ndefault = "A friend"\n'),
        *("Lantern Street", "Candle Lane"),
        *("Nerve", "Guts"),
        *('the best."\n', 'the best."\ncounters = ["Health"]\n'),
    )


def test_a_new_key_goes_above_the_comment_on_the_next_heading():
    before = "a = 1\n\n# B\n[[b]]\nc = 2\n\n# D\n[d]\n"
    after = rewritten_text(before, {("e",): More(["x"]), ("b", 0, "f"): 3})
    assert after == 'a = 1\ne = ["x"]\n\n# B\n[[b]]\nc = 2\nf = 3\n\n# D\n[d]\n'


@pytest.mark.parametrize("game", games.GAMES)
def test_each_field_of_a_shipped_game_writes_what_it_shows(lantern, game):
    source, book = games.text(game), games.book(game)
    settings = Settings(source, book, lantern.campaign, book)
    numbers = {n: each.value - 1 or 2 for n, each in settings.by_name.items() if each.within}
    after = rewritten_text(source, settings.values(numbers))
    shown = Settings(after, read(after), lantern.campaign, book).by_name
    assert {n: each.value for n, each in shown.items()} == {
        n: numbers.get(n, each.value) for n, each in settings.by_name.items()
    }
    assert after.count("#") == source.count("#")


@pytest.mark.parametrize(
    ("formula", "numbers", "zeroed"),
    [
        ("best >= -1 and - 2 < best - 3", [-1, -2, 3], "best >= 0 and 0 < best - 0"),
        ("(best)−10 == max(007, -(4))", [10, 7, 4], "(best)−0 == max(0, -(0))"),
        ("count(6 <= pool) > 1", [6, 1], "count(0 <= pool) > 0"),
        ("{best, 2, 3}kh1 > d20 + x2", [2, 3], "{best, 0, 0}kh1 > d20 + x2"),
        ("{best, 3}kl(1) > {best, 2}kh", [3, 2], "{best, 0}kl(1) > {best, 0}kh"),
    ],
)
def test_a_threshold_is_a_number_as_people_see_it(formula, numbers, zeroed):
    book = read(LANTERN_STREET)
    said = sentence(formula, book, book.tests["action"])
    assert [gap.value for gap in said.gaps] == numbers
    assert said.filled(dict.fromkeys(said.gaps, 0)) == zeroed
    assert all(isinstance(part, Gap) or "\0" not in part for part in said.parts)


@pytest.mark.parametrize(
    ("dice", "numbers", "zeroed"),
    [
        ("(max(1, rating))d6cs>=6", [1, 6], "(max(0, rating))d6cs>=0"),
        ("4d10 ro<=2 e10 >= 7f1", [2, 10, 7, 1], "4d10 ro<=0 e0 >= 0f0"),
        ("4dFro=−1 + d%", [-1], "4dFro=0 + d%"),
        ("{d8!, 2d6kh}cs>=4", [4], "{d8!, 2d6kh}cs>=0"),
        ("if(help > 0, 2d8, 1d(rating + 2))", [2], "if(help > 0, 2d8, 1d(rating + 0))"),
        ("d8 + mod(rating, 10) + 1", [], "d8 + mod(rating, 10) + 1"),
    ],
)
def test_dice_have_thresholds_too(dice, numbers, zeroed):
    book = read(LANTERN_STREET)
    said = sentence(dice, book, book.tests["action"], of_dice=True)
    assert [gap.value for gap in said.gaps] == numbers
    assert said.filled(dict.fromkeys(said.gaps, 0)) == zeroed


def test_a_gm_counts_fives_as_well_as_sixes(db):
    cast = make_cast("sixes")
    tab = Tab(cast)
    assert "Sixes is the number counted in Pool" in text(tab.response, ".rule")
    (face,) = (each["name"] for each in tab.form.select(".rule input[value='6']"))
    tab[face] = "7"
    assert text(tab.press("Save"), ".rule .errorlist") == (
        "This counts single dice, and would match none of them."
    )
    tab[face] = "5"
    assert "counting each 5 or more (was: " in text(tab.preview(), ".unsaved")
    tab.press("Save")
    assert 'rating))d6cs>=5"' in fresh(cast).rulebook.text


def test_what_only_a_contest_uses_stands_with_the_contest(db):
    groups = {
        each.legend.text: each.text for each in Tab(make_cast("percentile")).form("fieldset")[:3]
    }
    assert "Grade" not in groups["The roll"]
    assert "Grade is:" in " ".join(groups["In a contest"].split())


def test_a_gm_tells_a_test_in_their_own_words(lantern):
    tab = Tab(lantern)
    tab["tests.action.text"] = "Throw <b>d8s</b>."
    assert "It is now told as “Throw <b>d8s</b>.”" in text(tab.preview(), ".unsaved")
    tab.press("Save")
    page = tab.client.get(lantern.url("rules"))
    assert text(page, "#test-action > p").startswith("Throw <b>d8s</b>.")
    assert "The highest die of Pool." in text(page, "#test-action details")


def test_what_a_point_adds_is_changed_beside_its_name(db):
    tab = Tab(make_cast("2d6"))
    tab["points.uses.0.label"], tab["points.uses.0.add"] = "Add 2", "2"
    assert "A point now buys “Add 2”: +2 to your rating" in text(tab.preview(), ".unsaved")


def test_thresholds_out_of_order_are_pointed_out(db):
    tab = Tab(make_cast("2d6"))
    assert not text(tab.preview(), ".unreached")
    tab["Move: Partial Success if Total is at least …"] = "11"
    assert text(tab.preview(), ".unreached") == "Never comes up at these ratings: Partial Success."


def test_saving_an_untouched_form_adds_no_version(db):
    cast = make_cast("percentile")
    assert "Nothing differs from version 1" in text(Tab(cast).press("Save"), ".notice")


@pytest.mark.parametrize(
    ("field", "typed", "problem"),
    [
        (CLEAN, "2.5", "not a whole number"),
        ("tests.action.choices.difficulty.default", "9", "outside the range"),
        ("lists.skill.lowest", "7", "lower number comes first"),
        ("outcomes.caught.label", "Clean", "already an outcome called"),
        ("outcomes.caught.label", "", "required"),
        ("lists.skill.start", "Swim, SWIM", "already an entry"),
        ("lists.skill.start", "Bluff", "Add it again there"),
    ],
)
def test_a_mistake_stands_by_its_field_and_nothing_typed_is_lost(lantern, field, typed, problem):
    trait_remove(actor=lantern.gm, key="bluff")
    tab = Tab(lantern)
    tab[field], tab["game.name"] = typed, "Candle Lane"
    page = tab.press("Save")
    assert page.status_code == 400
    assert problem in tab.form.find(id=f"id_{tab.name_of(field)}_error").text
    assert (tab[field], tab["game.name"]) == (typed, "Candle Lane")
    assert fresh(lantern).rulebook.number == 1


def test_two_gms_who_change_different_fields_both_keep_theirs(lantern):
    tab = Tab(lantern)
    save(lantern, "Nerve", "Guts", "[[lists]]", "# Theirs\n[[lists]]")
    tab[CLEAN] = "3"
    tab.press("Save")
    assert all(part in fresh(lantern).rulebook.text for part in ("Guts", "# Theirs", "+ 3"))


def test_a_clash_shows_their_change_and_a_second_save_replaces_it(lantern):
    tab = Tab(lantern)
    save(lantern, "difficulty + 2", "difficulty + 1", "Nerve", "Guts")
    tab[CLEAN] = "3"
    assert "Difficulty + 3" in text(tab.preview(), ".unsaved")
    page = tab.press("Save")
    assert (page.status_code, tab[CLEAN], tab["points.label"]) == (409, "3", "Guts")
    assert "Points are now called “Guts”" in text(page, ".clash")
    assert "Someone has just changed this to “1”" in text(page, ".rule")
    tab.press("Save over theirs")
    assert all(part in fresh(lantern).rulebook.text for part in ("Guts", "+ 3"))


def test_a_number_for_a_formula_that_was_since_rewritten_is_given_back(lantern):
    tab = Tab(lantern)
    save(lantern, "difficulty + 2", "difficulty * 2")
    tab[CLEAN], tab["game.name"] = "3", "Candle Lane"
    page = tab.press("Save")
    assert "“3” was typed for something that has since been changed" in text(page, ".notice")
    assert (tab["game.name"], fresh(lantern).rulebook.number) == ("Candle Lane", 2)


def test_a_rulebook_too_large_for_a_form_opens_as_text(lantern, monkeypatch):
    monkeypatch.setattr("campaigns.forms.rulebooks.editors.MOST_FIELDS", 5)
    tab = Tab(lantern)
    assert "too many numbers for a form" in text(tab.response, ".notice")
    assert tab["text"] == LANTERN_STREET
