import uuid

import pytest

from campaigns.actions.characters import character_retire
from tests.api.calls import Caller
from tests.api.test_events import missed
from tests.scenes.fights.support import advance, entry, newcomer, set_health, start, turn
from tests.support.threads import race


def listed(fight):
    return [each["name"] for each in fight["entries"]]


def acting(fight):
    return fight["round"], next(e["name"] for e in fight["entries"] if e["id"] == fight["turn"])


def test_a_fight_from_start_to_end(any_game):
    gm, player = Caller(any_game.gm), Caller(any_game.player)
    gm("GET", "fight/", status=404)
    entries = [
        {"name": "Rat", "initiative": 5},
        {"character": str(any_game.vex.id), "initiative": 12},
        {"character": str(any_game.guard.id), "initiative": 5},
    ]
    fight = gm("POST", "fight/", {"entries": entries}, 201)
    assert (listed(fight), acting(fight)) == (["Vex", "Rat", "Gate guard"], (1, "Vex"))
    assert gm.refused("POST", "fight/", {"entries": entries}, 409) == (None, "conflict")

    ending = {"from": fight["turn"]}
    fight = player("POST", "fight/next/", ending)
    assert acting(fight) == (1, "Rat")
    assert player.refused("POST", "fight/next/", ending, 409) == (None, "stale")
    player("POST", "fight/next/", {"from": fight["turn"]}, 403)

    fight = gm("POST", "fight/entries/", {"name": "Wolf", "initiative": 20}, 201)
    assert (listed(fight)[0], acting(fight)) == ("Wolf", (1, "Rat"))
    gm("DELETE", f"fight/entries/{fight['turn']}/", status=204)
    fight = player("GET", "fight/")
    assert acting(fight) == (1, "Gate guard")
    fight = gm("POST", "fight/next/", {"from": fight["turn"]})
    assert acting(fight) == (2, "Wolf")
    assert acting(gm("POST", "fight/back/", {"from": fight["turn"]})) == (1, "Gate guard")

    gm("DELETE", "fight/", status=204)
    player("GET", "fight/", status=404)
    assert {each["name"] for each in gm.results("characters/")} == {"Vex", "Zoë", "Gate guard"}


@pytest.mark.parametrize(
    ("entries", "field"),
    [
        ([], "entries"),
        ([{}], "entries.0.name"),
        ([{"name": "Rat"}, {"character": str(uuid.UUID(int=1))}], "entries.1.character"),
        ([{"name": "0 × Rat"}], "entries.0.name"),
        ([{"name": "999999999 x Rat"}], "entries.0.name"),
        ([{"name": "2 x Rat", "count": 3}], "entries.0.count"),
        ([{"name": "2 x Vex"}], "entries.0.count"),
        ([{"name": "Rat", "initiative": 10_000}], "entries.0.initiative"),
        ([{"name": "60 x Rat"}, {"name": "41 x Bat"}], None),
    ],
)
def test_a_refusal_names_its_field_and_stores_nothing(d100, entries, field):
    gm = Caller(d100.gm)
    assert gm.refused("POST", "fight/", {"entries": entries})[0] == field
    gm("GET", "fight/", status=404)
    assert d100.campaign.characters.count() == 3


def test_the_hundredth_entry_is_the_last(d100):
    start(d100, "99 x Rat")
    gm = Caller(d100.gm)
    gm("POST", "fight/entries/", {"character": str(d100.vex.id)}, 201)
    (error,) = gm("POST", "fight/entries/", {"name": "Bat"}, 400)["errors"]
    assert "at most 100 entries" in error["message"]


def test_a_character_is_in_it_once(d100):
    start(d100, d100.guard)
    body = {"character": str(d100.guard.id)}
    assert Caller(d100.gm).refused("POST", "fight/entries/", body)[0] == "character"


def test_moving_and_numbering_leave_the_turn_alone(d100):
    start(d100, newcomer("A", 3), newcomer("B", 2), newcomer("C", 1))
    gm, a, c = Caller(d100.gm), entry(d100, "A").id, entry(d100, "C").id
    assert listed(gm("PATCH", f"fight/entries/{a}/", {"before": None})) == ["B", "C", "A"]
    assert listed(gm("PATCH", f"fight/entries/{c}/", {"initiative": 9})) == ["C", "B", "A"]
    assert turn(d100.gm) == (1, "A")
    fight = gm("POST", f"fight/entries/{c}/act/")
    assert (listed(fight), acting(fight)) == (["B", "C", "A"], (1, "C"))


def test_those_who_are_down_or_retired_are_skipped_and_next_does_not_loop(d100):
    start(d100, d100.vex, d100.zoe, d100.guard, newcomer("Rat", health=4))
    set_health(d100, d100.zoe.id, 0)
    character_retire(actor=d100.gm, character_id=d100.guard.id)
    assert [advance(d100) for _ in range(2)] == [(1, "Rat"), (2, "Vex")]
    for character_id in d100.vex.id, entry(d100, "Rat").character_id:
        set_health(d100, character_id, 0)
    assert advance(d100) == (2, "Vex")


def test_without_initiative_whoever_ends_a_turn_chooses_the_next(d100):
    start(d100, d100.vex, "Rat", d100.zoe)
    vex, zoe, rat = (str(entry(d100, name).id) for name in ("Vex", "Zoë", "Rat"))
    gm, player = Caller(d100.gm), Caller(d100.player)
    assert player.refused("POST", "fight/next/", {"from": vex, "to": vex})[0] == "to"
    assert acting(player("POST", "fight/next/", {"from": vex, "to": zoe})) == (1, "Zoë")
    assert advance(d100) == (1, "Rat")
    fight = gm("POST", "fight/next/", {"from": rat, "to": zoe})
    assert (acting(fight), listed(fight)) == ((2, "Zoë"), ["Zoë", "Vex", "Rat"])

    gm("PATCH", f"fight/entries/{zoe}/", {"initiative": 4})
    Caller(d100.other_player)("POST", "fight/next/", {"from": zoe, "to": rat}, 403)


def test_a_round_tells_a_lone_entrys_turns_apart(d100):
    body = {"from": str(start(d100, d100.vex).turn), "round": 1}
    assert Caller(d100.player)("POST", "fight/next/", body)["round"] == 2
    Caller(d100.player)("POST", "fight/next/", body, 409)


def test_an_emptied_fight_goes_on_with_whoever_joins(d100):
    gm = Caller(d100.gm)
    gm("DELETE", f"fight/entries/{start(d100, 'Rat').turn}/", status=204)
    assert gm("GET", "fight/")["turn"] is None
    assert acting(gm("POST", "fight/entries/", {"name": "Bat"}, 201)) == (1, "Bat")


def test_the_stream_tells_of_the_fight_as_it_now_is(d100):
    start(d100, d100.vex, "Rat")
    advance(d100)
    told = [(k, data) for k, data, _ in missed(Caller(d100.player)) if k in ("fight", "turn")]
    assert [(kind, acting(data["fight"])) for kind, data in told] == [
        ("fight", (1, "Rat")),
        ("turn", (1, "Rat")),
    ]


def test_a_gm_and_a_player_who_both_end_a_turn_pass_it_once(transactional_db, d100):
    body = {"from": str(start(d100, d100.vex, "Rat", "Bat").turn)}
    gm, player = Caller(d100.gm), Caller(d100.player)
    answers = race(*(lambda c=c: c.send("POST", "fight/next/", body) for c in (gm, player)))
    assert sorted(each.status_code for each in answers) == [200, 409]
    assert turn(d100.gm) == (1, "Rat")
