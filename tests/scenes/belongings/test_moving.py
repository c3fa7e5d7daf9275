"""A move neither loses nor doubles anything."""

from functools import partial

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from campaigns.actions.characters import character_retire
from campaigns.actions.lists import counter_create, counter_remove, counter_rename
from scenes.actions.stash import money_move, stash_adjust
from scenes.models import Item
from tests.api.calls import Caller
from tests.scenes.belongings.support import add, gold, held, lines, move, with_gold
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.threads import race


def pay(actor, giver, receiver, amount, counter="gold"):
    ids = {"from_id": giver and giver.id, "to_id": receiver and receiver.id}
    money_move(actor=actor, counter=counter, amount=amount, **ids)


def test_some_of_a_pile_and_then_the_rest(d100):
    arrows = add(d100, d100.vex, "Arrow", 20, modifier=5)
    assert not move(d100.player, arrows, d100.zoe, 5).in_use
    stashed = move(d100.player, arrows, None)
    move(d100.other_player, stashed, d100.zoe, 1, announce=False)
    assert [held(d100, each) for each in (d100.vex, d100.zoe, None)] == [
        [],
        [("Arrow", 6)],
        [("Arrow", 14)],
    ]
    assert lines(d100) == ["Vex gives Arrow ×5 to Zoë.", "Vex puts Arrow ×15 in the stash."]
    client = client_of(d100.spectator)
    for page, causes in {
        d100.vex.get_absolute_url(): ["Given to Zoë", "Put in the stash"],
        d100.zoe.get_absolute_url(): ["Given by Vex", "From the stash"],
        d100.url("stash"): ["From Vex", "To Zoë"],
    }.items():
        journal = text(client.get(page), "#changes")
        assert [each for each in causes if each not in journal] == []


def test_a_stale_button_cannot_take_it_from_its_new_holder(d100):
    potion = add(d100, None, "Potion")
    move(d100.player, potion, d100.vex)
    with pytest.raises(Http404):
        move(d100.gm, potion, d100.zoe)
    assert held(d100, d100.vex) == [("Potion", 1)]


@pytest.mark.django_db(transaction=True)
def test_two_players_grab_the_last_potion_and_the_last_coins(d100):
    with_gold(d100, vex=0)
    potion = add(d100, None, "Potion")
    stash_adjust(actor=d100.gm, counter="gold", amount=10)
    takers = (d100.player, d100.vex), (d100.other_player, d100.zoe)
    grabs = race(*(partial(move, actor, potion, own) for actor, own in takers))
    assert set(map(type, grabs)) == {Item, Http404}
    assert [each.quantity for each in Item.objects.all()] == [1]
    race(*(partial(pay, actor, None, own, 7) for actor, own in takers))
    assert sorted(gold(d100)) == [0, 3, 7]


def test_the_retired_give_and_are_not_given(d100):
    rope, cart = add(d100, d100.vex, "Rope"), add(d100, None, "Cart")
    character_retire(actor=d100.player, character_id=d100.vex.id)
    with pytest.raises(ValidationError, match="Choose someone in the party"):
        move(d100.player, cart, d100.vex)
    with pytest.raises(ValidationError, match="The stash has it already"):
        move(d100.player, cart, None)
    move(d100.player, rope, None)
    assert held(d100, None) == [("Cart", 1), ("Rope", 1)]


def test_money_moves_whole_or_not_at_all(d100):
    with_gold(d100, maximums={"gold": 10})
    pay(d100.player, d100.vex, d100.zoe, 8)
    pay(d100.player, d100.vex, None, 12)
    for giver, receiver, amount, problem in [
        (d100.vex, d100.zoe, 3, "room for 2 more"),
        (None, d100.zoe, 3, "room for 2 more"),
        (d100.vex, None, 11, "Vex has 10 Gold, which is 1 too little"),
        (None, d100.vex, 13, "The stash has 12 Gold"),
        (d100.vex, d100.zoe, -1, "from 1 to"),
        (d100.vex, d100.vex, 1, "Vex has it already"),
    ]:
        with pytest.raises(ValidationError, match=problem):
            pay(d100.player, giver, receiver, amount)
    with pytest.raises(PermissionDenied):
        pay(d100.player, d100.zoe, d100.vex, 1)
    assert gold(d100) == (10, 8, 12)
    assert lines(d100) == ["Vex gives 8 Gold to Zoë.", "Vex puts 12 Gold in the stash."]


def test_a_counter_is_money_once_a_gm_has_put_it_in_the_stash_but_health_never_is(d100):
    for name in "Crowns", "Health":
        counter_create(actor=d100.gm, name=name)
    for actor, key in (d100.player, "crowns"), (d100.gm, "health"):
        with pytest.raises(ValidationError, match="not money"):
            stash_adjust(actor=actor, counter=key, amount=1)
    stash_adjust(actor=d100.gm, counter="crowns", amount=1)
    pay(d100.player, None, d100.vex, 1, "crowns")
    pay(d100.player, d100.vex, d100.zoe, 1, "crowns")
    assert lines(d100)[-1] == "Vex gives 1 Crowns to Zoë."


def test_the_stash_follows_a_renamed_counter_and_a_new_one_inherits_nothing(d100):
    with_gold(d100)
    api, to_the_stash = Caller(d100.player), {"counter": "gold", "amount": 9, "to": None}
    api("POST", f"characters/{d100.vex.id}/give-money/", to_the_stash, status=204)
    to_zoe = to_the_stash | {"amount": 2, "to": str(d100.zoe.id)}
    api("POST", "stash/give-money/", to_zoe, status=204)
    counter_rename(actor=d100.gm, key="gold", name="Ducats")
    answer = api("POST", "stash/money/", {"counter": "gold", "amount": -3})
    assert answer["results"] == [{"counter": "gold", "name": "Ducats", "amount": 4}]
    counter_remove(actor=d100.gm, key="gold")
    counter_create(actor=d100.gm, name="Gold")
    assert api.results("stash/money/") == []
