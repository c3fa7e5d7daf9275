import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.sessions import session_end, session_start
from rolls.actions.audiences import roll_set_audience
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll, roll_rule, roll_void
from rolls.statistics.fairness import dice_in
from rolls.statistics.report import SESSIONS_AT_ONCE, report_on
from rolls.statistics.scope import Scope, get_scope
from rolls.statistics.tallies import Fortune
from tests.statistics.helpers import pass_or_fail
from tests.support.rolling import drawing, roll, rolls, side


def fallen(report):
    return {o.outcome.key: o.count for d in report.distributions for o in d.outcomes if o.count}


def records(report):
    return [(r.first.name, r.second.name, r.won, r.drawn, r.lost) for r in report.rivalries]


def faces(viewer, scope=Scope()):  # noqa: B008
    return {
        (die.faces, die.typed): {face: n for face, n in enumerate(die.counts, 1) if n}
        for die in dice_in(viewer, scope)
    }


def test_expected_counts_add_up_the_odds_of_each_test(d100):
    roll(d100.player, side(d100.vex, dice=[34]))  # Target 65.
    roll(d100.player, side(d100.vex, -40, dice=[34]))  # Target 25.
    roll(d100.player, side(d100.vex, dice=[99]), options={"reading": "pass_or_fail"})
    roll_free(actor=d100.player, dice="2d6")

    report = report_on(d100.spectator, Scope())

    tally = report.tally
    assert (tally.tests, tally.successes) == (3, 1)
    assert (tally.expected, tally.variance) == pytest.approx((1.55, 0.6425))
    graded, ungraded = report.distributions
    strong = next(each for each in graded.outcomes if each.outcome.key == "strong_success")
    assert (strong.count, strong.expected) == (1, pytest.approx(0.20 + 0.09))
    assert [(o.count, o.expected) for o in ungraded.outcomes] == [(0, 0.65), (1, 0.35)]


def test_luck_is_measured_before_luck_points_and_rulings_and_without_voided_rolls(two_d10):
    gm, player, vex = two_d10.gm, two_d10.player, two_d10.vex
    saved, ruled, voided = (roll(player, side(vex, dice=[1, 1])) for _ in range(3))
    luck_spend(actor=player, roll_id=saved.id, position=0, use="save")
    roll_rule(actor=gm, roll_id=ruled.id, outcome="success")
    roll_void(actor=gm, roll_id=voided.id)
    roll(player, side(vex, dice=[3, 3]))

    report = report_on(gm, Scope())

    assert fallen(report) == {"glitch": 2, "fade": 1}
    assert (report.tally.tests, report.tally.successes) == (3, 1)


def test_the_second_side_is_not_given_the_first_sides_outcome(d100):
    roll(d100.gm, side(d100.vex, dice=[99]), side(d100.zoe, skill="sneak", dice=[10]))

    for scope in (Scope(character=d100.zoe), get_scope(d100.gm, skill="sneak")):
        report = report_on(d100.gm, scope)
        assert report.tally.tests == 0
        assert (report.opposing.tests, report.opposing.successes) == (1, 1)
        chance = d100.campaign.rules.chance_of_success("opposed:65:85")
        assert report.opposing.expected == pytest.approx(1 - chance)
    assert fallen(report_on(d100.gm, Scope(character=d100.vex))) == {"loss": 1}


def test_a_record_adds_up_both_orders_and_puts_the_chosen_character_first(d100):
    vex, zoe = d100.vex, d100.zoe
    roll(d100.gm, side(vex, dice=[1]), side(zoe, dice=[99]))
    roll(d100.gm, side(zoe, dice=[99]), side(vex, dice=[1]))
    roll(d100.gm, side(zoe, dice=[99]), side(vex, dice=[99]))
    roll(d100.gm, side("Bear", 50, dice=[1]), side(vex, dice=[99]))

    assert records(report_on(d100.gm, Scope())) == [
        ("Vex", "Zoë", 2, 1, 0),
        ("Vex", "Bear", 0, 0, 1),
    ]
    assert records(report_on(d100.gm, Scope(character=zoe))) == [("Zoë", "Vex", 0, 1, 2)]


