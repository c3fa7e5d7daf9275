import pytest

from rolls.models import Roll
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text
from tests.support.rolling import drawing

HTMX = {"HX-Request": "true"}


def submit(cast, viewer, panel="roll", headers=HTMX, **data):
    """Names are written with two underscores for each dot."""
    data = {name.replace("__", "."): value for name, value in data.items()}
    return client_of(viewer).post(cast.url("table_submit", panel), data, headers=headers)


def climb(cast, **data):
    data = {"sides__0__character": cast.vex.id, "test": "climb", "key": "k", **data}
    return submit(cast, cast.player, **data)


def test_a_roll_answers_with_its_card_and_a_fresh_key(d100):
    with drawing(34):
        response = climb(d100)
    assert text(response, ".working") == "Might 20 + Grit 15 + Climb 30 = 65 · rolled 34 · 3 Hits"
    assert soup(response).select_one("#panel-key")["data-value"] != "k"


def test_it_works_without_script(d100):
    response = climb(d100, headers={}, sides__0__dice="60+0")
    assert response.url == f"{d100.url('table')}?panel=roll"
    assert "rolled 60 · 0 Hits physical dice" in text(client_of(d100.player).get(response.url))


@pytest.mark.parametrize(
    ("typed", "target"), [("0", 65), ("+5", 70), ("5", 70), (" -5 ", 60), ("−5", 60), ("- 5", 60)]
)
def test_a_modifier_reads_as_meant(d100, typed, target):
    climb(d100, sides__0__modifiers=typed, sides__0__modifiers__label="Rope")
    assert Roll.objects.get().side_list[0].numbers["target"] == target


def test_an_impossible_die_is_an_error_by_its_field_and_the_form_is_kept(d100):
    response = climb(d100, sides__0__dice="101", label="Up", sides__0__modifiers=["+5", "x"])
    page = soup(response)
    assert (response.status_code, Roll.objects.count()) == (400, 0)
    dice = page.select_one('[name="sides.0.dice"]')
    assert page.find(id=dice["aria-describedby"]).text == "A d100 shows 1 to 100, not 101."
    assert [each["value"] for each in page.select('[name="sides.0.modifiers"]')] == ["+5", "x", ""]
    kept = ("[name=label]", "[name=test][checked]", "#panel-key")
    assert [page.select_one(selector)["value"] for selector in kept] == ["Up", "climb", "k"]


def test_sending_the_form_twice_makes_one_roll(d100):
    assert text(climb(d100), ".card") == text(climb(d100), ".card")
    assert Roll.objects.count() == 1


def test_a_spent_key_with_a_changed_form_says_so_and_gives_a_fresh_one(d100):
    climb(d100)
    response = climb(d100, label="Changed")
    assert (response.status_code, Roll.objects.count()) == (409, 1)
    assert text(response, ".errorlist").startswith("Your last roll did go through")
    assert "key" not in text(response, ".errorlist")
    assert climb(d100, **form_data(soup(response).form)).status_code == 200
    assert Roll.objects.latest("created_at").label == "Changed"


def test_a_modifier_with_a_reason_needs_a_number(d100):
    response = climb(d100, sides__0__modifiers="", sides__0__modifiers__label="Rope")
    assert (response.status_code, Roll.objects.count()) == (400, 0)
    assert text(response, "details[open] .errorlist").startswith("Give “Rope” a number")
    assert soup(response).select_one('[name="sides.0.modifiers.label"]')["value"] == "Rope"


def test_without_script_secrecy_outlasts_a_roll_and_a_change_of_tab_in_plain_sight(d100):
    client = client_of(d100.player)
    page = soup(client.get(climb(d100, headers={}, audience="private").url))
    for each in page, soup(client.get(page.select_one("#tab-dice")["href"])):
        assert each.select_one("details[open] [name=audience] [selected]")["value"] == "private"


def test_without_script_another_opponent_leaves_typed_dice_unfolded(d100):
    response = submit(d100, d100.gm, "opposed", {}, intent="more", sides__1__dice="34")
    assert [each["value"] for each in soup(response).select("details[open] [data-dice]")] == ["34"]


def test_a_contests_trick_brings_the_skill_for_both_sides(two_d10):
    sides = {"sides__0__character": two_d10.vex.id, "sides__1__character": two_d10.zoe.id}
    grapple = two_d10.campaign.saved_tests.get(name="Grapple")
    submit(two_d10, two_d10.gm, "opposed", **sides, sides__0__skill="drive", saved_test=grapple.id)
    assert [each.tested for each in Roll.objects.get().side_list] == ["Brawl", "Brawl"]


def test_the_odds_say_when_an_npc_makes_a_roll_more_secret_than_was_asked(two_d10):
    two_d10.campaign.characters.update(introduced=True)
    query = {"sides__0__character": two_d10.vex.id, "test": "brawl", "against": two_d10.guard.id}
    response = odds(two_d10, two_d10.player, "roll", trait="wits", **query)
    assert text(response, ".badge") == "GM’s numbers hidden"


def test_namesakes_are_told_apart(d100):
    d100.campaign.characters.create(name="Gate guard", is_npc=True)
    page = client_of(d100.gm).get(d100.url("table"))
    names = {option.text for option in soup(page).select("[name=against] option")}
    assert names == {"No NPC", "Gate guard (1 of 2)", "Gate guard (2 of 2)"}


