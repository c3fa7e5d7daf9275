from playwright.sync_api import expect

from campaigns.actions.notes import note_write
from campaigns.actions.sessions import session_start
from scenes.actions.posts import post_write
from tests.pictures.support import add
from tests.stories.steps import press
from tests.support.accessibility import faults_of
from tests.support.rolling import roll, side


def test_a_gm_shares_a_record_and_revokes_the_link(d100, open_page):
    session = session_start(actor=d100.gm)
    climb = roll(d100.player, side(d100.vex), label="Climb")
    post_write(actor=d100.player, character_id=d100.vex.id, text="Up we go.")
    recap = f"{add(d100.gm).markdown('Map')}\n\n{climb.get_absolute_url()}"
    note_write(actor=d100.gm, session_id=session.id, body=recap)

    gm = open_page(d100.gm, d100.url("session_record", session.id))
    gm.get_by_role("link", name="Share publicly").click()
    press(gm, "Make a public link")
    address = gm.get_by_label("Public link").input_value()
    faults = faults_of(gm)

    visitor = open_page()
    faults += faults_of(visitor, address)
    expect(visitor.locator(".prose .card")).to_contain_text("Climb")
    expect(visitor.get_by_alt_text("Map")).to_have_js_property("naturalWidth", 40)
    assert (faults, visitor.context.cookies()) == ([], [])

    press(gm, "Revoke")
    press(gm, "Yes")
    expect(gm.get_by_text("The link is revoked.")).to_be_visible()
    visitor.reload()
    expect(visitor.get_by_role("heading")).to_have_text("This link leads nowhere")
