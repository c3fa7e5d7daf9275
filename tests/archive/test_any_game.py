"""Rolls of every game, and of the whole notation, survive a move."""

import random
from unittest import mock

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.saved_tests import saved_test_create
from campaigns.systems.free_dice import FreeDice
from campaigns.systems.rulebook import RulebookSystem
from engine.rulebooks import games
from rolls.access.roll_view import see
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll, roll_rule
from rolls.pipeline.verifying import checked_rolls
from tests.archive.support import content_of, exported, first, imported, lines_of, packed
from tests.support.cast import make_cast
from tests.support.revising import revise
from tests.support.rolling import roll, side


@pytest.fixture(autouse=True)
def seeded_dice(db):
    with mock.patch("campaigns.systems.base.secrets") as secrets:
        secrets.randbelow = random.Random(1).randrange
        yield


def play(cast):
    """Each test alone and opposed, with a point spent wherever one is offered."""
    rules = cast.campaign.rules
    for key in rules.tests:
        options = {"test": key}
        pick, *_ = rules.for_test(options).side_picks(cast.campaign.traits)
        vex = side(cast.vex, ("Tools", 2), **{pick.key: next(iter(pick.choices))})
        made = roll(cast.player, vex, options=options)
        for offer in see(made, cast.player).offers.luck[:1]:
            luck_spend(actor=cast.gm, roll_id=made.id, position=0, use=offer.use.key)
        if rules.for_test(options).can_be_opposed:
            made = roll(cast.gm, vex, side("Rat"), options=options, audience="outcome")
            (made,) = roll_reroll(actor=cast.gm, roll_id=made.id, position=1)
            roll_rule(
                actor=cast.gm,
                roll_id=made.id,
                outcome=made.rules.possible_outcomes(made.odds_key)[0],
            )
    roll_free(
        actor=cast.player,
        dice=f'4dF + @"{cast.campaign.counters[0]["name"]}" vs 1',
        character_id=cast.vex.id,
    )


def check_it_moves(cast):
    archive = exported(cast.gm)
    with (
        mock.patch.object(RulebookSystem, "odds", side_effect=AssertionError),
        mock.patch.object(FreeDice, "odds", side_effect=AssertionError),
    ):
        copy = imported(cast.gm.user, archive)
        assert [problem for _, found in checked_rolls() for problem in found] == []
    assert rolls_in(exported(copy)) == rolls_in(archive) != []
    derived = "dice_outcome", "odds_key", "sides__added_faces", "sides__dice_veiled"
    there, here = (
        list(each.campaign.rolls.order_by("created_at", "sides__position").values_list(*derived))
        for each in (copy, cast)
    )
    assert there == here


def rolls_in(archive):
    return content_of([line for line in lines_of(archive) if line.get("type") == "roll"])


@pytest.mark.parametrize("key", games.GAMES)
def test_each_game_moves_with_rolls_of_several_versions(key):
    cast = make_cast(key)
    play(cast)
    revise(
        cast, ('summary = "', 'summary = "Revised. '), ("dice = { ", 'dice = { extra = "1d4!", ')
    )
    play(cast)
    check_it_moves(cast)


def test_the_whole_notation_moves(d100):
    longest = "+".join(["d%"] * 67)
    for dice in "6x 4d6kh3", "2d66ro11", "{1d8!, 1d6!!}kh1", "8d10>=7f1", "9d6!p[🔥]", longest:
        roll_free(actor=d100.player, dice=dice)
    check_it_moves(d100)


def test_a_chart_may_name_an_outcome_that_a_later_version_dropped():
    cast = make_cast("d20")
    chart = {"texts": {"critical": "Wow"}}
    saved = saved_test_create(actor=cast.gm, name="Hew", picks={"skill": "lore"}, chart=chart)
    roll(cast.player, side(cast.vex, dice=[5], skill="lore"), saved_test=saved.id)
    revise(cast, ('"critical"', '"natural"'))
    roll(cast.player, side(cast.vex, dice=[5], skill="lore"), saved_test=saved.id)
    check_it_moves(cast)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda made: made.update(rules_version=2), "newer than"),
        (lambda made: made.update(outcome="success"), "not the one that its dice give"),
        (lambda made: made["setup"].update(test="duel"), "cannot read it"),
        (lambda made: made["setup"].update(difficulty="10"), "cannot read it"),
        (lambda made: made["sides"][0].update(dice=[-1]), "A d20 shows 1 to 20"),
        (lambda made: made["sides"][0].update(dice=[5, 5]), "takes"),
    ],
)
def test_a_roll_that_its_rulebook_could_not_have_made_is_refused(change, problem):
    cast = make_cast("d20")
    roll(cast.player, side("Vex", dice=[5]))
    lines = lines_of(exported(cast.gm))
    change(first(lines, "roll"))
    with pytest.raises(ValidationError, match=problem):
        imported(cast.gm.user, packed(lines))
