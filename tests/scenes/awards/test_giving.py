from functools import partial

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.characters import (
    character_create,
    character_delete,
    character_make_npc,
    character_retire,
    character_update,
)
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create, counter_remove, counter_update
from campaigns.actions.locking import GMS, locked
from campaigns.actions.sessions import session_end, session_start, session_undo_start
from rolls.live.patches import attempt
from scenes.actions.awards import award_give, award_undo
from scenes.belongings.money import stash_shift
from tests.api.calls import Caller
from tests.archive.support import content_of, exported, imported, lines_of
from tests.characters.test_journal import changes
from tests.scenes.awards.support import held, logged
from tests.support.cast import account, make_cast
from tests.support.threads import race


def give(game, amount, name="XP", **more):
    return award_give(actor=game.gm, amount=amount, counter_name=name, **more)


def stashed(game):
    return dict(game.campaign.stash_money.values_list("counter", "amount"))


def test_the_first_award_makes_its_counter_and_reaches_the_party_alone(any_game):
    game = any_game
    retired = character_create(actor=game.gm, name="Ash")
    character_retire(actor=game.gm, character_id=retired.id)
    give(game, 1_000, "Renown", reason=" The  ford ")
    award = give(game, 5, "renown", characters=[game.zoe.id, game.zoe.id])
    assert held(game, "renown") == {"Vex": 1_000, "Zoë": 1_005}
    assert logged(game) == [
        "Award: 1,000 Renown each to Vex, Zoë (The ford)",
        "Award: 5 Renown to Zoë",
    ]
    causes = [each["cause"] for each in changes(game.spectator, game.zoe)]
    assert [each["text"] for each in causes] == ["Award: 5 Renown each", "Award: The ford"]
    assert causes[0]["id"] == str(award.id)


def test_what_is_left_of_experience_goes_to_those_who_have_least(d100):
    give(d100, 5, divided=True)
    assert held(d100, "xp") == {"Vex": 3, "Zoë": 2}
    give(d100, 5, divided=True)
    assert (held(d100, "xp"), stashed(d100)) == ({"Vex": 5, "Zoë": 5}, {})
    assert logged(d100)[1] == "Award: 3 XP to Zoë; 2 XP to Vex"


def test_what_is_left_of_money_goes_to_the_stash_and_comes_back_from_it(d100):
    award = give(d100, 101, "Gold", divided=True)
    assert (held(d100, "gold"), stashed(d100)) == ({"Vex": 50, "Zoë": 50}, {"gold": 1})
    assert logged(d100) == ["Award: 50 Gold each to Vex, Zoë; 1 Gold to the stash"]
    award_undo(actor=d100.gm, award_id=award.id)
    assert (held(d100, "gold"), stashed(d100), logged(d100)) == ({}, {"gold": 0}, [])
    assert changes(d100.player, d100.vex)[0]["cause"]["text"].startswith("Undoing Award")
    d100.vex.refresh_from_db()
    assert d100.vex.peaks == {}


@pytest.mark.parametrize(
    ("given", "at_fault"),
    [
        ({"amount": 0}, "amount"),
        ({"amount": 1, "divided": True}, "amount"),
        ({"characters": []}, "characters"),
        ({"counter": "xp"}, "counter"),
        ({"counter": "xp", "counter_name": ""}, "counter"),
        ({"counter_name": " "}, "counter_name"),
        ({"reason": "x" * 201}, "reason"),
    ],
)
def test_a_refusal_names_its_field_and_leaves_no_counter_behind(d100, given, at_fault):
    with pytest.raises(ValidationError) as raised:
        award_give(actor=d100.gm, **{"amount": 5, "counter_name": "XP"} | given)
    d100.campaign.refresh_from_db()
    assert (list(raised.value.message_dict), d100.campaign.counters) == ([at_fault], [])


def test_only_a_gm_awards_and_never_to_an_npc(d100):
    with pytest.raises(PermissionDenied):
        award_give(actor=d100.player, amount=5, counter_name="XP")
    with pytest.raises(ValidationError, match="not in the party"):
        give(d100, 5, characters=[d100.vex.id, d100.guard.id])
    with pytest.raises(PermissionDenied):
        award_undo(actor=d100.player, award_id=give(d100, 5).id)


def test_one_without_room_stops_it_for_all(d100):
    give(d100, 5)
    character_update(actor=d100.gm, character_id=d100.zoe.id, maximums={"xp": 8})
    with pytest.raises(ValidationError, match="Zoë’s XP stops at 8, so they have room for 3 more"):
        give(d100, 4)
    assert (held(d100, "xp"), len(logged(d100))) == ({"Vex": 5, "Zoë": 5}, 1)


