from playwright.sync_api import expect

from bridges.actions.logs import log_delete
from campaigns.actions.sessions import session_start
from tests.logs.files import EVENING, MINUTE, evening, imported, said


def test_an_open_table_follows_an_import_and_keeps_what_is_being_typed(open_page, d100):
    session_start(actor=d100.gm)
    table = open_page(d100.player, d100.url("table"))
    display = open_page(d100.gm, d100.url("table_display"))
    logs = [page.locator("#log") for page in (table, display)]
    for page in table, display:
        expect(page.locator("#live[data-connected]")).to_be_attached()
    box = table.locator("#post-box textarea")
    box.fill("Half a thought")

    slip = said("The miller lied.", EVENING + 20 * MINUTE)
    batch = imported(d100, [*evening(), slip], sessions=True).batch
    for log in logs:
        expect(log).to_contain_text("The miller lied.")
    expect(table.locator("main")).to_contain_text("Session 2")
    expect(table.locator("#log-bar")).to_be_visible()

    imported(d100, [slip | {"whisper": ["theGm"]}])
    for log in logs:
        expect(log).not_to_contain_text("The miller lied.")
        expect(log).to_contain_text("Line 9.")

    log_delete(actor=d100.gm, batch_id=batch.id)
    for log in logs:
        expect(log).not_to_contain_text("Line 9.")
    expect(box).to_have_value("Half a thought")
