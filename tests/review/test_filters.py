from datetime import UTC, datetime
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone

from campaigns.actions.sessions import session_start
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_rule, roll_void
from rolls.history.filters import RollFilter
from tests.review.helpers import found
from tests.support.cast import make_cast
from tests.support.rolling import roll, side


def test_each_filter_picks_its_rolls(two_d10):
    c = two_d10
    haggle = c.campaign.saved_tests.get(name="Haggle")
    roll(c.player, side(c.vex, dice=[1, 1]), label="glitch")
    session = session_start(actor=c.gm)
    ruled = roll(c.other_player, side(c.zoe, skill="stealth", dice=[5, 5]), label="ruled")
    roll_rule(actor=c.gm, roll_id=ruled.id, outcome="fade")
    roll_star(actor=c.spectator, roll_id=ruled.id, starred=True)
    roll(c.gm, side(c.vex, dice=[9, 9]), side(c.guard, dice=[1, 2]), label="contest")
    void = roll(
        c.player, side(c.vex, skill="persuade", dice=[6, 6]), saved_test=haggle.id, label="void"
    )
    roll_void(actor=c.gm, roll_id=void.id)
    roll_free(actor=c.other_player, dice="2d6", label="free")

    for filters, labels in [
        ({"session": "none"}, "glitch"),
        ({"session": session}, "ruled contest void free"),
        ({"character": c.vex}, "glitch contest void"),
        ({"character": c.guard, "versus": c.vex}, "contest"),
        ({"character": c.zoe, "versus": c.vex}, ""),
        ({"contender": c.guard, "rival": c.vex}, "contest"),
        ({"contender": c.zoe, "rival": c.vex}, ""),
        ({"rival": c.vex}, "contest"),
        ({"contender": c.zoe}, ""),
        ({"counted": "true"}, "glitch ruled contest"),
        ({"face": "d10:9"}, "contest"),
        ({"character": c.guard, "acting": "true"}, ""),
        ({"character": c.guard, "acting": "false"}, "contest"),
        ({"player": c.other_player}, "ruled free"),
        ({"player": c.player}, "glitch contest void"),
        ({"player": c.gm}, "contest"),
        ({"skill": "brawl"}, "glitch contest"),
        ({"skill": "brawl", "character": c.guard}, ""),
        ({"trick": haggle}, "void"),
        ({"kind": "free"}, "free"),
        ({"kind": "threat"}, "contest"),
        ({"outcome": "fade"}, "ruled"),
        ({"dice_outcome": "success", "voided": "false"}, "ruled"),
        ({"success": "false"}, "glitch"),
        ({"success": "true"}, "ruled contest void"),
        ({"opposed": "true"}, "contest"),
        ({"amended": "true"}, "ruled void"),
        ({"amended": "false"}, "glitch contest free"),
        ({"voided": "true"}, "void"),
        ({"typed": "false"}, "free"),
        ({"starred": "true"}, "ruled"),
        ({"starred": "false"}, "glitch contest void free"),
    ]:
        for viewer in (c.gm, c.player):
            assert found(viewer, **filters) == labels.split(), filters


@pytest.mark.parametrize(
    "query", ["k'thar", "K’THAR", "zoe", "oë", "ö", "tha", "crypt", "rope zoe", "100%", "k'"]
)
def test_search_ignores_case_accents_and_apostrophes(d100, query):
    roll(d100.player, side(d100.vex), label="1000")
    d100.campaign.scene = "The Crypt"
    d100.campaign.save()
    sought = roll(d100.other_player, side(d100.zoe), label="K’thar 100%")
    roll_note_add(actor=d100.player, roll_id=sought.id, text="The rope snaps")

    assert found(d100.spectator, q=query) == ["K’thar 100%"]


def test_dates_are_whole_days_in_the_viewers_zone(d100):
    for hour in (4, 5):
        with time_machine.travel(datetime(2099, 1, 2, hour, 30, tzinfo=UTC)):
            roll(d100.player, side(d100.vex), label=str(hour))

    with timezone.override("America/New_York"):
        assert found(d100.gm, since="2099-01-01", until="2099-01-01") == ["4"]
        assert found(d100.gm, since="2099-01-02") == ["5"]
        assert found(d100.gm, until="9999-12-31") == ["4", "5"]
    with timezone.override("Asia/Tokyo"):
        assert found(d100.gm, since="0001-01-01") == ["4", "5"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("q", "a\0b"),
        ("q", "a" * 201),
        ("session", "7"),
        ("character", "0d901c47-f10f-4082-b1fc-03a2850f4c17"),
        ("outcome", "glitch"),
        ("success", "maybe"),
        ("face", "d6:7"),
        ("contender", "name:a\0b"),
        ("skill", "a\0b"),
        ("since", "yesterday"),
        ("until", "2019-12-31"),
    ],
)
def test_a_bad_value_is_an_error_by_its_field_and_matches_nothing(d100, field, value):
    roll(d100.player, side(d100.vex))
    result = RollFilter({"since": "2020-01-01", field: value}, viewer=d100.gm)

    assert list(result.errors) == [field]
    assert not result.qs


def test_an_unknown_npc_is_refused_like_any_stranger(d100):
    strangers = [d100.guard.id, make_cast("d100").vex.id, uuid4()]
    errors = [RollFilter({"character": str(s)}, viewer=d100.player).errors for s in strangers]

    assert errors == [{"character": ["That is not one of this campaign’s choices."]}] * 3


def test_a_blind_roll_matches_only_on_what_its_player_sees(d100):
    c = d100
    blind = roll(c.gm, side(c.vex), side(c.zoe, skill="sneak"), audience="blind", label="blind")
    roll_note_add(actor=c.gm, roll_id=blind.id, text="ambush")

    for filters in ({"character": c.vex}, {"skill": "climb"}, {"player": c.player}, {"q": "bl"}):
        assert found(c.player, **filters) == ["blind"]
    hidden = [{"character": c.zoe}, {"versus": c.vex}, {"player": c.other_player}]
    hidden += [{"skill": "sneak"}, {"q": "ambush"}, {"q": "am"}, {"outcome": blind.outcome}]
    hidden += [{"opposed": "true"}, {"typed": "false"}, {"amended": "false"}, {"starred": "false"}]
    hidden += [{"success": str(blind.success).lower()}, {"dice_outcome": blind.outcome}]
    hidden += [{"character": c.vex, "acting": "true"}]
    for filters in hidden:
        assert (found(c.gm, **filters), found(c.player, **filters)) == (["blind"], []), filters


def test_a_veiled_npc_side_matches_only_for_the_gm(d100):
    c = d100
    guard = side(c.guard, skill="notice", dice=[40])
    roll(c.gm, side(c.vex), guard, audience="outcome", label="veiled")
    c.guard.introduced = True
    c.guard.save()

    assert found(c.player, opposed="true", character=c.vex) == ["veiled"]
    hidden = [{"character": c.guard}, {"versus": c.guard}, {"skill": "notice"}, {"typed": "true"}]
    for filters in [*hidden, {"q": "guard"}, {"q": "gu"}]:
        assert (found(c.gm, **filters), found(c.player, **filters)) == (["veiled"], []), filters
