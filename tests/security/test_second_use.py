"""Every write, when it is sent twice, too late, or by the wrong button."""

import re
import uuid
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from accounts.unsent import SECRET
from rollbook.views.gone import NOUNS
from rolls.pipeline.verifying import checked_rolls
from tests.security.routes import NAMED
from tests.security.visitor import Call, Visitor
from tests.support.html import form_data, soup, text

KEYS = {"csrfmiddlewaretoken", "key", "once"}
TYPED = "An hour of <writing>."
# What starts, ends, removes or publishes something has one of these words in its route's name.
WEIGHTY = re.compile(
    "start|end|cancel|delete|remove|revoke|retire|leave|void|archived|active|reveal|introduce|make"
)
UNDONE_BY = {
    "backup_start": "task_cancel",
    "campaign_set_archived": "campaign_set_archived",
    "character_retire": "character_return",
    "condition_end": "condition_restore",
    "fight_start": "fight_end",
    "note_reveal": "note_restore",
    "owner_account_active": "owner_account_active",
    "roll_void": "roll_restore",
    "session_cancel": "session_restore",
    "session_start": "session_undo_start",
    "session_undo_start": "session_start",
    "table_start": "session_undo_start",
}


def keyed(call):
    if call.route.api_class:
        return replace(call, headers={"Idempotency-Key": "first-try"})
    key = {} if "key" in call.data else {"once": "first-try"}
    return replace(call, data=call.data | key | {"csrfmiddlewaretoken": "unchecked"})


@pytest.fixture
def page_writes(sweep):
    calls = [keyed(call) for call in sweep.working.values() if not call.route.api_class]
    assert len(calls) > 80
    return calls


def on_every_page(sweep, selector):
    pages = [(call, soup(answer)) for call, answer in sweep.pages if answer.is_html]
    return [(call, element) for call, page in pages for element in page.select(selector)]


def posting_buttons(sweep):
    """Each with its page, and the name of the route that it posts to."""
    for page, button in on_every_page(sweep, "[method=post] button, button[form][formaction]"):
        address = button.get("formaction") or button.find_parent("form").get("action")
        name = resolve(urlsplit(address).path).view_name if address else page.route.name
        if button.get("type") != "button":
            yield page, button, name


def test_every_form_has_a_key_of_its_own(sweep):
    """One that rolls has the roll's own `key`, and a request takes only one answer."""
    forms, either = on_every_page(sweep, "form[method=post]"), "[name=once], [name=key]"
    keys = [(page, form.select_one(either)) for page, form in forms]
    assert [str(page) for page, key in keys if not key] == ["GET request_answer"]
    values = [key["value"] for _, key in keys if key]
    assert len(set(values)) == len(values) > 100


def test_a_write_that_is_sent_twice_happens_once(sweep):
    calls = [call for call in sweep.working.values() if call.route.name != "sign_in"]
    twice = [call for call in calls if sweep.gm.send_twice(call).changed]
    assert len(twice) > 30, "Without a key, a write happens as often as it is sent."
    assert [str(call) for call in twice if sweep.gm.send_twice(keyed(call)).changed] == []


def test_the_api_gives_a_repeated_call_its_first_status(sweep):
    calls = [keyed(call) for call in sweep.working.values() if call.route.api_class]
    statuses = {str(c): (sweep.gm.send(c).status, sweep.gm.send_twice(c).status) for c in calls}
    assert {name: pair for name, pair in statuses.items() if len(set(pair)) > 1} == {}


def test_after_a_lapsed_sign_in_every_form_is_kept(page_writes):
    stranger = Visitor()
    for call in page_writes:
        if call.route.policy != "public":
            answer = stranger.send(replace(call, data=call.data | {"words": TYPED}))
            carried = form_data(soup(answer).select_one("main form"))
            assert (answer.status, answer.changed) == (403, False), str(call)
            assert carried["next"] == [call.route.path(call.arguments)], str(call)
            assert carried["unsent.words"] == [TYPED], str(call)
            assert "correct horse" not in answer.response.text, str(call)