def test_past_the_rate_limit_the_form_is_kept(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 1
    climb(d100)
    response = climb(d100, key="other", label="Again")
    assert response.status_code == 429
    assert soup(response).select_one("[name=label]")["value"] == "Again"


def test_free_dice_name_the_place_that_went_wrong(cast):
    response = submit(cast, cast.player, "dice", dice="2d6+0d6")
    assert text(response, ".errorlist") == "At character 5 (“0d6”): roll 1 to 100 dice."


def test_the_gm_types_the_partys_dice_on_one_form(two_d10):
    vex, zoe = two_d10.vex.id, two_d10.zoe.id
    form = {"test": "stealth", "difficulty": "hard", f"in__{vex}": "on", f"in__{zoe}": "on"}
    form |= {f"dice__{vex}": "0 0", f"dice__{zoe}": "3 11"}
    refused = soup(submit(two_d10, two_d10.gm, "party", **form))
    assert refused.select_one("[aria-invalid]")["name"] == f"dice.{zoe}"
    submit(two_d10, two_d10.gm, "party", **form | {f"dice__{zoe}": "3 4"})
    table = client_of(two_d10.gm).get(two_d10.url("table"))
    assert text(table, ".answers li") == "Vex Cool Success total 23 Zoë Fade total 15"
    assert submit(two_d10, two_d10.player, "party", **form).status_code == 403


def odds(cast, viewer, panel, **query):
    query = {name.replace("__", "."): value for name, value in query.items()}
    return client_of(viewer).get(cast.url("table_odds", panel), query)


def test_the_odds_follow_the_form(d100):
    response = odds(
        d100, d100.player, "roll", sides__0__character=d100.vex.id, test="climb",
        sides__0__modifiers="-10", reading="pass_or_fail",
    )  # fmt: skip
    assert text(response, ".forecast p") == "Might 20 + Grit 15 + Climb 30 − 10 = 55"
    assert text(response, ".chances li") == "Success 55% Failure 45%"


def test_a_player_gets_no_odds_from_an_npcs_numbers(two_d10):
    two_d10.campaign.characters.update(introduced=True)
    vex, guard = {"sides__0__character": two_d10.vex.id}, two_d10.guard.id
    for panel, query in [
        ("roll", {"test": "brawl", "against": guard, "trait": "wits"}),
        ("opposed", {"sides__0__skill": "brawl", "sides__1__character": guard}),
    ]:
        seen = text(odds(two_d10, two_d10.player, panel, **vex, **query), ".forecast")
        assert seen == "2d10 + Strength 2 + Brawl 2 = 2d10+4"
        assert "%" in text(odds(two_d10, two_d10.gm, panel, **vex, **query), ".forecast")


def test_the_gm_sees_each_characters_odds_at_each_difficulty(two_d10):
    query = {"test": "brawl", "difficulty": "hard", f"in__{two_d10.vex.id}": "on"}
    response = odds(two_d10, two_d10.gm, "party", **query)
    assert text(response, "tbody tr > *") == "Vex 64% 100% 97% 64% 15% 1%"


def test_a_link_to_an_opposed_trick_opens_the_opposed_form(two_d10):
    grapple = two_d10.campaign.saved_tests.get(name="Grapple")
    page = soup(client_of(two_d10.player).get(two_d10.url("table"), {"test": grapple.id}))
    assert page.select_one("[name=saved_test] [selected]").text == "Brawl (Grapple)"


def test_a_spectator_has_no_form_and_cannot_roll(cast):
    assert not soup(client_of(cast.spectator).get(cast.url("table"))).select("#panel")
    assert submit(cast, cast.spectator, "dice", dice="d6").status_code == 403


def test_luck_points_are_for_their_player_and_the_gm(two_d10):
    def seats(viewer):
        return text(client_of(viewer).get(two_d10.url("table")), ".seats li")

    client_of(two_d10.gm).post(two_d10.url("table_luck", two_d10.zoe.id))
    assert seats(two_d10.gm) == "Vex 2 Luck Zoë 2 Luck"
    assert (seats(two_d10.player), seats(two_d10.spectator)) == ("Vex 2 Luck Zoë", "Vex Zoë")


def test_the_odds_never_read_an_npcs_sheet_to_a_player(cast):
    cast.campaign.characters.update(introduced=True)
    skill = cast.campaign.traits.of("skill")[0].key
    query = {"sides__0__character": cast.guard.id, "test": skill, "difficulty": "easy"}
    assert "%" in text(odds(cast, cast.gm, "roll", **query), ".forecast")
    for viewer in cast.player, cast.spectator:
        assert text(odds(cast, viewer, "roll", **query), ".forecast") == ""


@pytest.mark.parametrize(("skill", "tested"), [("", "Stealth"), ("-", "Awareness")])
def test_an_opponent_uses_the_same_skill_or_none(two_d10, skill, tested):
    sides = {"sides__0__character": two_d10.vex.id, "sides__1__character": two_d10.zoe.id}
    picks = {
        "sides__0__skill": "stealth",
        "sides__1__skill": skill,
        "sides__1__ability": "awareness",
    }
    submit(two_d10, two_d10.gm, "opposed", **sides, **picks)
    assert Roll.objects.get().side_list[1].tested == tested
