from rolls.actions.corrections import roll_correct
from rolls.specs import Correction, SideCorrection
from scenes.actions.clocks import clock_create
from tests.support.rolling import roll, side

# Dice with which Vex earns 2 segments for a clock of success, and 2 or 3 for one of trouble.
GOOD = {"d100": [41], "2d10": [6, 6], "d20": [18], "sixes": [6]}
POOR = {"d100": [88], "2d10": [1, 1], "d20": [2], "sixes": [1]}


def make_clock(cast, name="The wall", **settings):
    return clock_create(actor=cast.gm, name=name, **settings)


def filled(*clocks):
    for clock in clocks:
        clock.refresh_from_db()
    return clocks[0].filled if len(clocks) == 1 else [clock.filled for clock in clocks]


def lines(cast):
    return [line.text for line in cast.campaign.lines.order_by("created_at")]


def attempt(cast, dice, **fields):
    return roll(cast.gm, side(cast.vex, dice=dice[cast.campaign.system]), **fields)


def die_for(hits):
    """In d100 Vex climbs at 65."""
    return [61 - 10 * hits]


def climb(d100, hits, **fields):
    return roll(d100.player, side(d100.vex, dice=die_for(hits)), **fields)


def retype(actor, made, dice):
    correction = Correction(sides={0: SideCorrection(dice=dice)})
    return roll_correct(actor=actor, roll_id=made.id, correction=correction)
