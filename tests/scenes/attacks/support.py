from dataclasses import replace

from campaigns.actions.saved_tests import saved_test_create
from campaigns.models import Character
from rolls.access.roll_view import see
from rolls.access.rolls import get_roll
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import SideSpec
from tests.support.rolling import SKILL, roll

# Physical dice for Vex's weapon.
BEST = {"d100": [1], "2d10": [10, 10], "d20": [20]}
HIT = {"d100": [45], "2d10": [6, 6], "d20": [15]}
MISS = {"d100": [90], "2d10": [1, 1], "d20": [2]}


def weapon(cast, formula="1d8 + 2", *, name="Sword", opposed=False, options=None, **amount):
    system = cast.campaign.system
    if system == "d20":
        options = {"test": "check" if opposed else "attack"}
    return saved_test_create(
        actor=cast.gm,
        name=name,
        picks={"skill": SKILL[system]},
        options=options,
        opposed=opposed,
        chart={"amount": {"label": "Damage", "formula": formula, **amount}},
    )


def introduced(character):
    Character.objects.filter(id=character.id).update(introduced=True)
    return character


def strike(cast, test, dice=None, *, by=None, amount_dice=None, **fields):
    """Vex attacks the guard."""
    own = replace(SideSpec(cast.vex.id), dice=dice, amount_dice=amount_dice)
    fields.setdefault("target", introduced(cast.guard).id)
    return roll(by or cast.player, own, saved_test=test.id, **fields)


def seen(made, viewer):
    return see(get_roll(viewer, made.id), viewer)


def amount_dice(made, viewer):
    return [int(die.text) for die in seen(made, viewer).worked_amount.shown_dice]


def problems():
    return [problem for _, found in checked_rolls() for problem in found]
