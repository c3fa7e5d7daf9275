"""Adding and changing items, and what becomes of them with their character."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.characters import character_copy, character_delete
from campaigns.actions.extras import extra_dismiss, extra_make
from campaigns.actions.locking import GMS, locked
from scenes.actions.items import item_add, item_adjust, item_remove, item_update
from scenes.actions.stash import stash_adjust
from scenes.models.items import LARGEST_PILE, MOST_ITEMS, Item
from tests.api.calls import Caller
from tests.archive.support import content_of, exported, imported, lines_of
from tests.scenes.belongings.support import a_test, add, held, move, with_gold
from tests.support.cast import account


def test_an_equal_pile_is_joined_and_another_is_not(d100):
    first = add(d100, d100.vex, "Épée", 2)
    assert add(d100, d100.vex, "éPÉE", 3).id == first.id
    for unlike in {"note": "Bent"}, {"modifier": 5}, {"saved_test_id": a_test(d100).id}:
        assert add(d100, d100.vex, "Épée", **unlike).id != first.id
    assert [count for _, count in held(d100, d100.vex)] == [1, 1, 1, 5]


def test_every_change_is_in_the_journal(d100):
    item = add(d100, d100.vex, "Rope", 2)
    item_update(actor=d100.player, item_id=item.id, name="Line", modifier=10, skill="Climb")
    item_update(actor=d100.player, item_id=item.id, name="Line", in_use=False)
    item_remove(actor=d100.player, item_id=item.id)
    assert list(map(str, d100.vex.changes.order_by("created_at", "label"))) == [
        "Rope:  → 2",
        "Line: in use: no → yes",
        "Line: modifier:  → +10 to Climb",
        "Line: name: Rope → Line",
        "Line: in use: yes → no",
        "Line: 2 → ",
    ]


def test_the_last_one_used_up_stays_listed_and_out_of_use(d100):
    item = add(d100, d100.vex, "Torch", modifier=5)
    assert not item_adjust(actor=d100.player, item_id=item.id, amount=-1).in_use
    with pytest.raises(ValidationError, match="Vex has none left"):
        item_adjust(actor=d100.player, item_id=item.id, amount=-1)
    with pytest.raises(ValidationError, match="Vex has none left"):
        move(d100.player, item, d100.zoe)
    assert held(d100, d100.vex) == [("Torch", 0)]


def test_only_its_player_and_gms_change_a_sheets_and_spectators_change_none(d100):
    mine, ours = add(d100, d100.vex, "Rope"), add(d100, None, "Cart")
    for actor, item in (d100.other_player, mine), (d100.spectator, ours):
        with pytest.raises(PermissionDenied):
            item_remove(actor=actor, item_id=item.id)
        with pytest.raises(PermissionDenied):
            move(actor, item, d100.zoe)
        with pytest.raises(PermissionDenied):
            item_add(actor=actor, character_id=item.character_id, name="Stone")


@pytest.mark.parametrize("in_the_stash", [False, True])
def test_a_full_holder_takes_only_what_joins_a_pile(d100, in_the_stash):
    holder = None if in_the_stash else d100.zoe
    stones = (Item(campaign=d100.campaign, character=holder, name=n) for n in range(MOST_ITEMS - 1))
    Item.objects.bulk_create(stones)
    add(d100, holder, "Arrow", LARGEST_PILE - 1)
    rope, arrows = add(d100, d100.vex, "Rope"), add(d100, d100.vex, "Arrow", 3)
    with pytest.raises(ValidationError, match="at most 500 items"):
        move(d100.player, rope, holder)
    assert move(d100.player, arrows, holder, 1).quantity == LARGEST_PILE
    with pytest.raises(ValidationError, match="at most 1,000,000"):
        move(d100.player, arrows, holder, 1)
    assert held(d100, d100.vex) == [("Arrow", 2), ("Rope", 1)]


def test_copies_get_their_own_and_the_deleted_lose_theirs(d100):
    spear = add(d100, d100.guard, "Spear", 2, modifier=5)
    item_update(actor=d100.gm, item_id=spear.id, modifier=10)
    twin = character_copy(actor=d100.gm, character_id=d100.guard.id)
    with locked(d100.gm, GMS) as gm:
        extra = extra_make(gm, "Guard 3", d100.guard)
        assert [(each.quantity, each.in_use) for each in extra.items.all()] == [(2, True)]
        extra_dismiss(gm, extra)
    character_delete(actor=d100.gm, character_id=d100.guard.id)
    assert [each.character for each in Item.objects.all()] == [twin]


def test_they_come_through_an_archive(d100):
    with_gold(d100)
    rope = add(d100, d100.vex, "Rope", 3, modifier=10, skill="climb", saved_test_id=a_test(d100).id)
    item_update(actor=d100.gm, item_id=rope.id, modifier=15, note="Silk")
    move(d100.player, rope, None, 1)
    stash_adjust(actor=d100.player, counter="gold", amount=7, reason="Found")
    archive = exported(d100.gm)
    gm = imported(account("gm"), archive)

    def belongings(content):
        kinds = ("item", "past_use", "stash_money", "stash_change")
        return content_of([line for line in lines_of(content) if line.get("type") in kinds])

    assert belongings(exported(gm)) == belongings(archive)
    assert len(belongings(archive)) == 6
    assert [each["amount"] for each in Caller(gm).results("stash/money/")] == [7]


def test_the_api(d100):
    api, test, items = Caller(d100.player), a_test(d100), f"characters/{d100.vex.id}/items/"
    body = {"name": "Rope", "quantity": 3, "note": "Silk", "saved_test": str(test.id)}
    made = api("POST", items, body | {"modifier": 10, "skill": "Climb"}, status=201)
    assert made.items() >= (body | {"skill": "climb", "in_use": True}).items()
    assert Caller(d100.spectator).results(items) == [made]

    item = f"items/{made['id']}/"
    assert api("PATCH", item, {"saved_test": None}) == made | {"saved_test": None}
    assert api.refused("PATCH", item, {"skill": "Juggle"})[0] == "skill"
    assert api.refused("PATCH", item, {"saved_test": made["id"]})[0] == "saved_test"
    assert api("POST", f"{item}adjust/", {"amount": 2})["quantity"] == 5
    assert api.refused("POST", f"{item}move/", {"to": None, "quantity": 6}) == (
        "quantity",
        "too_few",
    )
    for _ in range(2):
        api("POST", f"{item}move/", {"to": None, "quantity": 2}, Idempotency_Key="once")
    assert api("GET", item)["quantity"] == 3
    api("POST", "stash/items/", {"name": "Cart"}, status=201)
    assert [each["quantity"] for each in api.results("stash/items/")] == [1, 2]
    assert [each["cause"] for each in api.results("stash/changes/")] == ["", "From Vex"]
    api("DELETE", item, status=204)
    assert api.results(items) == []
