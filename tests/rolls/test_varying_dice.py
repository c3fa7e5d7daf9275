"""A side's dice may depend on the side, and on the dice that it has thrown so far."""

from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import character_update
from campaigns.systems import SYSTEMS
from campaigns.systems.base import MOST_DICE
from campaigns.systems.picks import Pick
from campaigns.systems.values import Resolution
from rollbook.archive.format import ArchiveError
from rolls.actions.corrections import roll_correct
from rolls.actions.overruling import roll_reroll
from rolls.actions.requests import request_answer, request_open
from rolls.models import Roll
from rolls.pipeline.verifying import checked_rolls, problems_of
from rolls.specs import Correction, Modifier, SideCorrection
from rolls.statistics.fairness import dice_in
from rolls.statistics.scope import Scope
from tests.archive.support import exported, first, imported, lines_of, packed
from tests.support.cast import client_of, make_cast
from tests.support.html import soup, text
from tests.support.rolling import drawing, roll, rolls, side, spec
from tests.support.systems import OneDie


class Pool(OneDie):
    """A d6 for each point. Any 6 hits, and adds a d4 to the total, as does each 4 on those."""

    key = name = "pool"

    def faces(self, setup):
        return ()

    def more_dice(self, setup, side):
        size = self.rating(side.terms)
        if not side.dice:
            return [6] * size
        pool, added = side.dice[:size], side.dice[size:]
        return [4] * (pool.count(6) + added.count(4) - len(added))

    def read_dice(self, text):
        return [int(die) for die in text.split()]

    def resolve(self, setup, chart, sides):
        totals = tuple({"total": sum(side.dice)} for side in sides)
        return Resolution("hit" if 6 in sides[0].dice else "miss", totals)

    def odds(self, key):
        miss = Fraction(5, 6) ** int(key)
        return {"hit": 1 - miss, "miss": miss}


@pytest.fixture
def cast(db, monkeypatch):
    monkeypatch.setitem(SYSTEMS, Pool.key, Pool())
    return make_cast(Pool.key)


def vex(cast, *modifiers, **fields):
    return side(cast.vex, *modifiers, skill="nerve", **fields)


def dice_on(cast, made):
    page = soup(client_of(cast.gm).get(made.get_absolute_url()))
    return [
        [f"{die['class'][1]}:{die.text}" for die in each.select(".die")]
        for each in page.select_one(".card").select(".side")
    ]


def correct(cast, made, **change):
    correction = Correction(sides={0: SideCorrection(**change)})
    return roll_correct(actor=cast.gm, roll_id=made.id, correction=correction)


def test_each_side_throws_its_own_pool_and_its_explosions(cast):
    with drawing(6, 2, 4, 1, 3, 5, 1):
        made = roll(cast.gm, vex(cast, 1), side("Rat", 3))
    assert dice_on(cast, made) == [["d6:6", "d6:2", "d4:4", "d4:1"], ["d6:3", "d6:5", "d6:1"]]
    assert [(die.faces, die.counts) for die in dice_in(cast.gm, Scope())] == [
        (6, (1, 1, 1, 0, 1, 1)),
        (4, (1, 0, 0, 1)),
    ]


def test_a_pool_of_no_dice_is_not_taken_for_a_secret(cast):
    made = roll(cast.gm, vex(cast, -1))
    assert (made.outcome, dice_on(cast, made)) == ("miss", [[]])


def test_an_npcs_hidden_pool_does_not_show_its_size(cast):
    def card(size):
        with drawing(*[1] * (1 + size)):
            made = roll(cast.gm, vex(cast), side("Rat", size), audience="outcome")
        return text(client_of(cast.player).get(made.get_absolute_url()), ".card .side")

    assert card(1) == card(5)


@pytest.mark.parametrize(
    ("dice", "problem"),
    [
        ([3], "takes 2 d6s, not 1"),
        ([3, 3, 3], "takes 2 d6s, not 3"),
        ([6, 3], "takes 3 dice, not 2"),
        ([6, 3, 4], "takes 4 dice, not 3"),
        ([6, 3, 5], "A d4 shows 1 to 4"),
    ],
)
def test_typed_dice_must_be_those_that_the_side_would_throw(cast, dice, problem):
    with pytest.raises(ValidationError) as refusal:
        rolls(cast.gm, side("Rat", 1, dice=[2]), vex(cast, 1, dice=dice))
    assert problem in refusal.value.message_dict["sides.1.dice"][0]
    assert roll(cast.gm, vex(cast, 1, dice=[6, 3, 4, 2])).outcome == "hit"


