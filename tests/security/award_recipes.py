"""An award for the sweeps' world, and what giving one needs."""

from scenes.actions.awards import award_give


def an_award(cast, text):
    key, vex = cast.campaign.counters[-1]["key"], cast.vex.id
    return award_give(actor=cast.gm, amount=1, counter=key, characters=[vex], reason=text)


def of_awards(world):
    from tests.security.recipes import Recipe

    return {
        "POST award_give": Recipe({"amount": "1"}),
        "POST api:awards": Recipe({"amount": 1, "counter": world.arguments["counter_key"]}),
    }
