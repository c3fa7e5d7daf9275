"""Chromium's own notifications are not visible to a test, so the pages get ones that note it."""

from playwright.sync_api import expect

from campaigns.access.notice_choices import choice_of
from scenes.actions.posts import post_withdraw, post_write
from tests.stories.steps import press
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast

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


def shown_at(tab, count):
    """Cut short the wait for the next poll. Gives each notification, and whether it is closed."""
    tab.evaluate("document.dispatchEvent(new CustomEvent('rollbook:read'))")
    expect(tab.locator("#notices b")).to_have_text(str(count))
    return tab.evaluate("shown.map(each => [each.words, Boolean(each.isClosed)])")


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

    def mention():
        return post_write(actor=cast.gm, text="Over to you, @player")

    mention()  # It is there before the tabs are, and so is no news to them.
    poll = page.locator("#notices").get_attribute("data-poll")
    other = page.context.new_page()
    for tab in page, other:
        with tab.expect_response(f"**{poll}"):
            tab.goto(cast.url("notice_choice"))

    post = mention()
    words = "The Long Dark: gm mentioned you."
    assert (shown_at(page, 2), shown_at(other, 2)) == ([[words, False]], [])

    post_withdraw(actor=cast.gm, post_id=post.id)
    assert shown_at(page, 1) == [[words, True]]

    other.evaluate("isInFront = true")
    mention()
    mention()
    assert (shown_at(other, 3), len(shown_at(page, 3))) == ([], 1)
