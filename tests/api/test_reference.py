"""The reference page, used as a newcomer would: paste a token and press Execute."""

import json

import pytest
from playwright.sync_api import expect

from tests.stories.steps import press
from tests.support.cast import make_cast, token_of


def try_out(open_page, operation, token, **ids):
    page = open_page(path=f"/api/v1/#/{operation}")
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator("#api_key_value").fill(token)
    press(page, "Apply credentials")
    page.locator(".modal-ux .btn-done").click()
    press(page, "Try it out")
    for name, value in ids.items():
        page.get_by_placeholder(name).fill(str(value))
    return page


@pytest.mark.parametrize(("system", "pasted"), [("d100", "{}"), ("2d10", " Bearer {} ")])
def test_a_pasted_token_makes_the_example_roll_with_drawn_dice(open_page, system, pasted):
    cast = make_cast(system)
    token = pasted.format(token_of(cast.gm))
    page = try_out(open_page, "Rolls/rolls_create", token, campaign_id=cast.campaign.id)
    press(page, "Execute")
    expect(page.locator(".live-responses-table tbody .response-col_status")).to_have_text("201")
    expect(page.locator(".curl-command")).to_contain_text("Authorization: Token rb_")
    assert [each.typed for each in cast.campaign.sides.all()] == [False, False]


def test_an_example_that_the_page_makes_up_has_no_dice(open_page):
    page = try_out(open_page, "Requests/requests_answer", "rb_any")
    assert json.loads(page.locator(".body-param__text").input_value())["dice"] is None
