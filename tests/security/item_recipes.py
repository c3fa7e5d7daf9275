"""Belongings for the sweeps' world, and what their writes need."""

from functools import partial

from campaigns.actions.counters import counter_adjust
from scenes.actions.items import item_add, item_update
from scenes.actions.stash import stash_adjust


def make_item(cast, text, counter, saved_test):
    """Its modifier counts in none of the world's own rolls, which other recipes rely on."""
    add = partial(item_add, actor=cast.gm, name=text, note=text, quantity=3)
    add(character_id=None)
    stash_adjust(actor=cast.gm, counter=counter, amount=9, reason=text)
    skill = cast.campaign.lists[-1]["key"]
    return add(character_id=cast.vex.id, modifier=1, skill=skill, saved_test_id=saved_test.id)


def of_items(world):
    from tests.security.recipes import Recipe

    cast, counter = world.cast, world.arguments["counter_key"]
    money = {"counter": counter, "amount": 1}
    to_zoe = {"to": str(cast.zoe.id)}
    earn = partial(counter_adjust, actor=cast.gm, character_id=cast.vex.id, key=counter, amount=9)
    put_away = partial(item_update, actor=cast.gm, item_id=world.arguments["item_id"], in_use=False)
    new = Recipe({"name": "Birch", "quantity": 1})
    return {
        **dict.fromkeys(("POST item_add", "POST stash_item_add", "POST item_edit"), new),
        "POST item_move": Recipe({"quantity": 1, **to_zoe}),
        "POST item_use": Recipe(prepare=put_away),
        **dict.fromkeys(("POST item_put_away", "POST item_more", "POST item_fewer"), Recipe()),
        "POST item_remove": Recipe(),
        "POST money_give": Recipe(money | to_zoe, prepare=earn),
        "POST stash_money": Recipe(money),
        "POST stash_money_take": Recipe(money | to_zoe),
        "PATCH api:item": new,
        "POST api:item_adjust": Recipe({"amount": 1}),
        "POST api:item_move": Recipe(to_zoe),
        "POST api:money_give": Recipe(money | to_zoe, prepare=earn),
        "POST api:stash_money": Recipe(money),
        "POST api:stash_money_give": Recipe(money | to_zoe),
    }
