"""A campaign with Health, a guard who wears armour, and blows to deal."""

from campaigns.actions.counters import counter_adjust, health_set
from campaigns.actions.lists import counter_create, counter_update
from campaigns.actions.locking import GMS, locked
from campaigns.actions.saved_tests import saved_test_create
from rolls.actions.free_dice import roll_free
from tests.support.rolling import SKILL, roll, side

# With these Vex succeeds, and not at her best.
HITTING = {"d100": [61], "2d10": [7, 8], "d20": [17]}


def armed(cast, *, stops_at_zero=True):
    """Everyone has 30 Health out of 30, and the guard has Armour 2."""
    with locked(cast.gm, GMS) as gm:
        for character in (cast.vex, cast.zoe, cast.guard):
            health_set(gm, character, 30)
    counter_update(actor=cast.gm, key="health", stops_at_zero=stops_at_zero)
    counter_create(actor=cast.gm, name="Armour")
    counter_adjust(actor=cast.gm, character_id=cast.guard.id, key="armour", amount=2)
    cast.campaign.refresh_from_db()
    cast.guard.refresh_from_db()
    return cast


def sword(cast, formula="7", **amount):
    amount = {"label": "Damage", "base": 0, "per_hit": 0, "formula": formula} | amount
    amount.setdefault("armour", "counters.armour")
    chart = {"amount": {key: value for key, value in amount.items() if value != ""}}
    name = f"Sword {cast.campaign.saved_tests.count()}"
    picks = {"skill": SKILL[cast.campaign.system]}
    return saved_test_create(actor=cast.gm, name=name, picks=picks, chart=chart)


def strike(cast, target=None, formula="7", **amount):
    vex = side(cast.vex, dice=HITTING[cast.campaign.system])
    weapon = sword(cast, formula, **amount)
    return roll(cast.gm, vex, saved_test=weapon.id, target=(target or cast.guard).id)


def dice_for(cast, total):
    return roll_free(actor=cast.gm, dice=f"1d1-1+{total}")[0]


def health(character):
    character.refresh_from_db()
    return character.counters["health"]
