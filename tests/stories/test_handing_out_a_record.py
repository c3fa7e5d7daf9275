from playwright.sync_api import expect

from campaigns.actions.notes import note_write
from campaigns.actions.sessions import session_start
from tests.support.rolling import roll, side


def test_the_cards_in_the_players_recap_are_those_that_players_see(d100, open_page):
    session = session_start(actor=d100.gm)
    secret = roll(d100.gm, side(d100.guard), label="Ambush", audience="gm")
    public = roll(d100.player, side(d100.vex), label="Climb")
    links = f"{secret.get_absolute_url()}\n\n{public.get_absolute_url()}"
    note_write(actor=d100.gm, session_id=session.id, body=links)
    page = open_page(d100.gm, d100.url("session_record", session.id))
    expect(page.locator("#recap .card")).to_have_count(2)

    with page.expect_response(lambda response: str(secret.id) in response.url) as fetched:
        page.get_by_role("link", name="players’ version").click()

    assert fetched.value.status == 204
    expect(page.locator("#recap .card")).to_contain_text("Climb")
    expect(page.locator("main")).not_to_contain_text("Ambush")
