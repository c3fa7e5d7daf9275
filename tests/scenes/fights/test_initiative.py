import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.lists import trait_remove, trait_update
from campaigns.actions.sessions import session_start
from engine.rulebooks.games import GAMES
from rolls.actions.overruling import roll_reroll
from rolls.pipeline.verifying import checked_rolls
from scenes.actions.conditions import condition_give, help_give
from scenes.actions.fights import entries_number, fight_end, initiative_roll
from scenes.actions.initiative import initiative_set
from scenes.actions.turns import turn_back
from tests.api.calls import Caller
from tests.scenes.clocks.support import filled, make_clock
from tests.scenes.fights.support import advance, entry, lines, names, newcomer, seen, start, turn
from tests.support.cast import client_of, make_cast
from tests.support.downloads import body
from tests.support.html import soup
from tests.support.rolling import SKILL, drawing, roll, side

USUAL = {
    "d100": ("1d10 + @Agility", ""),
    "2d10": ("2d10 + @Agility", "2d10 + @Threat"),
    "d20": ("1d20 + @Agility", ""),
    "sixes": ("1d6 + @Speed", ""),
    "2d6": ("2d6", ""),
}


def numbers(cast):
    return [(each.name, each.initiative) for each in seen(cast.gm).entries]


@pytest.mark.parametrize("game", ["d100", "2d10", *GAMES])
def test_every_game_can_roll_initiative_as_it_comes(db, game):
    cast = make_cast(game)
    start(cast, cast.vex, cast.guard, "Rat", roll=True)
    rolled = [number for _, number in numbers(cast)]
    assert rolled == sorted(rolled, reverse=True)
    assert cast.campaign.rolls.count() == 3
    if game in USUAL:
        setting = Caller(cast.gm)("GET", "initiative/")
        assert (setting["formula"], setting["npc_formula"]) == USUAL[game]


def test_a_formula_reads_each_sheet_and_spares_typed_numbers(two_d10):
    cast = two_d10
    with drawing(1, 1, 6, 6, 3, 4):
        start(cast, cast.zoe, cast.guard, "Rat", newcomer(cast.vex, 7), roll=True)
    assert numbers(cast) == [("Gate guard", 14), ("Zoë", 7), ("Rat", 7), ("Vex", 7)]
    assert turn(cast.player) == (1, "Gate guard")
    assert lines(cast)[1] == "Initiative: Gate guard (14), Zoë (7), Rat (7)"
    audiences = {each.side_list[0].name: each.audience for each in cast.campaign.rolls.all()}
    assert audiences == {"Zoë": "everyone", "Gate guard": "outcome", "Rat": "outcome"}


def test_a_test_gives_its_hits(d100):
    Caller(d100.gm)("PATCH", "initiative/", {"method": "test", "picks": {"skill": "Sneak"}})
    with drawing(95, 5):
        start(d100, d100.vex, d100.zoe, roll=True)
    hits = {each.name: each.numbers["hits"] for each in d100.campaign.sides.all()}
    assert numbers(d100) == [("Zoë", hits["Zoë"]), ("Vex", hits["Vex"])]


def test_a_reroll_of_it_is_still_initiative_and_feeds_no_clock(d100):
    initiative_set(actor=d100.gm, method="test", picks={"skill": "climb"})
    clock = make_clock(d100, tests=["any"])
    start(d100, d100.vex, roll=True)
    roll_reroll(actor=d100.gm, roll_id=d100.campaign.rolls.get().id, dice=[5])
    assert filled(clock) == 0


def test_a_condition_counts_in_a_test_and_help_waits(any_game):
    cast = any_game
    initiative_set(actor=cast.gm, method="test", picks={"skill": SKILL[cast.campaign.system]})
    condition_give(actor=cast.gm, character_id=cast.vex.id, name="Dazed", modifier=-1)
    help_give(actor=cast.gm, helper_id=cast.zoe.id, character_id=cast.vex.id)
    start(cast, cast.vex, roll=True)
    terms = cast.campaign.rolls.get().sides.get().terms
    assert [each["label"] for each in terms if each["kind"].startswith("from-")] == ["Dazed"]
    assert cast.campaign.conditions.filter(ending="").count() == 2


