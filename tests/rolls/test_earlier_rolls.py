"""What a card says of the rolls before it."""

from rolls.access.roll_view import see
from rolls.access.rolls import get_roll
from rolls.actions.audiences import roll_set_audience
from rolls.actions.overruling import roll_reroll
from tests.support.rolling import roll, rolls, side


def seen(viewer, made):
    return see(get_roll(viewer, made.id), viewer)


def reveal(cast, made):
    roll_set_audience(actor=cast.gm, roll_id=made.id, audience="everyone")


def test_a_reroll_links_to_its_first_roll_for_those_who_know_of_it(any_game):
    first = roll(any_game.gm, side(any_game.vex), side(any_game.guard), audience="private")
    (again,) = roll_reroll(actor=any_game.gm, roll_id=first.id)
    assert see(again, any_game.gm).replaces_id == first.id
    reveal(any_game, again)

    own, others = seen(any_game.player, again), seen(any_game.other_player, again)
    assert (own.replaces_id, own.is_reroll, own.sides[1].carried) == (first.id, True, True)
    assert (others.replaces_id, others.is_reroll, others.sides[1].carried) == (None, False, False)


def test_dice_are_the_same_as_before_only_to_those_who_saw_them_before(any_game):
    made = rolls(any_game.gm, side(any_game.vex), side("A"), side("B"), side("C"), audience="gm")
    assert [see(each, any_game.gm).sides[0].carried for each in made] == [False, True, True]

    reveal(any_game, made[2])
    assert not seen(any_game.player, made[2]).sides[0].carried
    reveal(any_game, made[1])
    assert [seen(any_game.player, each).sides[0].carried for each in made[1:]] == [False, True]
