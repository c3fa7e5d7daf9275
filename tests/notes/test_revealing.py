"""The button on a secret block."""

import pytest

from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.actions.sessions import session_end, session_start
from campaigns.models import Campaign
from tests.api.calls import Caller
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text

BODY = "A mill.\n\n::: secret\nA wyvern.\n:::\n\nA pond.\n\n::: secret\nA kelpie.\n:::"


@pytest.fixture
def page(d100):
    return page_create(actor=d100.gm, title="Mill", body=BODY)


def press(client, shown, place):
    button = soup(shown).select(".secret-block button")[place]
    form = soup(shown).find("form", id=button["form"])
    data = form_data(form) | {button["name"]: button["value"]}
    return client.post(form["action"], data, follow=True)


def test_the_right_block_is_revealed_after_others_have_edited(d100, page):
    gm = client_of(d100.gm)
    shown = gm.get(page.get_absolute_url())
    page_update(actor=d100.gm, note_id=page.id, body=f"::: secret\nA troll.\n:::\n\n{BODY}")
    page_update(actor=d100.player, note_id=page.id, body="A mill.\n\nA deep pond.")
    assert text(press(gm, shown, 0), ".secret-block .prose") == "A troll. A kelpie."
    read = client_of(d100.player).get(page.get_absolute_url())
    assert text(read, ".prose") == "A mill. A wyvern. A deep pond."


def test_a_block_that_has_changed_meanwhile_stays_secret(d100, page):
    gm = client_of(d100.gm)
    shown = gm.get(page.get_absolute_url())
    page_update(actor=d100.gm, note_id=page.id, body=BODY.replace("wyvern", "wyvern’s egg"))
    answer = press(gm, shown, 0)
    assert "changed meanwhile" in text(answer, ".notice")
    assert len(soup(answer).select(".secret-block")) == 2


def test_it_can_be_taken_back_from_the_versions_too(d100, page):
    gm, api = client_of(d100.gm), Caller(d100.player)
    answer = press(gm, gm.get(page.get_absolute_url()), 0)
    versions = gm.get(soup(answer).select_one(".notice a")["href"])
    form = soup(versions).select_one("main form[action$='/restore/']")
    gm.post(form["action"], form_data(form))
    bodies = [each["body"] for each in api.results(f"pages/{page.id}/versions/")]
    assert bodies == ["A mill.\n\nA pond."] * 2


def test_a_recap_has_the_button_wherever_it_is_shown(d100):
    session, gm = session_start(actor=d100.gm), client_of(d100.gm)
    session_end(actor=d100.gm, session_id=session.id)
    recap = note_write(actor=d100.gm, session_id=session.id, body=BODY)
    for url in d100.url("campaign_home"), session.get_absolute_url():
        press(gm, gm.get(url), 0)
    recap.refresh_from_db()
    assert recap.body == "A mill.\n\nA wyvern.\n\nA pond.\n\nA kelpie."


def test_an_archived_campaign_has_frames_and_no_buttons(d100, page):
    Campaign.objects.update(archived_at=page.updated_at)
    shown = soup(client_of(d100.gm).get(page.get_absolute_url()))
    assert [frame.button for frame in shown.select(".secret-block")] == [None, None]


def test_a_program_lists_the_blocks_and_reveals_one(d100, page):
    gm, player, path = Caller(d100.gm), Caller(d100.player), f"notes/{page.id}"
    blocks = gm.results(f"{path}/secrets/")
    assert [block["text"] for block in blocks] == ["A wyvern.", "A kelpie."]
    second = {"key": blocks[1]["key"]}
    player("GET", f"{path}/secrets/", status=403)
    player("POST", f"{path}/reveal/", second, 403)
    gm("POST", f"{path}/reveal/", second)
    assert player("GET", f"pages/{page.id}/")["body"] == "A mill.\n\nA pond.\n\nA kelpie."
    assert gm.refused("POST", f"{path}/reveal/", second, 409) == ("key", "conflict")
