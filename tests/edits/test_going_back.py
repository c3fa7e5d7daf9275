"""After Back, a text is guarded by what it was typed over."""

import pytest
from playwright.sync_api import expect

from campaigns.actions.campaigns import campaign_update
from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.models import Campaign, Note


@pytest.fixture
def page(d100):
    return page_create(actor=d100.gm, title="Mill", body="Old")


def save_text(tab, text):
    tab.get_by_label("Text").fill(text)
    with tab.expect_navigation():
        tab.get_by_role("button", name="Save").click()


def fix_the_typo(tab):
    save_text(tab, tab.get_by_label("Text").input_value().replace("Teh", "The"))


def test_an_old_text_meets_the_conflict_page(d100, page, open_page):
    tab = open_page(d100.player, page.edit_url)
    save_text(tab, "Teh mill")
    page_update(actor=d100.gm, note_id=page.id, body="Teh mill\n\nIt burnt.")

    tab.go_back()
    fix_the_typo(tab)

    expect(tab.locator(".errorlist pre")).to_have_text("Teh mill It burnt.")
    expect(tab.get_by_label("Text")).to_have_value("The mill")
    assert Note.objects.get().body == "Teh mill\n\nIt burnt."


def test_without_script_the_editor_has_the_newer_text(d100, page, open_page):
    tab = open_page(d100.player, page.edit_url, java_script_enabled=False)
    save_text(tab, "Teh mill")
    page_update(actor=d100.gm, note_id=page.id, body="Teh mill\n\nIt burnt.")
    tab.go_back()
    fix_the_typo(tab)
    assert Note.objects.get().body == "The mill\n\nIt burnt."


def test_without_script_a_first_draft_returns_until_someone_else_writes(d100, open_page):
    tab = open_page(
        d100.player, d100.url("background_edit", d100.vex.id), java_script_enabled=False
    )
    tab.get_by_label("Text").fill("Born at sea")
    tab.goto(d100.url("members"))
    tab.go_back()
    expect(tab.get_by_label("Text")).to_have_value("Born at sea")

    save_text(tab, "Born at sea")
    note_write(actor=d100.gm, character_id=d100.vex.id, body="Born at sea, in a storm")
    tab.go_back()
    expect(tab.get_by_label("Text")).to_have_value("Born at sea, in a storm")


def test_a_draft_outlives_a_tab_that_the_browser_discarded(d100, page, open_page):
    """A headless Chromium discards no tab, so this one is told that it was hidden and dropped."""
    tab = open_page(d100.player)
    tab.add_init_script("""
        addEventListener("pagehide", (event) => event.stopImmediatePropagation());
        Object.defineProperties(document, {hidden: {value: true}, wasDiscarded: {value: true}});
    """)
    tab.goto(page.edit_url)
    tab.get_by_label("Text").fill("An hour’s work")
    tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.reload()
    expect(tab.get_by_label("Text")).to_have_value("An hour’s work")


def test_ones_own_save_is_no_conflict(d100, page, open_page):
    tab = open_page(d100.player, page.edit_url)
    save_text(tab, "Teh mill")
    tab.go_back()
    fix_the_typo(tab)
    assert Note.objects.get().body == "The mill"


def test_nor_is_it_on_a_page_that_the_browser_kept_whole(d100, page, open_page):
    """A headless Chromium keeps no page, so this one stays and is told that it has come back."""
    tab = open_page(d100.player, page.edit_url)
    tab.get_by_label("Text").fill("Teh mill")
    page_update(actor=d100.player, note_id=page.id, body="Teh mill")
    guard = tab.locator("[name=shown]")
    stale = guard.input_value()

    tab.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(guard).not_to_have_value(stale)
    fix_the_typo(tab)

    assert Note.objects.get().body == "The mill"


def test_what_was_not_yet_saved_comes_back_and_changes_nothing_else(two_d10, open_page):
    tab = open_page(two_d10.gm, two_d10.url("campaign_settings"))
    tab.get_by_label("Description").fill("A heist")
    tab.get_by_label("Play with Luck").uncheck()
    tab.goto(two_d10.url("members"))
    campaign_update(actor=two_d10.gm, name="Renamed")

    tab.go_back()
    with tab.expect_navigation():
        tab.get_by_role("button", name="Save").click()

    saved = Campaign.objects.values_list("name", "description", "luck_enabled").get()
    assert saved == ("Renamed", "A heist", False)


def test_going_back_does_not_open_a_page_that_was_closed_again(d100, open_page):
    page = page_create(actor=d100.gm, title="Mill", body="Teh mill", for_gms=True)
    tab = open_page(d100.gm, page.edit_url)
    tab.get_by_label("Everyone", exact=True).check()
    save_text(tab, "Teh mill")
    page_update(actor=d100.gm, note_id=page.id, body="Teh mill hides a wyvern", for_gms=True)

    tab.go_back()
    fix_the_typo(tab)

    expect(tab.get_by_label("For GMs only")).to_be_checked()
    expect(tab.get_by_label("Text")).to_have_value("The mill hides a wyvern")
    assert Note.objects.get().for_gms
