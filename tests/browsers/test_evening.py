"""One short evening in each of the engines that the other stories do not use."""

import pytest
from selenium.webdriver.common.by import By

from campaigns.actions.invitations import invite_create
from tests.browsers.engines import firefox, webkit
from tests.browsers.network import ORIGIN, network_to
from tests.support.cast import PASSWORD
from tests.support.rolling import roll, side
from tests.support.waiting import wait_for

HURRY_THE_CLOCK = """
    const {setTimeout} = window;
    window.setTimeout = (task, milliseconds) => setTimeout(task, milliseconds / 10);
"""
TITLES = """return [...document.querySelectorAll("#log .card h3")]
    .map(({textContent}) => textContent.trim().split(/\\s+/)[0])"""
STATE = """return [location.href, document.readyState, document.body.innerText,
    [...document.querySelectorAll("input")].map(({name, value}) => [name, value])]"""
TOP_OF = "return arguments[0].offsetTop - scrollY"  # Whatever is still sliding into place.


def find(page, selector):
    by = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
    try:
        return wait_for(lambda: page.find_elements(by, selector), selector)[0]
    except AssertionError as error:
        error.add_note(f"The page had: {page.execute_script(STATE)}")
        raise


def press(page, words):
    find(page, f"//*[self::button or self::a or self::label][normalize-space()='{words}']").click()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_join_roll_watch_and_catch_up(d100, site, engine, tmp_path):
    invitation = invite_create(actor=d100.gm)
    rollers = []

    def others_roll(*names):
        for name in names:
            roll(d100.gm, side(d100.campaign.characters.create(name=name)))
            rollers.insert(0, name)

    def expect_each_card_once():
        wait_for(lambda: rollers[0] in page.execute_script(TITLES), f"{rollers[0]}'s card")
        assert page.execute_script(TITLES) == rollers

    with network_to(site) as network, engine(tmp_path, network.port) as (page, browser):
        page.set_window_rect(width=1000, height=700)
        page.get(ORIGIN + invitation.get_absolute_url())
        assert page.execute_script("return isSecureContext") is False
        find(page, "[name=username]").send_keys("Bo")
        find(page, "[name=password]").send_keys(PASSWORD)
        press(page, "Join the table")
        find(page, "[name=name]").send_keys("Wren")
        press(page, "Make the character")
        find(page, "#live[data-connected]")
        page.execute_script("document.body.dataset.neverReloaded = ''")

        find(page, "//label[contains(., 'Climb')]/input").click()
        find(page, "//*[@id='odds'][contains(., '%')]")
        find(page, ".roll-button").click()
        rollers.append("Wren")
        expect_each_card_once()
        others_roll("Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel")
        expect_each_card_once()

        # Frozen, it misses one roll on a stream that then ends, and two with no stream.
        with browser.frozen():
            others_roll("Larch")
            network.cut()
            others_roll("Maple", "Oak")
        expect_each_card_once()
        find(page, "#live[data-connected]")

        # Only the server's silence says that this stream has died. The reader is down the log.
        page.execute_script(HURRY_THE_CLOCK)
        others_roll("Pine")
        expect_each_card_once()
        card = find(page, "//article[contains(., 'Fir')]")
        page.execute_script("arguments[0].scrollIntoView()", card)
        place = page.execute_script(TOP_OF, card)
        network.forget()
        others_roll("Rowan", "Yew")
        expect_each_card_once()
        find(page, "body[data-never-reloaded] #live[data-connected]")
        assert page.execute_script(TOP_OF, card) == pytest.approx(place, abs=2)
