"""A signature trick that is opposed leads from the Roll tab to a contest."""

from playwright.sync_api import expect

from campaigns.actions.signatures import signature_set
from tests.scenes.prices.support import trick


def test_the_contest_is_as_secret_as_the_form_that_led_to_it(two_d10, open_page):
    grapple = trick(two_d10, "Grapple")
    signature_set(actor=two_d10.gm, character_id=two_d10.vex.id, saved_test_id=grapple.id)
    gm = open_page(two_d10.gm, two_d10.url("table"))
    audience = gm.locator("#panel [name=audience]")

    gm.get_by_text("Modifiers, secrecy").click()
    audience.select_option("gm")
    gm.locator("#tests").get_by_role("link", name="Grapple").click()

    expect(gm.locator("#panel [name=saved_test]")).to_have_value(str(grapple.id))
    expect(audience).to_have_value("gm")
