"""The stream can redraw a button that still waits for its answer. The answer is heard anyway."""

import pytest
from playwright.sync_api import expect

from campaigns.actions.luck import MOST_LUCK
from campaigns.models import Character
from rolls.actions.notes_and_stars import roll_star
from rolls.actions.requests import request_cancel
from tests.stories.catching_up import catch_up
from tests.stories.steps import cards, held, press, wait_until_live
from tests.support.asking import answer, ask
from tests.support.rolling import roll, side

GRANT = "Grant Vex a Luck point"


@pytest.fixture
def gm(two_d10, open_page):
    page = open_page(two_d10.gm, two_d10.url("table"))
    wait_until_live(page)
    return page


@pytest.fixture
def grant(gm):
    return held(gm, "**/luck/**", gm.get_by_role("button", name=GRANT))


def test_a_lost_answer_is_reported_and_the_retry_counts_once(two_d10, gm, grant):
    grant.fetch()
    catch_up(two_d10, gm)
    grant.abort()
    expect(gm.locator("#toast")).to_contain_text("did not answer")
    press(gm, GRANT)
    expect(gm.locator("#toast")).to_contain_text("already gone through")
    assert Character.objects.get(id=two_d10.vex.id).luck == 3


def test_a_refusal_is_shown(two_d10, gm, grant):
    Character.objects.filter(id=two_d10.vex.id).update(luck=MOST_LUCK)
    catch_up(two_d10, gm)
    grant.continue_()
    expect(gm.locator("#toast")).to_contain_text("at most 99 Luck points")


def test_a_proxys_error_is_shown(two_d10, gm, grant):
    catch_up(two_d10, gm)
    grant.fulfill(status=502, content_type="text/html", body="Bad gateway")
    expect(gm.locator("#toast")).to_contain_text("error 502")


def test_a_late_answer_does_not_undo_what_the_stream_brought_since(two_d10, gm, grant):
    response = grant.fetch()
    catch_up(two_d10, gm)
    key = gm.locator("#card-actions [name=once]")
    spent = key.input_value()
    grant.fulfill(response=response)
    expect(key).not_to_have_value(spent)  # The answer has come.
    expect(gm.locator("#party")).to_have_attribute("data-scene", "Later")


def test_a_form_that_was_asked_for_opens(two_d10, gm):
    request = ask(two_d10.gm, side(two_d10.vex), side(two_d10.zoe), opposed=False)
    link = gm.get_by_role("link", name="Add modifiers or dice for Zoë")
    opening = held(gm, "**/requests/**", link)
    answer(two_d10.player, request)
    expect(gm.locator(".board .awaited")).to_have_count(1)
    opening.continue_()
    expect(gm.locator(".prompt")).to_contain_text("Zoë")


def test_rolling_again_gets_its_key_for_the_next_time(two_d10, gm):
    first = roll(two_d10.gm, side(two_d10.vex))
    card = gm.locator(f"#roll-{first.id}")
    spent = gm.locator("#card-key").input_value()
    again = held(gm, "**/repeat/", card.get_by_role("button", name="Again"))
    roll_star(actor=two_d10.gm, roll_id=first.id, starred=True)
    expect(card.locator(".star")).to_contain_text("1")
    again.continue_()
    expect(gm.locator("#card-key")).not_to_have_value(spent)
    press(card, "Again")
    expect(cards(gm)).to_have_count(3)


def test_a_prompt_that_the_stream_took_away_still_hears_its_refusal(two_d10, open_page):
    request = ask(two_d10.gm, side(two_d10.vex))
    page = open_page(two_d10.player, two_d10.url("table"))
    wait_until_live(page)
    prompt = page.locator(".prompt")
    rolling = held(page, prompt.get_attribute("action"), prompt.get_by_role("button", name="Roll"))
    request_cancel(actor=two_d10.gm, request_id=request.id)
    expect(prompt).to_have_count(0)
    rolling.continue_()
    expect(page.locator("#toast")).to_contain_text("cancelled")
