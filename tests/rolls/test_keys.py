from functools import partial

import pytest
from django.core.exceptions import ValidationError

from rolls.actions.requests import request_open
from rolls.actions.submissions import KeyReusedError, TooManyRollsError
from rolls.models import Roll
from tests.support.cast import make_cast
from tests.support.rolling import roll, rolls, side, spec
from tests.support.threads import race


def test_the_same_key_gives_the_same_rolls_back(cast):
    party = partial(rolls, cast.gm, side(cast.vex), side(cast.zoe), opposed=False, key="k")
    first = party()
    roll(cast.gm, side(cast.vex))
    assert party() == first
    assert Roll.objects.count() == 3


def test_the_same_key_gives_the_same_request_back(cast):
    ask = partial(request_open, actor=cast.gm, spec=spec(cast.gm, side(cast.vex)), key="k")
    assert ask() == ask()
    assert cast.campaign.requests.count() == 1


def test_the_same_key_at_once_makes_one_roll(transactional_db):
    cast = make_cast("d100")
    results = race(*[partial(roll, cast.player, side(cast.vex), key="k")] * 4)
    assert results == [Roll.objects.get()] * 4


def test_a_key_with_a_changed_body_rolls_nothing(cast):
    roll(cast.player, side(cast.vex), key="k")
    with pytest.raises(KeyReusedError):
        roll(cast.player, side(cast.vex, 1), key="k")
    assert Roll.objects.count() == 1


def test_a_key_belongs_to_one_member(cast):
    assert roll(cast.player, side(cast.vex), key="k") != roll(cast.gm, side(cast.vex), key="k")


def test_a_refusal_does_not_spend_the_key(cast):
    with pytest.raises(ValidationError, match="within ±200"):
        roll(cast.player, side(cast.vex, 500), key="k")
    assert roll(cast.player, side(cast.vex), key="k") == Roll.objects.get()


def test_an_account_is_limited_across_its_campaigns(d100, two_d10, settings, time_machine):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 2
    time_machine.move_to("2040-01-01 12:00:00+00:00", tick=False)
    first = roll(d100.gm, side(d100.vex), key="k")
    time_machine.shift(20)
    rolls(two_d10.gm, side(two_d10.vex), side(two_d10.zoe), opposed=False)  # Counts once.
    with pytest.raises(TooManyRollsError, match="2 times a minute") as refusal:
        roll(d100.gm, side(d100.vex))
    assert refusal.value.retry_after == 40
    assert roll(d100.gm, side(d100.vex), key="k") == first
    roll(d100.player, side(d100.vex))
    time_machine.shift(41)
    roll(d100.gm, side(d100.vex))


def test_a_limit_of_zero_is_none(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 0
    assert len({roll(d100.gm, side(d100.vex)) for _ in range(3)}) == 3
