"""The sheet's list, the stash and their dialogs, without script."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.lists import trait_create, trait_remove
from scenes.actions.items import item_update
from tests.scenes.belongings.support import a_test, add, gold, held, move, with_gold
from tests.support.cast import client_of
from tests.support.html import filled, soup, text
from tests.support.rolling import roll, side


def send(client, address, **typed):
    return client.post(address, filled(client.get(address)) | typed, follow=True)


def test_a_player_keeps_their_items(d100):
    client, test = client_of(d100.player), a_test(d100)
    typed = {"name": "<Rope>", "quantity": "1,500", "modifier": "+10", "saved_test": test.id}
    refused = send(client, d100.url("item_add", d100.vex.id), **typed | {"modifier": "900"})
    assert "within ±200" in text(refused, "details[open]")
    assert filled(refused)["name"] == "<Rope>"
    sheet = send(client, d100.url("item_add", d100.vex.id), **typed | {"quantity": "1500"})
    assert "<Rope> ×1,500" in text(sheet, "#items")
    assert soup(sheet).select_one(f"#items a[href*='test={test.id}']")

    item = d100.vex.items.get()
    for button, counts, quantity in [
        ("item_put_away", False, 1500),
        ("item_fewer", False, 1499),
        ("item_use", True, 1499),
        ("item_more", True, 1500),
    ]:
        client.post(d100.url(button, item.id))
        item.refresh_from_db()
        assert (item.in_use, item.quantity) == (counts, quantity)
    client.post(d100.url("item_remove", item.id))
    assert held(d100, d100.vex) == []


def test_an_old_editor_does_not_bring_back_what_was_given_away(d100):
    client, arrows = client_of(d100.player), add(d100, d100.vex, "Arrow", 20)
    address = d100.url("item_edit", arrows.id)
    opened = filled(client.get(address))
    move(d100.player, arrows, d100.zoe, 5)
    client.post(address, opened | {"name": "Bolt"})
    assert held(d100, d100.vex) == [("Bolt", 15)]
    assert "just changed this to “15”" in text(client.post(address, opened | {"quantity": "19"}))


def test_a_modifier_for_a_removed_skill_does_not_spread_to_every_test(d100):
    lore = trait_create(actor=d100.gm, kind="skill", name="Runes", uses=["wits", "wits"])
    book = add(d100, d100.vex, "Book", modifier=10, skill=lore.key)
    trait_remove(actor=d100.gm, key=lore.key)
    sheet = send(client_of(d100.player), d100.url("item_edit", book.id), note="Damp")
    assert "Damp +10 to a skill that has gone" in text(sheet, "#items")


def test_giving_and_taking(d100):
    with_gold(d100)
    vex, zoe = client_of(d100.player), client_of(d100.other_player)
    send(vex, d100.url("stash_item_add"), name="Potion", quantity="3")
    send(vex, d100.url("money_give", d100.vex.id), amount="20")
    send(zoe, d100.url("stash_money_take"), amount="5")
    stash = send(zoe, d100.url("stash_money"), amount="4", spent="yes", reason="Beds")
    assert (gold(d100), text(stash, ".sums")) == ((10, 5, 11), "11 Gold")
    assert "Beds" in text(stash, "#changes")

    address = d100.url("item_move", d100.campaign.items.get().id)
    his, hers = (filled(client.get(address)) for client in (vex, zoe))
    for _ in range(2):
        vex.post(address, his | {"quantity": "2"})
    refused = zoe.post(address, hers)
    assert "the stash has only 1 left" in text(refused, ".errorlist")
    zoe.post(address, filled(refused) | {"quantity": "1"})
    assert [held(d100, each) for each in (d100.vex, d100.zoe)] == [[("Potion", 2)], [("Potion", 1)]]


def test_the_stash_is_on_the_table_only_while_it_holds_something(d100):
    def shown(page="table"):
        return text(client_of(d100.gm).get(d100.url(page)), "#stash:not([hidden])")

    assert shown() == ""
    items = [add(d100, None, name, 2) for name in "ABCDE"]
    assert shown() == shown("table_display") == "Stash A ×2 B ×2 C ×2 D ×2 and 1 more"
    assert not soup(client_of(d100.gm).get(d100.url("table_display"))).select("#stash [href^='/']")
    for item in items:
        item_update(actor=d100.gm, item_id=item.id, quantity=0)
    assert shown() == ""


def test_no_query_until_there_are_items_and_no_more_with_many(d100):
    client, test = client_of(d100.player), a_test(d100)

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(d100.vex.get_absolute_url())
            client.get(d100.url("table"))
        return [each["sql"] for each in made]

    with CaptureQueriesContext(connection) as rolling:
        roll(d100.player, side(d100.vex))
    everything = [*queries(), *(each["sql"] for each in rolling)]
    assert not [sql for sql in everything if "scenes_item" in sql or "scenes_stash" in sql]
    counts = []
    for names in "ABCDE", "FGHIJKLM":
        for name, holder in ((name, each) for name in names for each in (d100.vex, None)):
            add(d100, holder, name, modifier=1, saved_test_id=test.id)
        counts.append(len(queries()))
    assert counts[0] == counts[1]