def test_a_correction_cannot_change_which_dice_were_drawn(cast):
    with drawing(2, 3):
        made = roll(cast.gm, vex(cast, ("Rope", 1)))
    for modifiers in [], [Modifier("Rope", 2)]:
        with pytest.raises(ValidationError, match="That would take other dice"):
            correct(cast, made, modifiers=modifiers)
    assert correct(cast, made, modifiers=[Modifier("Ladder", 1)]).revision == 1


def test_typed_dice_are_corrected_together_with_their_pool(cast):
    made = roll(cast.gm, vex(cast, dice=[2]))
    with pytest.raises(ValidationError, match="takes 2 d6s, not 1"):
        correct(cast, made, modifiers=[Modifier("Rope", 1)])
    corrected = correct(cast, made, modifiers=[Modifier("Rope", 1)], dice=[2, 6, 3])
    assert dice_on(cast, corrected) == [["d6:2", "d6:6", "d4:3"]]
    assert [(die.faces, die.throws) for die in dice_in(cast.gm, Scope())] == [(6, 2), (4, 1)]


def test_typed_dice_can_be_corrected_to_none(cast):
    made = roll(cast.gm, vex(cast, dice=[2]))
    corrected = correct(cast, made, modifiers=[Modifier("Dark", -1)], dice=[])
    assert dice_on(cast, corrected) == [[]]
    assert dice_in(imported(cast.gm.user, exported(cast.gm)), Scope()) == ()


def test_without_more_dice_a_correction_may_choose_another_die(db, monkeypatch):
    class Stepped(OneDie):
        def test_picks(self, traits):
            return [Pick("die", "Die", {"6": "d6", "8": "d8"})]

        def set_up(self, options, **context):
            return {"die": int(options.get("die", 6))}

        def faces(self, setup):
            return (setup["die"],)

    monkeypatch.setitem(SYSTEMS, Stepped.key, Stepped())
    cast = make_cast(Stepped.key)
    with drawing(3):
        made = roll(cast.gm, vex(cast))
    roll_correct(actor=cast.gm, roll_id=made.id, correction=Correction(options={"die": "8"}))
    assert dice_on(cast, made) == [["d8:3"]]


def test_an_answer_does_not_tell_of_an_npcs_pool_that_has_since_grown(cast):
    guard = side(cast.guard, skill="nerve", dice=[2])
    request = request_open(actor=cast.gm, spec=spec(cast.gm, guard, vex(cast), audience="outcome"))
    character_update(actor=cast.gm, character_id=cast.guard.id, values={"nerve": {"value": 3}})
    with pytest.raises(ValidationError) as refusal:
        request_answer(actor=cast.player, request_id=request.id, side_id=request.side_list[1].id)
    assert refusal.value.messages == [
        "Another side’s dice no longer fit. Cancel this, and ask again."
    ]


def test_dice_that_the_side_cannot_have_thrown_neither_import_nor_verify(cast):
    with drawing(2):
        made = roll(cast.gm, vex(cast))
    lines = lines_of(exported(cast.gm))
    first(lines, "roll")["sides"][0].update(dice=[2, 3], numbers={"total": 5})
    with pytest.raises(ArchiveError, match="takes one d6, not 2"):
        imported(cast.gm.user, packed(lines))

    made.side_list[0].dice, made.side_list[0].numbers = [2, 3], {"total": 5}
    assert problems_of(made) == ["side 1 cannot have thrown [2, 3]"]


def test_a_reroll_throws_the_pool_afresh_and_keeps_the_opponents(cast):
    with drawing(2, 6, 1):
        made = roll(cast.gm, vex(cast), side("Rat", 1))
    with drawing(6, 3):
        (again,) = roll_reroll(actor=cast.gm, roll_id=made.id)
    assert dice_on(cast, again) == [["d6:6", "d4:3"], ["d6:6", "d4:1"]]


def test_dice_that_never_stop_store_nothing(cast):
    with drawing(6, *[4] * MOST_DICE), pytest.raises(ValidationError, match="at most 500 dice"):
        roll(cast.gm, vex(cast))
    with pytest.raises(ValidationError, match="at most 500 dice"):
        roll(cast.gm, vex(cast, dice=[6, *[4] * MOST_DICE, 1]))
    assert not Roll.objects.exists()


def test_the_smallest_and_the_largest_throw_verify_and_move_in_an_archive(cast):
    roll(cast.gm, vex(cast, -1))
    correct(cast, roll(cast.gm, vex(cast, dice=[2])), dice=[6, 1])
    with drawing(6, *[4] * (MOST_DICE - 2), 1):
        roll(cast.gm, vex(cast))
    copy = imported(cast.gm.user, exported(cast.gm))
    assert dice_in(copy, Scope()) == dice_in(cast.gm, Scope())
    assert [problems for _, problems in checked_rolls()] == [[]] * 6
