"""Threads, and the prices that the same outcomes scale."""

from functools import partial
from uuid import uuid4

from rolls.actions.overruling import roll_rule
from scenes.actions.threads import thread_note, thread_update
from tests.support.rolling import roll, side


def a_thread(cast, text):
    """Its id. No outcome of d100 asks for one."""
    if not cast.campaign.rules.has_threads:
        return uuid4()
    glitch = roll(cast.player, side(cast.vex, dice=[1, 1]), label=text)
    return thread_note(actor=cast.gm, roll_id=glitch.id, text=text, shared=True).id


def of_threads(world):
    from tests.security.recipes import Recipe

    gm, made, thread = world.cast.gm, world.arguments["roll_id"], world.arguments["thread_id"]
    fading = partial(roll_rule, actor=gm, roll_id=made, outcome="fade")
    settling = partial(thread_update, actor=gm, thread_id=thread, settled=True)
    if not world.cast.campaign.rules.has_threads:
        fading = settling = None
    return {
        "POST roll_price": Recipe({"counter": world.arguments["counter_key"]}),
        "POST roll_thread": Recipe({"text": "Birch"}, prepare=fading),
        "POST api:thread_note": Recipe(prepare=fading),
        "POST thread_edit": Recipe({"text": "Birch"}),
        "POST thread_settle": Recipe(),
        "POST thread_reopen": Recipe(prepare=settling),
        "PATCH api:thread": Recipe({"settled": True}),
    }
