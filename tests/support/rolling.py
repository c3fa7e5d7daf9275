"""Short ways to make rolls through the real actions."""

from contextlib import contextmanager
from unittest import mock

from campaigns.models import Character
from rolls.actions.rolling import roll_make
from rolls.specs import Modifier, RollSpec, SideSpec

SKILL = {"d100": "climb", "2d10": "brawl", "d20": "athletics", "sixes": "fight"}
OPTIONS = {"2d10": {"difficulty": "moderate"}}


def side(who, *modifiers, dice=None, **picks):
    """A character, by default with the system's usual test skill, or a name.

    A modifier is a number or a pair: `side(vex, ("Dark", -10), skill="sneak", dice=[34])`.
    """
    modifiers = [Modifier(*m) if isinstance(m, tuple) else Modifier("", m) for m in modifiers]
    if not isinstance(who, Character):
        return SideSpec(name=who, modifiers=modifiers, dice=dice)
    picks = picks or {"skill": SKILL[who.campaign.system]}
    return SideSpec(who.id, picks=picks, modifiers=modifiers, dice=dice)


def spec(actor, *sides, **fields):
    """Two sides or more are opposed, unless told otherwise."""
    fields.setdefault("opposed", len(sides) > 1)
    fields.setdefault("options", OPTIONS.get(actor.campaign.system, {}))
    return RollSpec(sides, **fields)


def rolls(actor, *sides, key=None, **fields):
    return roll_make(actor=actor, spec=spec(actor, *sides, **fields), key=key)


def roll(actor, *sides, **fields):
    (made,) = rolls(actor, *sides, **fields)
    return made


@contextmanager
def drawing(*dice):
    """Script the dice that the server draws."""
    with mock.patch("campaigns.systems.base.secrets") as secrets:
        secrets.randbelow.side_effect = [die - 1 for die in dice]
        yield
