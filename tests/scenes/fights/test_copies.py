import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import character_delete, character_make_npc
from scenes.actions.fights import entries_add, fight_end
from scenes.fights.joining import counted
from tests.archive.support import content_of, exported, imported, lines_of
from tests.scenes.fights.support import (
    advance,
    entry,
    names,
    newcomer,
    seen,
    set_health,
    start,
    turn,
)
from tests.support.cast import client_of


@pytest.mark.parametrize(
    "text",
    ["3 × Guard", "3×Guard", "3 x Guard", "3x Guard", " 3 X  Guard", "Guard x3", "Guard × 3"],
)
def test_a_count_as_people_type_it(text):
    assert counted(text) == (3, "Guard")


@pytest.mark.parametrize("name", ["Rex 2", "Rex2", "3 Xorn", "Guard 3", "X 3", "3 ×"])
def test_a_name_that_only_looks_like_a_count(name):
    assert counted(name) == (None, name)


def test_copies_have_their_own_health_and_leave_with_the_fight(any_game):
    cast = any_game
    set_health(cast, cast.guard.id, 4, maximum=12)
    start(cast, "2 × gate GUARD", roll=True)
    entries_add(actor=cast.gm, entries=[newcomer(cast.guard, count=1), newcomer("2 x Rat")])
    set_health(cast, entry(cast, "Gate guard 2").character_id, 5, maximum=12)
    health = {each.name: each.health and each.health.value for each in seen(cast.gm).entries}
    assert health == {
        "Gate guard 1": 12,
        "Gate guard 2": 5,
        "Gate guard 3": 12,
        "Rat 1": None,
        "Rat 2": None,
    }

    fight_end(actor=cast.gm)
    cast.guard.refresh_from_db()
    assert (cast.guard.counters["health"], cast.guard.introduced) == (4, False)
    for page in "characters", "table":
        html = client_of(cast.gm).get(cast.url(page)).text
        assert "Rat 1<" not in html
        assert "Gate guard 1<" not in html


def test_a_character_in_the_fight_is_neither_deleted_nor_turned(d100):
    start(d100, d100.vex)
    for action in character_delete, character_make_npc:
        with pytest.raises(ValidationError, match="Vex is in the fight"):
            action(actor=d100.gm, character_id=d100.vex.id)


def test_a_fight_moves_with_its_campaign_in_the_middle_of_a_hidden_turn(d100):
    hidden = newcomer("Shade", -5, count=1, hidden=True)
    start(d100, d100.vex, newcomer(d100.guard, -1, count=2), hidden, roll=True)
    assert advance(d100, 3) == (1, "Shade")
    archive = exported(d100.gm)
    d100.gm = gm = imported(d100.gm.user, archive)
    d100.campaign = gm.campaign
    assert content_of(lines_of(exported(gm))) == content_of(lines_of(archive))
    assert names(gm) == ["Vex", "Gate guard 1", "Gate guard 2", "Shade"]
    assert turn(gm.campaign.members.get(name="player")) == (1, "Gate guard 2")
    assert advance(d100) == (2, "Vex")


def test_an_npc_who_has_no_health_gets_it_on_joining_and_keeps_it(d100):
    start(d100, newcomer(d100.guard, health=9))
    assert entry(d100, "Gate guard").health.value == 9
    fight_end(actor=d100.gm)
    with pytest.raises(ValidationError, match="own sheet has that"):
        start(d100, newcomer(d100.guard, health=4))


def test_namesakes_are_told_apart_in_the_order_that_they_came_also_after_an_archive(d100):
    start(d100, *["Rat"] * 6)
    expected = [f"Rat ({number} of 6)" for number in range(1, 7)]
    assert names(d100.gm) == names(imported(d100.gm.user, exported(d100.gm))) == expected
