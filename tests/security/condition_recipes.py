"""Conditions for the sweeps' world, and what their writes need."""

from functools import partial

from campaigns.actions.sessions import scene_set
from scenes.actions.conditions import condition_end, condition_give, scene_modifier_add


def make_condition(cast, text):
    """Neither counts in the world's own rolls, whose outcomes other recipes rely on."""
    skills = [cast.campaign.lists[-1]["key"]]
    scene_modifier_add(actor=cast.gm, name=text, modifier=-1, skills=skills)
    return condition_give(
        actor=cast.gm, character_id=cast.vex.id, name=text, modifier=1, skills=skills
    )


def of_conditions(world):
    from tests.security.recipes import Recipe

    cast, condition_id = world.cast, world.arguments["condition_id"]
    ended = Recipe(prepare=partial(condition_end, actor=cast.gm, condition_id=condition_id))
    vex, zoe, dark = str(cast.vex.id), str(cast.zoe.id), {"name": "Birch", "modifier": -2}
    return {
        "POST conditions": Recipe({"character": vex, "secret": "", **dark}),
        "POST scene_modifiers": Recipe(dark),
        "POST api:scene_modifiers": Recipe(dark),
        **dict.fromkeys(
            ["POST last_scene", "DELETE api:last_scene", "POST api:last_scene_restore"],
            Recipe(prepare=partial(scene_set, actor=cast.gm, scene="Birch")),
        ),
        "POST help": Recipe({"helper": vex, "character": zoe}),
        "POST api:help": Recipe({"character": zoe}),
        "POST condition_restore": ended,
        "POST api:condition_restore": ended,
    }
