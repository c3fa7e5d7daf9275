"""A fight for the sweeps' world, and what its writes take."""

from campaigns.actions.portraits import portrait_set
from scenes.actions.fights import fight_end, fight_start
from scenes.actions.turns import turn_next
from scenes.fights.joining import Newcomer
from tests.support.cast import picture


def make_fight(cast, text):
    """The ids of a fight in its second turn, and of Zoë's entry, which had the first."""
    portrait_set(actor=cast.gm, character_id=cast.zoe.id, picture=picture())
    entries = [Newcomer(cast.zoe.id), Newcomer(name=f"{text} rat", count=2)]
    fight = fight_start(actor=cast.gm, entries=entries)
    turn_next(actor=cast.gm, ending=fight.turn)
    return {"fight_id": fight.id, "entry_id": fight.turn}


def of_fights(world):
    from tests.security.recipes import Recipe

    gm, entry = world.cast.gm, str(world.arguments["entry_id"])
    turn = str(gm.campaign.fight.turn)

    def make_peace():
        fight_end(actor=gm)

    return {
        "POST fight_start": Recipe({"0.name": "Wolf"}, prepare=make_peace),
        "POST api:fight": Recipe({"entries": [{"name": "Wolf"}]}, prepare=make_peace),
        "POST fight_add": Recipe({"0.name": "Wolf"}),
        "POST api:fight_entries": Recipe({"name": "Wolf"}),
        "POST fight_next": Recipe({"turn": f"1 {turn}"}),
        "POST fight_back": Recipe({"turn": f"1 {turn}"}),
        "POST api:fight_next": Recipe({"from": turn}),
        "POST api:fight_back": Recipe({"from": turn}),
        "POST fight_entry": Recipe({"initiative": 7}),
        "PATCH api:fight_entry": Recipe({"initiative": 7}),
        "POST fight_numbers": Recipe({entry: 7}),
        "POST api:fight_numbers": Recipe({"numbers": [{"entry": entry, "initiative": 7}]}),
        "POST initiative_edit": Recipe({"method": "formula", "formula": "1d8"}),
        "PATCH api:initiative": Recipe({"formula": "1d8"}),
    }
