"""The box on the table, on a laptop and on a phone."""

from playwright.sync_api import expect

from campaigns.actions.campaigns import campaign_update
from scenes.models import Post
from tests.stories.steps import (
    cards,
    expect_uncovered,
    held,
    lose_the_next_answer,
    press,
    wait_until_live,
)
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE

SENDING = "**/posts/new/"


def said():
    return list(Post.objects.order_by("created_at").values_list("speaker", "text", "is_whisper"))


def open_editor(page):
    page.get_by_label("More for the post by Narrator").click()
    page.get_by_role("link", name="Edit", exact=True).click()
    return page.locator("#dialog textarea")


def test_a_gm_tells_the_story_over_a_bad_connection(d100, open_page):
    gm = open_page(d100.gm, d100.url("table"))
    wait_until_live(gm)
    text, send, log = gm.get_by_label("Your post"), gm.locator("#post-send"), gm.locator("#log")
    expect(send).to_be_hidden()
    text.fill("Halt!")
    gm.get_by_label("Speak as").select_option("Gate guard")
    expect(gm.get_by_text("Speaking as them will introduce them")).to_be_visible()
    gm.get_by_label("Introduce them").check()
    text.press("Shift+Enter")
    text.press_sequentially("Papers, @zo")
    expect(gm.locator("#post-names")).to_have_text("Zoë")
    assert faults_of(gm) == []
    text.press("Enter")

    # The next line is typed and sent while the first is still on its way.
    route = held(gm, SENDING, send)
    text.press_sequentially("Well?")
    text.press("Enter")
    route.continue_()
    expect(log).to_contain_text("Well?")
    expect(text).to_have_value("")

    gm.get_by_label("Speak as").select_option("Narrator")
    text.fill("He waits.")
    lose_the_next_answer(gm, SENDING)
    text.press("Enter")
    expect(gm.locator("#toast")).to_contain_text("did not answer")
    gm.reload()
    expect(text).to_have_attribute("placeholder", "Say something as Narrator…")
    expect(text).to_have_value("He waits.")
    text.press("Enter")
    expect(text).to_have_value("")
    assert said() == [
        ("Gate guard", "Halt!\nPapers, @Zoë", False),
        ("Gate guard", "Well?", False),
        ("Narrator", "He waits.", False),
    ]

    # An edit outlasts its dialog, until it is discarded or saved.
    open_editor(gm).fill("He sleeps.")
    gm.keyboard.press("Escape")
    edited = open_editor(gm)
    expect(edited).to_have_value("He sleeps.")
    press(gm, "Discard them")
    expect(edited).to_have_value("He waits.")
    edited.fill("He yawns.")
    gm.reload()
    expect(open_editor(gm)).to_have_value("He yawns.")
    press(gm, "Save")
    expect(log).to_contain_text("He yawns.")

    # Another tab takes a draft away by sending it, and in no other way.
    tab = gm.context.new_page()
    tab.goto(gm.url)
    text.fill("A long tale")
    tab.get_by_label("Your post").click()
    tab.get_by_label("Speak as").select_option("Out of character")
    tab.wait_for_function("() => Object.values(localStorage).join().includes('A long tale')")
    expect(text).to_have_value("A long tale")
    tab.reload()
    expect(tab.get_by_label("Speak as")).to_have_value("narrator")
    tab.get_by_label("Your post").press("Enter")
    expect(text).to_have_value("")


def test_a_player_whispers_on_a_phone_and_rolls(d100, open_page):
    campaign_update(actor=d100.gm, posting="nobody")
    phone = open_page(d100.player, d100.url("table"), PHONE, has_touch=True, is_mobile=True)
    wait_until_live(phone)
    text, send = phone.get_by_label("Your post"), phone.locator("#post-send")
    campaign_update(actor=d100.gm, posting="players")
    expect(phone.locator("#post-box:not(.htmx-added)")).to_be_visible()
    text.tap()
    phone.get_by_role("checkbox", name="Whisper").check()
    phone.get_by_role("checkbox", name="other").check()
    text.fill("Cover me")
    text.press("Enter")
    expect_uncovered(phone.get_by_text("GMs read every whisper"))
    assert faults_of(phone) == []

    campaign_update(actor=d100.gm, posting="nobody")
    expect(phone.get_by_text("turned posts off")).to_be_visible()
    campaign_update(actor=d100.gm, posting="players")

    # Until the listeners of a draft are on show again, nothing is sent.
    phone.route("**/posts/choices/*", lambda route: route.abort())
    phone.reload()
    expect(text).to_have_value("Cover me\n")
    send.tap()
    expect(phone.locator("#toast")).to_contain_text("did not answer")
    phone.unroute("**/posts/choices/*")
    assert said() == []
    text.press("Control+Enter")  # A second tap so soon could count as a double click.
    expect(phone.get_by_role("checkbox", name="other")).to_be_checked()
    send.tap()
    expect(text).to_have_value("")
    assert Post.objects.get().to == [d100.other_player.id]

    before = cards(phone).count()
    phone.get_by_role("radio", name="Climb").tap()
    press(phone, "Roll")
    expect(cards(phone)).to_have_count(before + 1)
