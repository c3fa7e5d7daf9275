from playwright.sync_api import expect

from tests.support.waiting import wait_for

PASSWORD = "correct horse battery"
IS_UNCOVERED = """element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return [y + 2, y + height - 2].every(
        y => element.contains(document.elementFromPoint(x + width / 2, y)));
}"""


def expect_uncovered(locator):
    wait_for(lambda: locator.evaluate(IS_UNCOVERED))


def lose_the_next_answer(page, address):
    def lose(route):
        route.fetch()
        route.abort()

    page.route(address, lose, times=1)


def held(page, address, button):
    """Click, and keep the request from leaving the browser."""
    routes = []
    page.route(address, lambda route: routes.append(route), times=1)
    button.click()
    wait_for(lambda: page.evaluate("true") and routes)  # Routes are handled only during a call.
    return routes[0]


def cards(page):
    return page.locator("#log .card")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def wait_until_live(*pages):
    for page in pages:
        expect(page.locator("#live[data-connected]")).to_be_attached()


def open_tab(page, name):
    tab = page.locator("#panel").get_by_role("link", name=name, exact=True)
    tab.click()
    expect(tab).to_have_attribute("aria-current", "true")
    expect(page.locator(".htmx-settling")).to_have_count(0)


def go_to(page, section):
    navigation = page.get_by_role("navigation", name="Campaign")
    link = navigation.get_by_role("link", name=section, exact=True)
    if not link.is_visible():
        navigation.get_by_text("More").click()
    link.click()


def make_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Choose a password").fill(PASSWORD)
    page.get_by_label("Choose a password").press("Enter")


def pages_loaded(page):
    """A list that grows with each page that the browser shows from now on."""
    loaded = []
    page.on("domcontentloaded", lambda: loaded.append(page.url))
    return loaded
