import re

from playwright.sync_api import expect

from scenes.actions.posts import post_write
from tests.notices.support import plan
from tests.stories.steps import press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.asking import ask
from tests.support.browser import PHONE
from tests.support.rolling import side


def test_a_player_is_told_wherever_they_are(d100, open_page):
    table = open_page(d100.player, d100.url("table"), PHONE)
    inbox = open_page(d100.player, "/notices/", PHONE)
    table.clock.install()
    table.reload()
    wait_until_live(table)
    inbox.clock.install()
    inbox.reload()

    polls = []
    table.on("request", lambda request: "/notices/" in request.url and polls.append(request))
    post_write(actor=d100.gm, text="The wind rises.")
    expect(table.get_by_text("The wind rises.").first).to_be_visible()
    table.clock.run_for(5000)
    assert table.evaluate("fetch('/notices/').then((answer) => answer.ok)")
    assert len(polls) == 1  # Only that one.

    plan(d100, title="The gate")
    ask(d100.gm, side(d100.vex), label="Hold on")
    expect(table.get_by_role("link", name="Notices 2 unread")).to_be_visible()
    expect(table).to_have_title(re.compile(r"^\(2\) Your roll · [^(]"))

    inbox.clock.fast_forward("01:01")
    expect(inbox).to_have_title("(2) Notices · Rollbook")
    expect(inbox.locator(".unread li")).to_have_count(2)
    assert faults_of(inbox) == []

    press(table.locator(".prompt"), "Roll")
    expect(table).to_have_title(re.compile(r"^\(1\) (?!Your roll)"))
    inbox.get_by_role("button", name="Hold on").click()
    expect(inbox.locator(".notice.warning")).to_be_visible()
    inbox.get_by_role("button", name="The gate").click()
    expect(inbox.get_by_role("heading", level=1)).to_have_text("The gate")
    expect(inbox.get_by_role("link", name="Notices", exact=True)).to_be_visible()
    inbox.go_back()
    expect(inbox.locator(".read li")).to_have_count(1)

    home = open_page(d100.player, "/")  # A page with a false clock cannot tell how it was reached.
    home.get_by_role("link", name="Notices", exact=True).click()
    expect(home).to_have_title("Notices · Rollbook")
    plan(d100)
    home.go_back()
    expect(home).to_have_title("(1) My campaigns · Rollbook")
