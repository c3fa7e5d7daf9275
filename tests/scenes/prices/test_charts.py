"""Where a chart's price is written down: its form, a spreadsheet, an archive, an old database."""

from importlib import import_module

from django.apps import apps

from campaigns.actions.saved_tests import saved_test_create, saved_test_update
from campaigns.models import SavedTest
from campaigns.systems.two_d10_start import HAGGLE_PRICE, HAGGLE_TEXTS
from rolls.actions.prices import gift_give, price_apply
from tests.archive.support import KEPT, content_of, exported, imported, lines_of
from tests.editor.support import LANTERN_STREET, save
from tests.scenes.prices.support import give_money, haggle, trick
from tests.spreadsheets.support import confirm, download, preview
from tests.support.cast import account, client_of, make_cast
from tests.support.html import filled, soup, text


def test_a_gm_writes_it_in_the_form_and_the_list_tells_it(two_d10):
    client, url = (
        client_of(two_d10.gm),
        two_d10.url("saved_test_edit", trick(two_d10, "Grapple").id),
    )
    assert not soup(client.get(url)).select("details[open] [name='chart.price.label']")
    typed = {"label": "Bribe", "better.fade": "−10%", "gift": "success"}
    data = filled(client.get(url)) | {f"chart.price.{key}": each for key, each in typed.items()}
    page = client.post(url, data, follow=True)
    price = {"label": "Bribe", "better": {"fade": -10}, "gift": "success"}
    assert trick(two_d10, "Grapple").chart["price"] == price
    assert "Bribe 10% worse" in text(page)

    refused = client.post(url, filled(client.get(url)) | {"chart.price.better.fade": "500"})
    assert "from -100 to 100" in text(refused, "details[open] .errorlist")
    client.post(url, filled(client.get(url)) | {f"chart.price.{key}": "" for key in typed})
    assert "price" not in trick(two_d10, "Grapple").chart


def test_a_spreadsheet_carries_it(two_d10):
    file = download(two_d10, two_d10.gm, "csv", "saved_tests_export")
    saved_test_update(actor=two_d10.gm, saved_test_id=trick(two_d10).id, chart={})
    confirm(two_d10.gm, preview(two_d10, two_d10.gm, file, "saved_tests_import"))
    assert trick(two_d10).chart["price"] == HAGGLE_PRICE


def test_an_archive_carries_a_whole_haggle(two_d10):
    give_money(two_d10, 100)
    made = haggle(two_d10, "cool_success")
    price_apply(actor=two_d10.gm, roll_id=made.id, counter="credits")
    gift_give(actor=two_d10.gm, roll_id=made.id, text="A pear")
    archive = exported(two_d10.gm)
    moved = imported(two_d10.gm.user, archive)
    assert moved.campaign.rolls.get().deal.agreed == 80
    assert content_of(lines_of(exported(moved))) == content_of(lines_of(archive))


def test_haggle_gains_its_price_from_an_old_archive_and_not_from_a_new_one(two_d10):
    old = imported(account("gm"), (KEPT / "v1-2d10.rollbook").read_bytes())
    assert trick(old).chart["price"] == HAGGLE_PRICE

    chart = {"texts": HAGGLE_TEXTS}
    saved_test_update(actor=two_d10.gm, saved_test_id=trick(two_d10).id, chart=chart)
    assert trick(imported(account("gm"), exported(two_d10.gm))).chart == chart


def test_an_upgrade_gives_it_only_to_a_haggle_with_its_first_words(two_d10):
    reworded = make_cast("2d10")
    own = {"texts": HAGGLE_TEXTS | {"success": "Half off."}}
    SavedTest.objects.filter(id=trick(two_d10).id).update(chart={"texts": HAGGLE_TEXTS})
    SavedTest.objects.filter(id=trick(reworded).id).update(chart=own)
    import_module("campaigns.migrations.0014_haggle_takes_a_price").give_haggle_its_price(
        apps, None
    )
    assert trick(two_d10).chart == {"texts": HAGGLE_TEXTS, "price": HAGGLE_PRICE}
    assert trick(reworded).chart == own


def test_a_save_lets_go_of_outcomes_that_the_rulebook_has_lost(db):
    cast = make_cast("rulebook", rulebook=LANTERN_STREET)
    price = {"label": "Price", "better": {"clean": 10, "messy": 5}, "gift": "messy"}
    test = saved_test_create(actor=cast.gm, name="Fence", picks={}, chart={"price": price})
    save(cast, *['"messy"', '"rough"'] * LANTERN_STREET.count('"messy"'))
    client, url = client_of(cast.gm), cast.url("saved_test_edit", test.id)
    client.post(url, filled(client.get(url)) | {"name": "Fence it"})
    assert trick(cast, "Fence it").chart == {"price": {"label": "Price", "better": {"clean": 10}}}