def test_undoing_is_whole_or_not_at_all(d100):
    award = give(d100, 11, "Gold", divided=True)
    undo = partial(award_undo, actor=d100.gm, award_id=award.id)
    counter_update(actor=d100.gm, key="gold", stops_at_zero=True)
    counter_adjust(actor=d100.gm, character_id=d100.zoe.id, key="gold", amount=-1)
    with pytest.raises(ValidationError, match="Zoë has 4 Gold, too little to give back 5"):
        undo()
    counter_adjust(actor=d100.gm, character_id=d100.zoe.id, key="gold", amount=1)
    with locked(d100.gm, GMS) as gm:
        stash_shift(gm, "gold", -1)
    with pytest.raises(ValidationError, match="The stash no longer has the 1 Gold"):
        undo()
    assert (held(d100, "gold"), len(logged(d100))) == ({"Vex": 5, "Zoë": 5}, 1)


def test_two_gms_tabs_undo_it_once(transactional_db):
    game = make_cast("d100")
    undo = partial(attempt, partial(award_undo, actor=game.gm, award_id=give(game, 5).id))
    assert sorted(race(undo, undo)) == ["", "That award is already undone."]
    assert held(game, "xp") == {}


def test_undoing_outlasts_characters_and_counters(d100):
    first, second = give(d100, 5), give(d100, 7, "Fame")
    character_delete(actor=d100.gm, character_id=d100.zoe.id)
    character_make_npc(actor=d100.gm, character_id=d100.vex.id)
    award_undo(actor=d100.gm, award_id=first.id)
    assert held(d100, "xp") == {}

    counter_remove(actor=d100.gm, key="fame")
    key = counter_create(actor=d100.gm, name="Fame")["key"]
    assert award_undo(actor=d100.gm, award_id=second.id).undone_at
    assert held(d100, key) == {}


def test_it_counts_for_the_session_that_it_names_or_else_the_live_one(d100):
    first = session_start(actor=d100.gm)
    session_end(actor=d100.gm, session_id=first.id)
    second = session_start(actor=d100.gm)
    late, now = give(d100, 1, session_id=first.id), give(d100, 2)
    assert (list(first.lines.all()), list(second.lines.all())) == ([late.line], [now.line])
    sessions = [each["session"] for each in changes(d100.player, d100.vex)]
    assert sessions == [str(second.id), str(first.id)]
    session_undo_start(actor=d100.gm, session_id=second.id)
    now.refresh_from_db()
    assert now.session is None


def test_queries_do_not_grow_with_the_party(d100):
    give(d100, 1)
    counts = []
    for more in 0, 10:
        for n in range(more):
            character_create(actor=d100.gm, name=f"Hireling {n}")
        with CaptureQueriesContext(connection) as queries:
            award_undo(actor=d100.gm, award_id=give(d100, 1).id)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_an_archive_carries_awards_that_can_still_be_undone(d100):
    session_start(actor=d100.gm)
    award_undo(actor=d100.gm, award_id=give(d100, 3).id)
    give(d100, 11, "Gold", divided=True, reason="The toll")
    archive = exported(d100.gm)
    gm = imported(account("gm"), archive)
    assert content_of(lines_of(exported(gm))) == content_of(lines_of(archive))
    award = gm.campaign.awards.get(undone_at=None)
    assert changes(gm, gm.campaign.characters.get(name="Vex"))[0]["cause"]["id"] == str(award.id)
    award_undo(actor=gm, award_id=award.id)
    assert (held(gm, "gold"), held(d100, "gold")) == ({}, {"Vex": 5, "Zoë": 5})


def test_through_the_api(d100):
    gm, body = Caller(d100.gm), {"amount": 7, "counter_name": "Gold", "divided": True}
    award = gm("POST", "awards/", body, 201, Idempotency_Key="once")
    gm.send("POST", "awards/", body, Idempotency_Key="once")
    assert [(each["name"], each["amount"]) for each in award["shares"]] == [("Vex", 3), ("Zoë", 3)]
    assert (award["stashed"], Caller(d100.spectator).results("awards/")) == (1, [award])
    assert gm.refused("POST", "awards/", body | {"session": award["id"]})[0] == "session"
    assert gm("POST", f"awards/{award['id']}/undo/")["undone_at"]
    assert Caller(d100.player)("GET", f"awards/{award['id']}/")["undone_at"]