def for_something_gone(calls):
    for call in (call for call in calls if call.route.policy != "public"):
        for name in call.route.parameters:
            if name != "campaign_id" and isinstance(call.arguments[name], uuid.UUID):
                yield replace(call, arguments=call.arguments | {name: uuid.uuid4()})


def test_a_button_for_something_gone_says_so_and_shows_how_things_stand(sweep, page_writes):
    buttons = [call for call in page_writes if call.data.keys() <= KEYS]
    calls = list(for_something_gone(buttons))
    assert len(calls) > 20
    for call in calls:
        answer = sweep.gm.send(call)
        assert (answer.status, answer.changed) == (302, False), str(call)
        page = sweep.gm.client.get(answer.response.url)
        assert page.status_code == 200, str(call)
        assert text(page, ".notice.warning, .notice.error"), str(call)


def test_a_form_for_something_gone_gives_back_its_text(sweep, page_writes):
    forms = [call for call in page_writes if call.data.keys() - KEYS]
    for call in for_something_gone(forms):
        answer = sweep.gm.send(replace(call, data=call.data | {"body": TYPED}))
        if answer.status != 302:  # A view may have its own words for a button.
            assert answer.status == 404, str(call)
            assert TYPED in text(answer, "textarea"), str(call)


def test_whatever_can_be_gone_has_a_name(page_writes):
    alone = [set(call.route.parameters) - {"campaign_id"} for call in page_writes]
    ids = {name for names in alone if len(names) == 1 for name in names if name.endswith("_id")}
    assert ids <= NOUNS.keys()


def test_what_starts_ends_removes_or_publishes_asks_first_or_can_be_undone(sweep):
    assert {f"POST {undo}" for undo in UNDONE_BY.values()} <= sweep.working.keys()
    asked, unasked = set(), set()
    for page, button, name in posting_buttons(sweep):
        if any(map(WEIGHTY.fullmatch, name.split("_"))) and name not in UNDONE_BY:
            is_folded = button.css.closest("details:not(.menu, [open])")
            has_its_own_page = page.route.name == name
            asks = button.get("name") == "ask" or is_folded or has_its_own_page
            (asked if asks else unasked).add(name)
    assert unasked == set()
    assert len(asked) > 15


def test_a_question_changes_nothing_and_its_yes_does_the_write(sweep, page_writes):
    for call in page_writes:
        if not call.files and not any(map(SECRET.search, call.data)):
            question = sweep.gm.send(replace(call, data=call.data | {"ask": "Sure? It stays."}))
            assert (text(question, "h1"), question.changed) == ("Sure?", False), str(call)
            yes = form_data(soup(question).select_one("main form"))
            assert sweep.gm.send(replace(call, data=yes)).worked, str(call)


def read_side(side):
    """Dice that a member threw for nobody go by that member's name of today."""
    return side["character"] and side["name"], side["tested"], side["working"]


def test_old_rolls_read_as_they_did_after_any_change_to_what_they_point_at(sweep):
    def read(after):
        def prepare():
            sweep.gm.carry_out(after)
            assert not any(problems for _, problems in checked_rolls()), str(after)

        listing = Call(NAMED["api:rolls"], "GET", sweep.world.arguments, prepare=after and prepare)
        return [
            (roll["label"], roll["outcome"], [read_side(side) for side in roll["sides"]])
            for roll in sweep.gm.response_to(listing).json()["results"]
        ]

    things = {"character_id", "member_id", "saved_test_id", "session_id", "key", "trait_key"}
    calls = [c for c in sweep.working.values() if things & set(c.route.parameters)]
    before = read(None)
    assert len(calls) > 40
    assert len(before) > 1
    for call in calls:
        renaming = {name: "Birch" for name in ("name", "title") if name in call.data}
        assert read(replace(call, data=call.data | renaming)) == before, str(call)
