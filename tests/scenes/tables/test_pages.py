"""The pages, without script."""

from rolls.models import Roll
from scenes.actions.tables import table_update
from scenes.models import RandomTable
from tests.scenes.tables.support import make, road
from tests.support.cast import client_of
from tests.support.html import HTMX, filled, soup, text
from tests.support.rolling import drawing


def test_a_table_is_previewed_saved_rolled_and_deleted(d100):
    client, typed = client_of(d100.gm), {"text": "Sky\r\n1-3 Rain\r\n4-6 1d4 crows"}
    assert "Make a random table" in text(client.get(d100.url("random_tables")))

    preview = client.post(d100.url("random_table_preview_new"), typed)
    assert "2 rows, rolled with d6" in text(preview, "#preview")
    assert not RandomTable.objects.exists()

    page = client.post(d100.url("random_table_create"), filled(preview), follow=True)
    assert (text(page, "h1"), text(page, "tbody")) == ("Sky", "1–3 Rain 4–6 1d4 crows")

    table = RandomTable.objects.get()
    with drawing(2, 3):
        card = client.post(d100.url("random_table_roll", table.id), {"modifier": "+2"}, follow=True)
    assert "3 crows" in text(card, ".card")
    assert Roll.objects.get().audience == "gm"

    gone = client.post(d100.url("random_table_delete", table.id), follow=True)
    assert "Sky is deleted" in text(gone, "body")
    late = client.post(d100.url("random_table_roll", table.id), {"once": "late"}, follow=True)
    assert "That table is no longer here" in text(late, "body")


def test_a_refusal_keeps_what_was_typed(d100):
    typed = {"name": "Sky", "text": "1-3 Rain\n5-6 Sun", "die": "d6"}

    page = client_of(d100.gm).post(d100.url("random_table_create"), typed)

    assert page.status_code == 400
    assert "no row has 4" in text(page, "#id_text_error")
    assert {name: filled(page)[name].strip().replace("\r", "") for name in typed} == typed


def test_an_old_page_saves_only_what_was_changed_in_it(d100):
    client, table = client_of(d100.gm), road(d100, is_shared=True)
    url = d100.url("random_table_edit", table.id)
    old = filled(client.get(url))
    table_update(actor=d100.gm, table_id=table.id, text="Fog\nHail", is_shared=False)

    client.post(url, old | {"name": "Lane"})
    clash = client.post(url, old | {"text": "Snow"})

    table.refresh_from_db()
    assert (table.name, table.die, table.is_shared) == ("Lane", "d2", False)
    assert "- Hail" in text(clash, "#id_text_error")


def test_the_preview_of_an_edit_finds_a_circle(d100):
    road(d100)
    url = d100.url("random_table_preview", RandomTable.objects.get(name="Loot").id)

    preview = client_of(d100.gm).post(url, {"name": "Loot", "text": "[[Road]]"}, headers=HTMX)

    assert "Loot → Road → Loot" in text(preview, "[role=status]")


def test_a_table_in_use_says_who_uses_it(d100):
    road(d100)
    url = d100.url("random_table_delete", RandomTable.objects.get(name="Loot").id)

    page = text(client_of(d100.gm).post(url, follow=True), "body")

    assert "Loot is used by Road" in page
    assert "Used by Road" in page


def test_a_player_reads_a_shared_table(d100):
    client, table = client_of(d100.player), road(d100, is_shared=True)

    pages = [client.get(url) for url in (d100.url("random_tables"), table.get_absolute_url())]

    assert "1d4 goblins with a secret table" in text(pages[1])
    secret = RandomTable.objects.get(name="Loot")
    assert not any(
        str(each).encode() in page.content for page in pages for each in (secret, secret.id)
    )


def test_the_screen_rolls_a_table_in_one_press(d100):
    client = client_of(d100.gm)
    make(d100, "Sky", "Rain")
    screen = soup(client.get(d100.url("screen"), {"section": "tables"}))
    url = screen.select_one("button[formaction$='/roll/']")["formaction"]

    refused = client.post(url, {"modifier": "900"}, headers=HTMX)
    answer = client.post(url, {"audience": "everyone"}, headers=HTMX)

    assert "±200" in soup(refused).select_one("[data-failure]")["data-failure"]
    assert "Rain" in text(answer, ".card")
    assert Roll.objects.get().audience == "everyone"
