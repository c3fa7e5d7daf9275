from playwright.sync_api import expect

from campaigns.access.notices import unread_notices
from rolls.actions.free_dice import roll_free
from rolls.models import ReadMark
from scenes.actions.posts import post_edit
from tests.log.conftest import no_pace  # noqa: F401
from tests.log.support import chatter, ids, say
from tests.stories.steps import cards, pages_loaded, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.waiting import wait_for

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def posts(page):
    return page.locator("#log .post")


def expect_read_to(member, entry):
    wait_for(ReadMark.objects.filter(member=member, read_to=entry.created_at).exists)


def expect_line_under(page, entry):
    expect(page.locator(f"#{ids(entry)[0]} + #unread-line")).to_be_attached()


def test_a_player_catches_up_on_a_phone(d100, open_page):
    first, *_, last = chatter(d100.gm, 30)
    page = open_page(d100.player, d100.url("table"), PHONE)
    wait_until_live(page)

    page.get_by_role("link", name="First unread").click()
    expect(page.locator("#unread-line")).to_be_in_viewport()
    expect_line_under(page, first)
    posts(page).first.scroll_into_view_if_needed()
    expect_read_to(d100.player, last)
    page.goto(d100.url("table"))
    wait_until_live(page)
    expect(page.locator("#unread-bar")).to_be_hidden()

    # While the tab is hidden, nothing is read. What they wrote elsewhere is not unread.
    page.evaluate(HIDE, True)
    say(d100.player, "From my laptop")
    whisper = say(d100.gm, "Psst", to=[d100.player.id])
    page.evaluate(HIDE, True)  # Polls at once.
    expect(posts(page).first).to_contain_text("Psst")
    assert unread_notices().exists()
    page.evaluate(HIDE, False)
    expect_line_under(page, whisper)
    expect_read_to(d100.player, whisper)
    wait_for(lambda: not unread_notices().exists())

    # A line that is out of sight holds the mark, until they give up on what is above it.
    page.goto("about:blank")
    for _ in range(25):
        latest = say(d100.gm, "And so on")
    page.goto(d100.url("table"))
    press(page, "Mark as read")
    expect_read_to(d100.player, latest)

    page.get_by_role("link", name="Search the log").click()
    page.locator("main").get_by_role("searchbox").fill("remark 1")
    press(page, "Search")
    expect(page.locator(".found")).to_have_count(12)
    assert faults_of(page) == []
    say(d100.gm)
    assert faults_of(page, d100.url("table")) == []


def test_a_post_is_read_once_both_its_ends_have_been_on_the_screen(d100, open_page):
    whisper = say(d100.gm, "And then.\n\n" * 30 + "The end.", to=[d100.player.id])
    page = open_page(d100.player, "about:blank", PHONE)
    page.clock.install()
    reports = []
    page.on("request", lambda request: "/log/read/" in request.url and reports.append(request))
    page.goto(d100.url("table"))
    wait_until_live(page)
    expect(posts(page).first).to_be_in_viewport()
    page.clock.run_for(5000)
    assert reports == []

    page.locator("#unread-line").evaluate("line => line.scrollIntoView()")
    expect_read_to(d100.player, whisper)
    assert not unread_notices().exists()


def test_the_log_is_filtered_and_scrolled_while_play_goes_on(d100, open_page):
    roll_free(actor=d100.gm, dice="d6")
    page = open_page(d100.player, d100.url("table"))
    wait_until_live(page)
    reloads, bar = pages_loaded(page), page.get_by_role("navigation", name="Show in the log")
    expect(bar).to_be_hidden()

    # The table keeps its newest 60, and scrolling brings the rest back.
    made = chatter(d100.gm, 70)
    expect(posts(page).first).to_contain_text("Remark 69")
    expect(posts(page)).to_have_count(60)
    routes = []
    page.route("**/log/?cursor=*", lambda route: routes.append(route), times=1)
    posts(page).last.scroll_into_view_if_needed()
    wait_for(lambda: page.evaluate("true") and routes)
    answer = routes[0].fetch()
    post_edit(actor=d100.gm, post_id=made[0].id, text="Edited on its way")
    made.append(say(d100.gm, "One more"))
    expect(posts(page).first).to_contain_text("One more")
    routes[0].fulfill(response=answer)
    expect(posts(page).last).to_contain_text("Edited on its way")
    assert posts(page).evaluate_all("all => all.map(each => each.id)") == ids(*reversed(made))
    expect(page.locator("#older")).to_be_hidden()

    bar.get_by_role("link", name="Rolls").click()
    expect(posts(page)).to_have_count(0)
    missed = say(d100.gm, "Not shown")
    roll_free(actor=d100.gm, dice="d8")
    expect(cards(page)).to_have_count(2)
    expect(posts(page)).to_have_count(0)

    bar.get_by_role("link", name="Story").click()
    expect(posts(page).first).to_have_id(ids(missed)[0])
    expect(cards(page)).to_have_count(0)
    page.locator("#panel").get_by_text("Climb").first.click()
    press(page, "Roll")
    expect(cards(page)).to_have_count(1)  # Their own.
    assert reloads == []
