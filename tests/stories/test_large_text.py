from tests.support.browser import PHONE

IS_ON_SCREEN = """element => {
    const {left, right} = element.getBoundingClientRect();
    return left >= 0 && right <= document.documentElement.clientWidth
        && element.scrollWidth <= element.clientWidth + 1;
}"""


def cut_off(links):
    return [link.inner_text() for link in links.all() if not link.evaluate(IS_ON_SCREEN)]


def test_every_section_is_in_reach_on_a_phone(d100, open_page):
    page = open_page(d100.gm, d100.url("history"), PHONE)
    navigation = page.get_by_role("navigation", name="Campaign")
    more = navigation.get_by_text("More")
    assert more.bounding_box()["y"] == navigation.get_by_role("link").first.bounding_box()["y"]
    more.click()

    for percent in range(100, 251, 25):
        page.evaluate("size => document.documentElement.style.fontSize = size", f"{percent}%")
        assert (percent, cut_off(navigation.get_by_role("link").or_(more))) == (percent, [])
    navigation.get_by_role("link", name="Settings").click()
    page.wait_for_url(f"**{d100.url('campaign_settings')}")


def test_the_account_is_in_reach_outside_a_campaign(d100, open_page):
    page = open_page(d100.gm, "/", PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")

    assert cut_off(page.locator(".masthead-row > a")) == []
