"""What a change to something earlier does, and does not do, to a page that is open."""

from playwright.sync_api import expect

from rollbook.views.unavailable import BUSY
from rolls.actions.notes_and_stars import roll_star
from rolls.actions.overruling import roll_void
from rolls.table.views import page as table_page
from tests.stories.catching_up import catch_up
from tests.stories.steps import cards, lose_the_next_answer, press, wait_until_live
from tests.support.asking import answer, ask
from tests.support.rolling import roll, rolls, side


def test_starring_an_old_roll_leaves_it_off_the_table(d100, open_page, monkeypatch):
    monkeypatch.setattr(table_page, "LOG_LENGTH", 2)
    old, shown, _ = (roll(d100.gm, side(d100.vex)) for _ in range(3))
    page = open_page(d100.player)
    page.route("**/log/?*", lambda route: route.abort())  # So short a log would load more at once.
    page.goto(d100.url("table"))
    wait_until_live(page)
    for each in old, shown:
        roll_star(actor=d100.gm, roll_id=each.id, starred=True)
    expect(page.locator(f"#roll-{shown.id} .star")).to_contain_text("1")
    expect(cards(page)).to_have_count(2)


def test_a_board_shows_its_late_answer_and_stays_away_once_put_away(d100, open_page):
    party = side(d100.vex), side(d100.zoe)
    slow = ask(d100.gm, *party, opposed=False, label="Slow")
    (first,) = answer(d100.player, slow)
    quick, _ = rolls(d100.gm, *party, opposed=False, label="Quick")
    gm = open_page(d100.gm, d100.url("table"))
    answer(d100.other_player, slow, 1)
    expect(gm.locator(".board h2")).to_have_text(["Slow"])
    roll_void(actor=d100.gm, roll_id=first.id)
    expect(gm.locator(".answers .voided")).to_contain_text("Vex")

    press(gm, "Put away")
    roll_void(actor=d100.gm, roll_id=quick.id)
    catch_up(d100, gm)
    expect(gm.locator(".board")).to_have_count(0)


def test_closing_the_form_for_an_absent_player_cancels_nothing(d100, open_page):
    request = ask(d100.gm, side(d100.vex), side(d100.zoe), opposed=False)
    gm = open_page(d100.gm, d100.url("table"))
    gm.get_by_role("link", name="Add modifiers or dice for Vex").click()
    prompt = gm.locator(".prompt")
    expect(prompt.locator(".chance")).to_contain_text("65%")
    expect(prompt.get_by_role("button", name="Cancel")).to_have_count(0)
    press(prompt, "Close, and keep waiting")
    expect(prompt).to_have_count(0)
    request.refresh_from_db()
    assert not request.cancelled

    gm.once("dialog", lambda dialog: dialog.accept())
    press(gm, "Cancel request")
    expect(gm.locator(".board")).to_have_count(0)


def test_an_npc_introduced_by_a_roll_joins_a_players_lists(d100, open_page):
    page = open_page(d100.player, d100.url("table"))
    wait_until_live(page)
    roll(d100.gm, side(d100.guard))
    expect(page.locator("[name=against] option")).to_have_text(["No NPC", "Gate guard"])


def test_nothing_on_the_shared_display_leads_to_its_gms_view(d100, open_page):
    roll(d100.gm, side(d100.guard), audience="outcome")
    spectator = open_page(d100.spectator, d100.url("table"))
    display = open_page(d100.gm, d100.url("table_display"))
    wait_until_live(spectator, display)
    roll_void(actor=d100.gm, roll_id=roll(d100.gm, side(d100.vex)).id)
    for page in spectator, display:
        catch_up(d100, page)
    expect(cards(display)).to_have_count(2)
    expect(display.locator("a[href]")).to_have_count(0)
    expect(spectator.locator(":is(.seats, .card h3) a[href]")).to_have_count(4)


def test_an_answer_to_a_search_takes_back_that_there_was_none(d100, open_page):
    roll(d100.gm, side(d100.vex))
    page = open_page(d100.player, d100.url("history"))
    lose_the_next_answer(page, "**/history/?*")
    page.locator("main").get_by_role("searchbox").fill("Zoë")
    expect(page.locator("#toast")).to_contain_text("did not answer")
    page.locator("main").get_by_role("searchbox").fill("Vex")
    expect(page.locator("#toast")).to_be_hidden()


def test_an_answer_to_a_search_takes_back_that_the_site_was_busy(d100, open_page):
    roll(d100.gm, side(d100.vex))
    page = open_page(d100.player, d100.url("history"))
    busy = {"status": 503, "content_type": "text/plain", "body": BUSY.message}
    page.route("**/history/?*", lambda route: route.fulfill(**busy), times=1)
    page.locator("main").get_by_role("searchbox").fill("Zoë")
    expect(page.locator("#toast")).to_contain_text("too busy")
    page.locator("main").get_by_role("searchbox").fill("Vex")
    expect(page.locator("#toast")).to_be_hidden()
