from functools import partial

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from campaigns import limits
from campaigns.access.characters import attitudes_of
from campaigns.access.events import visible_events
from campaigns.actions.attitudes import attitude_move, attitude_set
from campaigns.actions.characters import (
    character_copy,
    character_create,
    character_hand_over,
    character_introduce,
    character_update,
)
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create
from tests.support.cast import make_cast
from tests.support.threads import race


def log(character):
    return sorted(character.changes.values_list("label", "before", "after"))


def test_an_update_changes_and_logs_only_what_it_names(two_d10):
    zoe = character_update(
        actor=two_d10.gm, character_id=two_d10.zoe.id, values={"stealth": {"aug": 2, "gear": 1}}
    )
    assert zoe.values["stealth"] == {"value": 2, "gear": 1, "aug": 2, "favored": True}
    assert log(zoe) == [("Stealth aug", "0", "2")]
    assert zoe.changes.get().author == two_d10.gm


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"name": " "}, "name"),
        ({"name": "x" * 101}, "name"),
        ({"gear": "a\0b"}, "gear"),
        ({"values": {"agility": {"value": 9}}}, "sheet.agility.value"),
        ({"values": {"threat": {"value": 1}}}, "sheet.threat.value"),
        ({"counters": {"fame": 1}}, "counters.fame"),
        ({"luck_max": 4}, "luck_max"),
    ],
)
def test_an_error_names_its_field(two_d10, fields, at_fault):
    with pytest.raises(ValidationError) as raised:
        character_create(actor=two_d10.player, **{"name": "Ash"} | fields)
    assert list(raised.value.message_dict) == [at_fault]


def test_a_player_changes_only_their_own(cast):
    with pytest.raises(PermissionDenied):
        character_update(actor=cast.player, character_id=cast.zoe.id, name="Mine")
    with pytest.raises(Http404):
        character_update(actor=cast.player, character_id=cast.guard.id, name="Mine")
    with pytest.raises(PermissionDenied):
        character_create(actor=cast.player, name="Dragon", is_npc=True)
    with pytest.raises(PermissionDenied):
        character_create(actor=cast.spectator, name="Ghost")


def test_a_spectator_cannot_be_handed_a_character(d100):
    with pytest.raises(ValidationError, match="Choose a player"):
        character_hand_over(actor=d100.gm, character_id=d100.vex.id, player_id=d100.spectator.id)


def test_changing_the_luck_maximum_never_refills(two_d10):
    update = partial(character_update, actor=two_d10.player, character_id=two_d10.vex.id)
    assert [update(luck_max=most).luck for most in (3, 1, 3)] == [2, 1, 1]


def test_secret_changes_leave_no_event_for_other_players(two_d10):
    character_introduce(actor=two_d10.gm, character_id=two_d10.guard.id)
    before = visible_events(two_d10.other_player).count()
    character_update(actor=two_d10.player, character_id=two_d10.vex.id, luck_max=3)
    character_update(
        actor=two_d10.gm, character_id=two_d10.guard.id, values={"threat": {"value": 9}}
    )
    character_copy(actor=two_d10.gm, character_id=two_d10.guard.id)
    assert visible_events(two_d10.other_player).count() == before


def test_the_number_of_characters_is_limited(d100, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 3)
    with pytest.raises(ValidationError, match="at most 3 characters"):
        character_create(actor=d100.gm, name="One more")
    with pytest.raises(ValidationError, match="at most 3 characters"):
        character_copy(actor=d100.gm, character_id=d100.guard.id)


def test_a_copy_has_the_sheet_notes_and_attitudes_and_is_not_introduced(two_d10):
    gm, guard = two_d10.gm, two_d10.guard
    guard.notes.create(campaign=two_d10.campaign, for_gms=True, body="Bribable", updated_by=gm)
    attitude_set(actor=gm, npc_id=guard.id, character_id=two_d10.vex.id, value="hostile")
    character_introduce(actor=gm, character_id=guard.id)
    second = character_copy(actor=gm, character_id=guard.id)
    third = character_copy(actor=gm, character_id=second.id)
    assert (second.name, third.name, third.introduced) == ("Gate guard 2", "Gate guard 3", False)
    assert third.values == guard.values
    assert third.notes.get().body == guard.notes.get().body == "Bribable"
    assert attitudes_of(gm, third) == {two_d10.vex: "hostile", two_d10.zoe: "neutral"}


def test_an_attitude_reports_how_far_it_really_moved(two_d10):
    moves = [attitude_move(two_d10.guard, two_d10.vex, steps) for steps in (-1, -1, 3)]
    assert moves == [-1, 0, 2]
    assert attitudes_of(two_d10.gm, two_d10.guard)[two_d10.vex] == "friendly"


def test_a_counter_stays_in_range(d100):
    counter_create(actor=d100.gm, name="Coin")
    with pytest.raises(ValidationError, match="999,999,999"):
        counter_adjust(actor=d100.gm, character_id=d100.vex.id, key="coin", amount=10**9)
    assert log(d100.vex) == []


def test_two_people_adjusting_a_counter_at_once_both_count(transactional_db):
    cast = make_cast("d100")
    counter_create(actor=cast.gm, name="Health")
    adjust = partial(counter_adjust, character_id=cast.vex.id, key="health")
    race(partial(adjust, actor=cast.gm, amount=-3), partial(adjust, actor=cast.player, amount=10))
    cast.vex.refresh_from_db()
    assert cast.vex.counters == {"health": 7}
