"""What is done without a connection, and how little is done under the campaign's lock."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions import imports
from campaigns.actions.lists import trait_remove
from campaigns.models import Event
from campaigns.spreadsheets.importing import Plan
from campaigns.views import spreadsheets as views
from tests.spreadsheets.support import confirm, download, preview
from tests.support.html import text


def heroes(count, might):
    return "Name,Might\n" + "".join(f"Hero {number},{might}\n" for number in range(count))


@pytest.mark.parametrize("subject", ["characters", "saved_tests"])
def test_reading_and_writing_are_outside_any_transaction_and_query_nothing(
    two_d10, subject, monkeypatch
):
    blocks, depth = [], len(connection.atomic_blocks)

    @contextmanager
    def watched():
        with CaptureQueriesContext(connection) as queries:
            yield
        blocks.append((len(connection.atomic_blocks) - depth, len(queries)))

    monkeypatch.setattr(views, "slow_work", watched)
    content = download(two_d10, two_d10.gm, "xlsx", f"{subject}_export")
    page = preview(two_d10, two_d10.gm, content, f"{subject}_import", once="first")
    assert confirm(two_d10.gm, page).status_code == 302
    assert blocks == [(0, 0)] * 4


def test_an_import_that_is_sent_twice_happens_once(d100):
    page = preview(d100, d100.gm, "Name,Might\nVex,25\nAsh,1")
    answers = [confirm(d100.gm, page) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [302, 302]
    assert d100.campaign.characters.filter(name="Ash").count() == 1


def test_rows_are_saved_in_batches_with_one_event(d100):
    def queries(content):
        page = preview(d100, d100.gm, content)
        with CaptureQueriesContext(connection) as captured:
            assert confirm(d100.gm, page).status_code == 302
        return len(captured)

    assert queries(heroes(2, 1)) + 2 >= queries(heroes(imports.BATCH_SIZE, 1))
    events = Event.objects.count()
    assert queries(heroes(2, 2)) == queries(heroes(imports.BATCH_SIZE, 3))
    assert Event.objects.count() == events + 2
    hero = d100.campaign.characters.get(name="Hero 99")
    assert [str(change) for change in hero.changes.all()] == ["Might: 1 → 3"]
    assert (hero.values["might"], hero.changes.get().author) == ({"value": 3}, d100.gm)


def test_changes_to_hidden_sheets_are_announced_only_to_gms(d100):
    Event.objects.all().delete()
    confirm(d100.gm, preview(d100, d100.gm, "Name,NPC,Might\nGate guard,,1\nImp,yes,2\nVex,,20"))
    assert list(Event.objects.values_list("is_public", "members")) == [(False, [])]


def test_lists_that_change_just_before_the_lock_are_followed(d100, monkeypatch):
    carry_out = Plan.carry_out

    def overtaken(plan, new_columns):
        trait_remove(actor=d100.gm, key="sneak")
        return carry_out(plan, new_columns)

    monkeypatch.setattr(Plan, "carry_out", overtaken)
    confirm(d100.gm, preview(d100, d100.gm, "Name,Sneak,Might\nAsh,5,6"))
    values = d100.campaign.characters.get(name="Ash").values
    assert ("sneak" in values, values["might"]) == (False, {"value": 6})


def test_a_wide_preview_shows_the_values_of_fewer_rows(d100, monkeypatch):
    monkeypatch.setattr("campaigns.forms.import_preview.MOST_VALUES_SHOWN", 2)
    page = preview(d100, d100.gm, heroes(3, 1))
    assert "first 2 of 3 rows" in text(page)
    assert page.text.count('class="value"') == 2
