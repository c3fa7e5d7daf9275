"""A clock for the sweeps' world, and what its writes need."""

from functools import partial

from scenes.actions.clock_feeding import clock_feed
from scenes.actions.clocks import clock_create, clock_put_away


def make_clock(gm, text, roll):
    clock = clock_create(actor=gm, name=text, size=8, filled=2, tests=["any"])
    return clock_feed(actor=gm, clock_id=clock.id, roll_id=roll.id, steps=1)


def of_clocks(world):
    from tests.security.recipes import Recipe

    clock_id, roll_id = world.arguments["clock_id"], world.arguments["roll_id"]
    put_away = Recipe(prepare=partial(clock_put_away, actor=world.cast.gm, clock_id=clock_id))
    return {
        "POST roll_clock": Recipe({"clock": str(clock_id)}),
        "POST clock_edit": Recipe({"name": "Birch"}),
        "PATCH api:clock": Recipe({"name": "Birch"}),
        "POST api:clock_move": Recipe({"steps": 1}),
        "POST api:clock_rolls": Recipe({"roll": str(roll_id)}),
        "POST clock_bring_back": put_away,
        "POST api:clock_bring_back": put_away,
    }
