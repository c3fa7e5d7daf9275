from playwright.sync_api import expect

from tests.support.asking import ask
from tests.support.browser import PHONE
from tests.support.rolling import roll, side

IS_ON_SCREEN = """element => {
    const {left, right} = element.getBoundingClientRect();
    return left >= 0 && right <= document.documentElement.clientWidth
        && element.scrollWidth <= element.clientWidth + 1;
}"""
BROKEN_WORDS = """element => {
    const isForScreenReaders = (part) =>
        part && (part.offsetWidth === 1 || isForScreenReaders(part.parentElement));
    const [texts, broken] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (isForScreenReaders(text.parentElement)) continue;
        for (const {0: word, index} of text.data.matchAll(/[a-z]+/gi)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) broken.push(word);
        }
    }
    return broken;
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


def test_the_table_fits_a_phone_and_breaks_no_word(two_d10, open_page):
    roll(two_d10.gm, side(two_d10.vex), audience="outcome")
    ask(two_d10.gm, side(two_d10.vex))
    for member in two_d10.gm, two_d10.player:
        page = open_page(member, two_d10.url("table") + "?test=brawl", PHONE)
        expect(page.locator("#odds")).to_contain_text("Strength")
        for size in "100%", "200%":
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
            assert (size, page.locator("main").evaluate(BROKEN_WORDS)) == (size, [])


def test_a_wide_table_in_a_text_keeps_its_words_whole_on_a_phone(d100, open_page):
    d100.campaign.description = "\n".join(cell * 8 + "|" for cell in ("|Day", "|-", "|Thunder"))
    d100.campaign.save()
    page = open_page(d100.player, d100.campaign.get_absolute_url(), PHONE)
    assert page.locator(".prose table").evaluate(BROKEN_WORDS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.locator(".prose .scrolls").press("ArrowRight")
    page.wait_for_function("() => document.querySelector('.prose .scrolls').scrollLeft > 0")