def test_a_test_can_be_rolled_in_any_game_and_verifies(any_game):
    cast = any_game
    initiative_set(actor=cast.gm, method="test", picks={"skill": SKILL[cast.campaign.system]})
    start(cast, cast.vex, "2 x Gate guard", "Rat")
    assert all(e["roll"] for e in Caller(cast.gm)("POST", "fight/roll-initiative/")["entries"])
    assert [list(problems) for _, problems in checked_rolls()] == [[]] * 4


@pytest.mark.parametrize(
    ("sent", "field", "words"),
    [
        ({"formula": "1d10 + @Agilty"}, "formula", "Did you mean @Agility"),
        ({"npc_formula": "1d20 vs 10"}, "npc_formula", "one total"),
        ({"method": "test"}, "picks.skill", "Choose a skill"),
        ({"method": "test", "picks": {"skill": "flying"}}, "picks.skill", "not one of"),
    ],
)
def test_a_setting_that_could_not_be_rolled_is_refused(d100, sent, field, words):
    (error,) = Caller(d100.gm)("PATCH", "initiative/", sent, 400)["errors"]
    assert (error["field"], words in error["message"]) == (field, True)


def test_a_formula_follows_a_renamed_trait_and_names_one_that_was_removed(d100):
    trait_update(actor=d100.gm, key="agility", name="Quick feet")
    start(d100, d100.vex, roll=True)
    assert d100.campaign.rolls.get().setup["notation"] == '1d10 + @"Quick feet"'
    initiative_set(actor=d100.gm, formula="1d6 + @Climb", npc_formula="1d4 + @climb")
    trait_update(actor=d100.gm, key="climb", name="Scale")
    setting = Caller(d100.gm)("GET", "initiative/")
    assert (setting["formula"], setting["npc_formula"]) == ("1d6 + @Scale", "1d4 + @Scale")
    trait_remove(actor=d100.gm, key="climb")
    with pytest.raises(ValidationError, match=r"Initiative cannot be rolled.*“Scale”"):
        initiative_roll(actor=d100.gm)


def test_a_new_order_restarts_only_a_round_that_has_just_begun(d100):
    start(d100, "A", "B", "C")
    typed = {entry(d100, name).id: number for name, number in [("B", 2), ("C", 9)]}
    entries_number(actor=d100.gm, numbers=typed)
    assert (names(d100.gm), turn(d100.gm)) == (["C", "B", "A"], (1, "C"))
    advance(d100)
    with drawing(9, 5, 1):
        initiative_roll(actor=d100.gm)
    assert turn(d100.gm) == (1, "B")
    assert advance(d100, 2) == (2, "C")
    with drawing(1, 5, 9):
        initiative_roll(actor=d100.gm)
    assert (names(d100.gm), turn(d100.player)) == (["A", "B", "C"], (2, "A"))


def test_twenty_rolls_are_one_line_on_the_table_and_all_in_the_record(d100):
    session = session_start(actor=d100.gm)
    roll(d100.player, side(d100.vex), label="Climb the wall")
    start(d100, d100.vex, "19 x Rat", roll=True)
    client = client_of(d100.player)
    assert len(soup(client.get(d100.url("table"))).select("#log .card")) == 1
    assert (
        len(soup(client.get(d100.url("session_record", session.id))).select(".cards .card")) >= 21
    )


def test_the_record_and_its_download_read_round_by_round(d100):
    session = session_start(actor=d100.gm)
    start(d100, d100.vex, "Rat")
    roll(d100.player, side(d100.vex), label="Swing")
    advance(d100, 4)
    turn_back(actor=d100.gm, ending=seen(d100.gm).turn)
    roll(d100.player, side(d100.vex), label="Duck")
    fight_end(actor=d100.gm)

    told = ["A fight begins", "Round 1", "Swing", "Round 2", "Duck", "ends after 2 rounds"]
    client = client_of(d100.player)
    page = soup(client.get(d100.url("session_record", session.id))).select(".cards")[-1].text
    markdown = body(client.get(d100.url("session_record_md", session.id))).decode()
    for text in page, markdown.partition("## Rolls")[2]:
        assert sorted(told, key=text.index) == told
        assert "Round 3" not in text
    assert "\n#### Round 2\n" in markdown
