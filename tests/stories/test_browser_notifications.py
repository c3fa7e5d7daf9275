"""Chromium's own notifications are not visible to a test, so the pages get ones that note it."""

from playwright.sync_api import expect

from campaigns.access.notice_choices import choice_of
from scenes.actions.posts import post_withdraw, post_write
from tests.stories.steps import press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast
from tests.support.waiting import wait_for

NOTING = """
    window.shown = [];
    window.isInFront = false;
    Object.defineProperty(document, "hidden", { get: () => !window.isInFront });
    window.Notification = class extends EventTarget {
      static get permission() { return localStorage.permission ?? "default"; }
      static async requestPermission() { localStorage.permission = "granted"; }
      constructor(title, { body }) { super(); this.words = `${title}: ${body}`; shown.push(this); }
      close() { this.isClosed = true; }
    };
"""


def test_a_tab_in_the_background_announces_what_is_new(open_page):
    cast = make_cast("2d10")
    page = open_page(cast.player, viewport=PHONE)
    page.context.add_init_script(NOTING)
    page.goto(cast.url("notice_choice"))
    assert page.evaluate("Notification.permission") == "default"
    page.get_by_label("By the browser").check()
    expect(page.get_by_text("This browser allows them")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert choice_of(cast.player).by_browser
    assert not faults_of(page)

    def mention(count):
        post = post_write(actor=cast.gm, text="Over to you, @player")
        expect(page.locator("#notices b")).to_have_text(str(count))
        return post

    def shown():
        return page.evaluate("shown.map(each => [each.words, Boolean(each.isClosed)])")

    post_write(actor=cast.gm, text="Old news, @player")
    page.goto(cast.url("table"))
    wait_until_live(page)
    post = mention(2)
    wait_for(shown, "the notification")
    ((words, is_closed),) = shown()
    assert (words.startswith("The Long Dark: "), is_closed) == (True, False)

    # Another tab hears of the same notice later, and leaves it be.
    other = page.context.new_page()
    other.goto(cast.url("notice_choice"))
    unread = other.request.get(other.locator("#notices").get_attribute("data-poll")).json()
    tell = """async (detail) => {
        document.dispatchEvent(new CustomEvent("rollbook:notices", { detail }));
        await new Promise((done) => setTimeout(done));
    }"""
    other.wait_for_load_state("networkidle")
    other.evaluate(tell, {"notices": []})
    other.evaluate(tell, {"notices": unread["notices"][:1]})
    assert other.evaluate("shown.length") == 0

    post_withdraw(actor=cast.gm, post_id=post.id)
    wait_for(lambda: shown() == [[words, True]], "the notification to close")

    other.evaluate("isInFront = true")
    other.evaluate(tell, {"notices": [unread["notices"][0] | {"id": "later"}]})
    assert other.evaluate("shown.length") == 0
