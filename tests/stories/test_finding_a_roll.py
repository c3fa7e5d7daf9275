from playwright.sync_api import expect

from campaigns.actions.sessions import session_end, session_start
from tests.stories.steps import go_to
from tests.support.browser import PHONE
from tests.support.rolling import roll, side


def test_a_player_finds_a_roll_from_six_sessions_ago(d100, open_page):
    for label in ("Leap the chasm", *["Climb a wall"] * 6):
        session = session_start(actor=d100.gm)
        roll(d100.player, side(d100.vex), label=label)
        session_end(actor=d100.gm, session_id=session.id)

    page = open_page(d100.player, d100.url("table"), PHONE)
    go_to(page, "History")
    page.locator("main").get_by_label("Search").fill("chasm")
    expect(page.locator(".card h3")).to_have_text(["Vex Leap the chasm"])
    expect(page.locator(".card")).to_be_in_viewport(ratio=1)
    expect(page.locator("#found h2")).to_have_text(["Session 1"])
