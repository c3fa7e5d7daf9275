"""What people write stays text, and no page needs inline script or style."""

import re

import icalendar
import pytest
from bs4 import BeautifulSoup

from tests.security.calls import pages
from tests.security.routes import NAMED
from tests.security.visitor import Call, Visitor
from tests.security.world import make_world

# Closes a quoted attribute, a text area and a title, and then opens an element.
MARKUP = """'" data-x="</textarea></title><x-ray>;{{7}}"""
POLICY = {
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}


def inline_code(page):
    found = page.select("style, [style], script:not([src], [type='application/json'])")
    for element in page.find_all():
        handlers = [name for name in element.attrs if re.match("on|hx-on", name)]
        loaded = element.get("src") or (element.name == "link" and element.get("href")) or "/"
        if handlers or not re.match("/(?!/)|/$|data:image/", loaded):
            found.append(element)
    return found + page.select("[href^='javascript:']")


def assert_is_text(html, where):
    page = BeautifulSoup(html, "html.parser")
    assert page.select("x-ray, [data-x]") == [], where
    assert inline_code(page) == [], where


@pytest.mark.parametrize("system", ["2d10", "d100"])
def test_pages_and_downloads(db, system):
    world = make_world(system, MARKUP)
    owner = world.cast.gm.user
    owner.is_owner = True
    owner.save()
    showing_it, downloads = set(), set()
    for visitor in Visitor(owner), Visitor(world.cast.player), Visitor():
        for call, answer in pages(world, visitor):
            response = answer.response
            assert set(response["Content-Security-Policy"].split("; ")) == POLICY, str(call)
            assert response["X-Content-Type-Options"] == "nosniff", str(call)
            if disposition := response.get("Content-Disposition"):
                assert re.fullmatch(r'attachment; filename="[\w.-]+"', disposition), str(call)
                downloads.add(call.route.name)
            elif answer.is_html:
                assert_is_text(answer.content, str(call))
                if b"&lt;x-ray&gt;" in answer.content:
                    showing_it.add(call.route.name)
    assert {"table", "history", "roll", "character", "page", "join", "owner"} <= showing_it
    assert {"history_csv", "session_record_md", "characters_export"} <= downloads


@pytest.mark.parametrize("path", ["/nowhere/<x-ray>", "/sign-in/?next=%22><x-ray>"])
def test_an_address_is_not_echoed_as_markup(db, client, path):
    response = client.get(path)
    assert_is_text(response.content, path)
    assert set(response["Content-Security-Policy"].split("; ")) == POLICY


def test_the_stream(db):
    world = make_world("2d10", MARKUP)
    replay = Call(NAMED["table_stream"], "GET", world.arguments, {"after": ""})
    for member in world.cast.gm, world.cast.player:
        stream = Visitor(member).send(replay).content.decode()
        assert "&lt;x-ray&gt;" in stream
        assert_is_text(re.sub("(?m)^data: ", "", stream), "the stream")


def test_a_calendar(db):
    world = make_world("2d10", MARKUP)
    planned = world.cast.campaign.sessions.filter(id=world.arguments["session_id"])
    planned.update(title="a,b;c\r\nEND:VEVENT\r\nBEGIN:VEVENT\r\nSUMMARY:Forged")
    feed = Visitor().send(Call(NAMED["calendar_feed"], "GET", world.arguments))
    (event,) = icalendar.Calendar.from_ical(feed.content).events
    assert event["summary"] == f"{MARKUP}: a,b;c\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:Forged"
