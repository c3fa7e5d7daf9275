from campaigns.actions.characters import character_update
from campaigns.actions.lists import counter_create
from campaigns.actions.saved_tests import saved_test_create
from scenes.actions.items import item_add, item_move
from tests.support.rolling import SKILL


def add(cast, holder, name, quantity=1, **more):
    """To the stash, without a holder."""
    character_id = holder and holder.id
    return item_add(actor=cast.gm, character_id=character_id, name=name, quantity=quantity, **more)


def move(actor, item, to, quantity=None, **more):
    return item_move(actor=actor, item_id=item.id, to_id=to and to.id, quantity=quantity, **more)


def held(cast, holder):
    items = cast.campaign.items.filter(character=holder).order_by("name", "quantity")
    return list(items.values_list("name", "quantity"))


def with_gold(cast, vex=30, **of_zoe):
    counter_create(actor=cast.gm, name="Gold")
    character_update(actor=cast.gm, character_id=cast.vex.id, counters={"gold": vex})
    character_update(actor=cast.gm, character_id=cast.zoe.id, **of_zoe)


def gold(cast):
    """Vex's, Zoë's and the stash's."""
    sheets = (cast.campaign.characters.get(id=each.id).counters for each in (cast.vex, cast.zoe))
    stashed = cast.campaign.stash_money.filter(counter="gold").values_list("amount", flat=True)
    return *(each.get("gold", 0) for each in sheets), sum(stashed)


def a_test(cast, name="Heave"):
    return saved_test_create(actor=cast.gm, name=name, picks={"skill": SKILL[cast.campaign.system]})


def lines(cast):
    return list(cast.campaign.lines.order_by("created_at").values_list("text", flat=True))
