from campaigns.access.notes import pages
from campaigns.actions.notes import page_create
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.vault.support import confirm, imported, preview

VAULT = {"Places/Inn.md": "#warm", "Places/Mill.md": "", "Plot.md": ""}


def titles(viewer):
    return [page.title for page in pages(viewer)]


def all_of(client, url):
    return {"every": soup(client.get(url)).select_one("[name=every]")["value"]}


def test_an_import_leads_to_its_own_pages_which_open_together(d100):
    page_create(actor=d100.gm, title="Older secret", for_gms=True)
    ended = soup(confirm(d100, preview(d100, VAULT)))
    url, gm = ended.select_one("main a.primary")["href"], client_of(d100.gm)
    assert "Opened 3 pages to everyone" in text(gm.post(url, all_of(gm, url), follow=True), "body")
    assert titles(d100.player) == ["Inn", "Mill", "Plot"]


def test_the_list_narrows_by_kind_and_tag(d100):
    imported(d100, VAULT)
    url, gm = d100.url("pages_open") + "?kind=place&tag=Warm", client_of(d100.gm)
    gm.post(url, all_of(gm, url))
    assert titles(d100.player) == ["Inn"]


def test_ticked_pages_open_to_chosen_readers(d100):
    sent = {"pages": [imported(d100, VAULT)["Mill"].id], "readers": [d100.player.id]}
    client_of(d100.gm).post(d100.url("pages_open"), sent)
    assert (titles(d100.player), titles(d100.other_player)) == (["Mill"], [])


def test_all_never_means_a_page_that_came_after_the_list_was_drawn(d100):
    imported(d100, VAULT)
    url, gm = d100.url("pages_open"), client_of(d100.gm)
    sent = all_of(gm, url)
    page_create(actor=d100.gm, title="New secret", for_gms=True)
    assert "This list has changed" in text(gm.post(url, sent))
    assert titles(d100.player) == []


def test_it_asks_for_a_tick(d100):
    assert "Tick the pages to open" in text(client_of(d100.gm).post(d100.url("pages_open")))
