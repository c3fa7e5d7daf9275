from playwright.sync_api import expect

from tests.stories.steps import press
from tests.support.accessibility import faults_of


def test_the_api_reference_is_accessible_while_in_use(open_page):
    page, faults = open_page(path="/api/v1/#/Rolls/rolls_create"), []
    for button, shown in ("Try it out", ".execute"), ("Authorize", ".modal-ux"):
        press(page, button)
        expect(page.locator(shown)).to_be_visible()
        faults += faults_of(page)
    assert not faults, "\n".join(faults)