def test_one_sneak_against_three_guards_is_one_test_and_three_contests(d100):
    with drawing(11, 22, 33, 44):
        first, *_ = rolls(d100.gm, side(d100.vex), *(side(name, 40) for name in "ABC"))

    report = report_on(d100.gm, Scope())
    assert (report.tally.tests, len(report.rivalries)) == (1, 3)
    assert faces(d100.gm) == {(100, False): {11: 1, 22: 1, 33: 1, 44: 1}}

    roll_set_audience(actor=d100.gm, roll_id=first.id, audience="gm")
    assert report_on(d100.player, Scope()).tally.tests == 1
    assert faces(d100.player) == {(100, False): {11: 1, 33: 1, 44: 1}}


def test_dice_kept_through_rerolls_count_once(d100):
    with drawing(11, 22, 33, 44):
        made = roll(d100.gm, side(d100.vex), side(d100.zoe))
        for _ in range(2):
            (made,) = roll_reroll(actor=d100.gm, roll_id=made.id, position=1)

    assert report_on(d100.gm, Scope(character=d100.vex)).tally.tests == 1
    assert faces(d100.gm) == {(100, False): {11: 1, 44: 1}}


@pytest.mark.parametrize(
    ("audience", "tests", "dice"),
    [("everyone", 1, 2), ("private", 1, 2), ("outcome", 0, 1), ("blind", 0, 0), ("gm", 0, 0)],
)
def test_a_player_counts_only_what_they_see(d100, audience, tests, dice):
    roll(d100.gm, side(d100.vex), side(d100.guard), audience=audience)

    report = report_on(d100.player, Scope())

    assert report.tally.tests == len(report.rivalries) == tests
    assert sum(die.throws for die in dice_in(d100.player, Scope())) == dice
    assert report_on(d100.gm, Scope()).tally.tests == 1


def test_a_known_npc_has_a_record_but_its_hidden_skill_matches_nothing(d100):
    d100.guard.introduced = True
    d100.guard.save()
    guard = side(d100.guard, skill="notice", dice=[99])
    roll(d100.gm, side(d100.vex, dice=[1]), guard, audience="outcome")
    notice = get_scope(d100.player, skill="notice")

    assert records(report_on(d100.player, Scope())) == [("Vex", "Gate guard", 1, 0, 0)]
    assert records(report_on(d100.player, notice)) == []
    assert len(report_on(d100.gm, notice).rivalries) == 1


def test_an_unknown_npc_cannot_be_a_scope(d100):
    with pytest.raises(ValidationError, match="no such character"):
        get_scope(d100.player, character=d100.guard.id)


def test_sessions_come_in_pages(d100):
    for _ in range(SESSIONS_AT_ONCE + 1):
        session = session_start(actor=d100.gm)
        roll(d100.player, side(d100.vex, dice=[10 * session.number % 100 + 1]))
        session_end(actor=d100.gm, session_id=session.id)

    latest = report_on(d100.gm, Scope()).by_session
    rest = report_on(d100.gm, Scope(), before=latest.earlier).by_session

    assert [each.tally.successes for each in latest.sessions] == [1] * 4 + [0] * 3 + [1] * 5
    assert ([each.name for each in rest.sessions], rest.earlier) == (["Session 1"], None)
    assert report_on(d100.gm, Scope(session=session)).tally.tests == 1


def test_free_dice_join_their_kind_and_typed_dice_stay_apart(two_d10):
    with drawing(7, 7, 7, 3, 1):
        roll(two_d10.player, side(two_d10.vex))
        roll_free(actor=two_d10.player, dice="d10+d6+d1")
    roll(two_d10.player, side(two_d10.vex, dice=[7, 2]))

    assert faces(two_d10.gm) == {(10, False): {7: 3}, (10, True): {2: 1, 7: 1}, (6, False): {3: 1}}


@pytest.mark.parametrize(
    ("tests", "successes", "fortune"),
    [
        (9, 0, Fortune.TOO_FEW),
        (100, 39, Fortune.UNLUCKY),
        (100, 40, Fortune.A_LITTLE_UNLUCKY),
        (100, 45, Fortune.AS_EXPECTED),
        (100, 56, Fortune.A_LITTLE_LUCKY),
        (100, 61, Fortune.LUCKY),
    ],
)
def test_fortune_at_even_odds(tests, successes, fortune):
    tally = pass_or_fail(50, tests, successes)
    assert tally.fortune is tally.luck is fortune
