"""Saved tests of a rulebook, which may be edited under them."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.lists import trait_remove
from campaigns.actions.saved_tests import saved_test_create
from campaigns.models import SavedTest
from rolls.models import Roll
from tests.api.calls import Caller
from tests.spreadsheets.support import confirm, download, preview
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.table.support import Form, cast_in, edit_rules, tab

EDITOR = "main form.stack"


@pytest.fixture
def watch(odd):
    picks, options = {"humour": "bile", "pace": "Asleep"}, {"test": "endure", "label": "9"}
    chart = {"texts": {"lost": "You nod off."}}
    return saved_test_create(actor=odd.gm, name="Watch", picks=picks, options=options, chart=chart)


def editor(cast, test):
    return Form.at(cast.gm, cast.url("saved_test_edit", test.id), EDITOR)


def listed(cast, selector):
    return text(client_of(cast.gm).get(cast.url("saved_tests")), selector)


def test_its_text_and_amount_reach_the_card(odd):
    amount = {"chart.amount.label": "Miles", "chart.amount.base": "4", "chart.amount.per_hit": "2"}
    typed = {"name": "Coast", "picks.skill": "surveying", "options.label": "10"}
    form = Form.at(odd.gm, odd.url("saved_test_create"), EDITOR)
    assert form.send(typed | amount | {"chart.texts.mapped": "A bay."}) is None
    coast = SavedTest.objects.get()
    assert coast.options == {"test": "venture", "label": "10"}
    rolled = tab(odd, odd.player).post({"test": coast.id, "sides.0.dice": "5 5"}, headers=HTMX)
    assert "A bay." in text(rolled, ".card")
    assert Roll.objects.get().amount == 4 + 2 * (5 + 5 + 3 - 10)


def test_the_list_says_how_it_is_rolled(odd, watch):
    assert listed(odd, ".saved-tests .badge") == (
        "Humour: Bile Pace: Asleep "
        "Test: Endure the long night watch without once complaining Hours: 9"
    )


def test_another_tests_fields_are_shown_before_it_is_saved(odd, watch):
    form = editor(odd, watch).send({"options.test": "fortune", "name": "Dawn"})
    assert form.errors == ["This test has choices of its own. Check them, and save again."]
    assert "opposed" not in str(form.element)
    back = soup(form.post({"options.test": "endure"}, headers=HTMX))
    assert back.select_one("[name='options.label']")["value"] == "9"
    assert SavedTest.objects.get().name == "Watch"
    assert form.send() is None
    watch.refresh_from_db()
    assert (watch.name, watch.picks, watch.options) == ("Dawn", {}, {"test": "fortune"})


@pytest.mark.parametrize(
    ("edit", "fault", "repair"),
    [
        ((", Asleep = -4", ""), "Pace can no longer be Asleep.", {"picks.pace": ""}),
        (("[1, 12]", "[1, 8]"), "Hours can no longer be 9.", {"options.label": "8"}),
        (
            ('key = "endure"', 'key = "wait"'),
            "The rulebook no longer has its test, “endure”.",
            {"options.test": "wait"},
        ),
    ],
)
def test_one_that_has_lost_something_says_so_and_is_repaired(odd, watch, edit, fault, repair):
    edit_rules(odd, edit)
    assert listed(odd, ".saved-tests .notice") == f"{fault} Repair Watch"
    assert Caller(odd.player)("GET", f"saved-tests/{watch.id}/")["faults"] == [fault]
    assert (
        "The rules have changed" in tab(odd, odd.player, query=f"&test={watch.id}").send().errors[0]
    )
    assert editor(odd, watch).send().errors

    if again := editor(odd, watch).send(repair):
        assert again.send() is None
    assert listed(odd, ".saved-tests .notice") == ""
    assert tab(odd, odd.player, query=f"&test={watch.id}").send() is None


def test_saving_lets_go_of_a_choice_and_an_outcome_that_are_gone(odd, watch):
    edit_rules(odd, ("pace", "speed"), ('"lost"', '"astray"'))
    assert listed(odd, ".saved-tests .notice").startswith("Its test no longer asks for “pace”.")
    page = client_of(odd.gm).get(odd.url("saved_test_edit", watch.id))
    assert text(page, ".stranded blockquote") == watch.chart["texts"]["lost"]
    assert editor(odd, watch).send() is None
    watch.refresh_from_db()
    assert (watch.picks, watch.chart) == ({"humour": "bile"}, {})


def test_a_test_that_is_gone_is_named_as_gone(odd, watch):
    edit_rules(odd, ('"endure"', '"last"'))
    assert "The rulebook no longer has this test. Choose another." in (
        editor(odd, watch).send().errors
    )


def test_a_test_with_nothing_against_it_does_not_ask(db):
    cast = cast_in("challenge")
    assert "Against what" not in text(client_of(cast.gm).get(cast.url("saved_test_create")), "h2")


def test_the_api_holds_it_to_its_own_test(odd, watch):
    call, path = Caller(odd.gm), f"saved-tests/{watch.id}/"
    assert call("PATCH", path, {"options": {"label": 3}})["options"] == {
        "test": "endure",
        "label": "3",
    }
    assert call.refused("PATCH", path, {"traits": {"skill": "surveying"}})[0] == "traits.skill"
    assert call.refused("PATCH", path, {"options": {"test": "nap"}})[0] == "options.test"
    assert call.refused("PATCH", path, {"test": "fortune", "opposed": True})[0] == "opposed"
    made = call("POST", "saved-tests/", {"name": "Omen", "test": "Fortune", "traits": {}}, 201)
    assert made["options"] == {"test": "fortune"}


def test_a_game_of_plain_dice_has_none(db):
    with pytest.raises(ValidationError, match="no tests"):
        saved_test_create(actor=cast_in("dice").gm, name="Leap", picks={})


def test_a_trait_that_a_later_test_picks_cannot_be_removed(odd, watch):
    with pytest.raises(ValidationError, match="Bile is used by Watch"):
        trait_remove(actor=odd.gm, key="bile")


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_spreadsheet_carries_every_kind_of_test_to_another_campaign(odd, watch, extension):
    picks = {"skill": "surveying", "humour_2": "phlegm", "dice": "0"}
    chart = {"amount": {"label": "Miles", "base": -1, "per_hit": 2}}
    options = {"audience": "-3", "weather": "Fair"}
    saved_test_create(actor=odd.gm, name="Coast", picks=picks, options=options, chart=chart)
    other, file = cast_in("odd"), download(odd, odd.gm, extension, "saved_tests_export")
    confirm(other.gm, preview(other, other.gm, file, "saved_tests_import"))
    ours, theirs = (
        list(each.campaign.saved_tests.order_by("name").values("picks", "options", "chart"))
        for each in (odd, other)
    )
    assert ours == theirs


def test_a_cell_that_its_rows_test_does_not_take_is_named(odd):
    refused = preview(odd, odd.gm, "Name,Test,Pace\nNap,Venture,Asleep\n", "saved_tests_import")
    assert "“Asleep” is not one of: Steady, Hasty." in text(refused)
