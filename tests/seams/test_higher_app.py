import re
from unittest import mock

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from drf_spectacular.generators import SchemaGenerator
from playwright.sync_api import expect

from campaigns.actions.events import event_for
from campaigns.actions.sessions import session_start
from campaigns.events.kinds import EVENT_KINDS
from campaigns.models import Event
from rollbook.archive.format import ArchiveError
from rolls.api.events import OTHER_FRAMES
from rolls.table.panels import PANELS
from tests.api.calls import Caller
from tests.api.routes import DOCS
from tests.api.test_events import missed
from tests.archive.support import content_of, exported, imported, lines_of
from tests.stories.steps import wait_until_live
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.html import soup, text
from tests.support.rolling import roll, side


@pytest.fixture
def session(d100, forecast):
    """A roll, fog, a secret storm and another roll, after some sun between sessions."""
    forecast(actor=d100.gm, text="Sun")
    session = session_start(actor=d100.gm)
    roll(d100.player, side(d100.vex), label="Up")
    forecast(actor=d100.gm, text="Fog")
    forecast(actor=d100.gm, text="Storm", for_gms=True)
    roll(d100.player, side(d100.vex), label="Down")
    return session


def entries(response):
    return text(response, ".cards > p, .cards h3").replace("Vex ", "").split()


def test_the_table_and_the_display_have_its_entries_and_its_panel(d100, session):
    gm, player = client_of(d100.gm), client_of(d100.player)
    table = gm.get(d100.url("table"))
    assert (entries(table), text(table, "#sky")) == (["Down", "Storm", "Fog", "Up", "Sun"], "Storm")
    for page in player.get(d100.url("table")), gm.get(d100.url("table_display")):
        assert (entries(page), text(page, "#sky")) == (["Down", "Fog", "Up", "Sun"], "Fog")
        assert soup(page).select("head link[href$='css/rules.css']")

    with mock.patch("rolls.table.views.page.LOG_LENGTH", 2):
        assert entries(player.get(d100.url("table"))) == ["Down", "Fog"]


def test_the_session_record_pages_through_both_kinds(d100, session):
    client, url = client_of(d100.player), d100.url("session_record", session.id)
    with mock.patch("rolls.history.session_record.PAGE_SIZE", 2):
        first = client.get(url)
        second = client.get(url + soup(first).select_one("[rel=next]")["href"])
    assert (entries(first), entries(second)) == (["Up", "Fog"], ["Down"])
    assert not soup(second).select("[rel=next]")

    secret = d100.campaign.events.get(kind="forecast", is_public=False).subject
    assert client.get(url, {"cursor": secret}).status_code == 404
    assert entries(client_of(d100.gm).get(url, {"cursor": secret})) == ["Down"]


@pytest.mark.parametrize("batch_size", [1, 2, 250])
def test_the_records_markdown_has_both_kinds_in_order(d100, session, batch_size):
    with mock.patch("rolls.history.exports.streaming.BATCH_SIZE", batch_size):
        markdown = body(client_of(d100.player).get(d100.url("session_record_md", session.id)))
    lines = markdown.decode().partition("## Rolls")[2].splitlines()
    up, fog, down = (line for line in lines if line.startswith("- "))
    assert ("Vex, Up" in up, fog, "Vex, Down" in down) == (True, "- Weather: Fog", True)


def test_the_api_streams_and_describes_its_events(d100, session):
    told = [data for kind, data, _ in missed(Caller(d100.player)) if kind == "forecast"]
    assert told == [{"text": "Sun"}, {"text": "Fog"}]
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    stream = paths["/api/v1/campaigns/{campaign_id}/events/"]["get"]
    assert "- `forecast`: the weather has turned." in stream["description"]


def test_an_old_event_shows_nothing_that_has_since_been_hidden(d100, session):
    apps.get_model("weather.Forecast").objects.filter(text="Fog").update(for_gms=True)
    told = [data for kind, data, _ in missed(Caller(d100.player)) if kind == "forecast"]
    assert told == [{"text": "Sun"}]


def test_an_open_table_follows_its_events(d100, forecast, open_page):
    page = open_page(d100.player, d100.url("table"))
    wait_until_live(page)
    expect(page.locator("#sky")).to_be_hidden()
    forecast(actor=d100.gm, text="Fog")
    expect(page.locator("#sky")).to_have_text("Fog")
    expect(page.locator("#log > p")).to_have_text("Fog")
    expect(page.locator(".no-rolls")).to_be_hidden()


def test_the_archive_carries_its_rows_and_holds_them_to_its_limit(d100, session, forecast):
    archive = exported(d100.gm)
    copy = imported(d100.gm.user, archive)
    assert entries(client_of(copy).get(f"/c/{copy.campaign_id}/table/"))[1:3] == ["Storm", "Fog"]
    assert content_of(lines_of(exported(copy))) == content_of(lines_of(archive))

    for _ in range(3):
        forecast(actor=d100.gm, text="Rain")
    with pytest.raises(ArchiveError, match="at most 5 forecasts, and this has 6"):
        imported(d100.gm.user, exported(d100.gm))


def test_a_kind_that_is_not_registered_cannot_be_stored_and_stops_no_stream(d100):
    with pytest.raises(LookupError, match="forecast"):
        event_for(d100.campaign, "forecast")
    stray = event_for(d100.campaign, Event.Kind.PARTY)
    stray.kind = "forecast"
    stray.save()
    roll(d100.player, side(d100.vex))
    assert [kind for kind, _, _ in missed(Caller(d100.player))] == ["session", "roll", "ready"]


def test_a_key_is_registered_once():
    with pytest.raises(ImproperlyConfigured, match="requests"):
        PANELS.register("requests", PANELS["requests"])


def test_every_named_kind_of_event_is_registered_and_in_the_manual():
    assert set(Event.Kind) <= EVENT_KINDS.keys()
    table = (DOCS / "api.md").read_text().partition("## The stream")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (.*?) \|", table, re.MULTILINE)[2:]
    assert re.findall(r"`(\w+)`", " ".join(rows)) == [*EVENT_KINDS, *OTHER_FRAMES]
