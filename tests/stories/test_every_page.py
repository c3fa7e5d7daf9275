"""Follows links through a crowded demo, and checks one page for each route that they reach."""

from collections import deque
from string import ascii_lowercase
from unittest import mock
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.core.files.base import ContentFile
from django.db import OperationalError
from django.urls import resolve, reverse
from playwright.sync_api import expect

from accounts.actions.owner import owner_link_path
from accounts.models import User
from accounts.tasks.running import task_wait
from bridges.actions.log_uploads import log_upload
from campaigns.actions.campaigns import campaign_create
from campaigns.actions.characters import character_create
from campaigns.actions.invitations import invite_create
from campaigns.actions.notes import page_create, page_delete, page_update
from rollbook.demo.actions import demo_create
from rolls.actions.requests import request_open
from tests.logs.support import AXE, batch_of, told
from tests.logs.uploading import line
from tests.stories.steps import press
from tests.support.accessibility import faults_of
from tests.support.cast import account, join
from tests.support.rolling import roll, side, spec

LONG_NAME = "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh of the Nine Marches"
NOT_PAGES = (".csv", ".xlsx", ".jsonl", ".md", ".ics", ".webp", "/export/", "/schema/")
NOT_PAGE_ROUTES = ("picture", "vault_download")
# Most of these are linked only from something that the demo must hold.
THROUGH_THE_DEMO = {
    *("page", "page_edit", "page_show", "pages_open", "vault_import"),
    *("pictures", "picture_page", "picture_show"),
    *("item_edit", "item_move", "stash", "stash_money_take", "award", "character_changes"),
    *("poll", "poll_edit", "session_attendance"),
    *("imported_logs", "imported_log", "log_preview"),
}


def crowd(campaign):
    """Eight players, forty NPCs, long names, a waiting request, logs and an invitation."""
    gm = campaign.members.get(user__is_owner=True)
    for number in range(8):
        player = join(campaign, f"{LONG_NAME[:60]} {number}", "player")
        hero = character_create(actor=gm, name=f"{LONG_NAME} {number}", player_id=player.id)
    for number in range(40):
        npc = character_create(actor=gm, name=f"{LONG_NAME} {number}", is_npc=True)
    skill = campaign.traits.of("skill")[0].key
    sides = side(hero, (LONG_NAME, 1), skill=skill), side(npc, skill=skill)
    contest = roll(gm, *sides, label=LONG_NAME * 2)
    request_open(actor=gm, spec=spec(gm, sides[0]))
    told(batch_of(gm), LONG_NAME, LONG_NAME, AXE)
    log = b"".join(line(number, f"{LONG_NAME} {number}", LONG_NAME) for number in range(100))
    task_wait(log_upload(actor=gm, file=ContentFile(log), file_name=LONG_NAME.replace(" ", "_")))
    crowded_pages = [
        reverse(name, args=[campaign.id, each.id])
        for name, each in (("character", hero), ("character", npc), ("roll", contest))
    ]
    return gm, player, [invite_create(actor=gm, role="player").get_absolute_url(), *crowded_pages]


def one_page_for_each_route(page, member):
    found, queue = {}, deque(["/"])
    while queue:
        url = urlsplit(queue.popleft())
        match = resolve(url.path)
        campaign_id = match.kwargs.get("campaign_id", member.campaign_id)
        route = (match.view_name, url.query if url.query.startswith("panel=") else "")
        if route in found or campaign_id != member.campaign_id or url.path.endswith(NOT_PAGES):
            continue
        if match.view_name in NOT_PAGE_ROUTES:
            continue
        found[route] = path = f"{url.path}?{route[1]}"
        response = page.request.get(path)
        assert response.ok, f"A link leads to {path}"
        links = (a["href"] for a in BeautifulSoup(response.body(), "html.parser").select("a[href]"))
        queue += [urljoin(url.path, href) for href in links if not urlsplit(href).netloc]
    return found


def pages_of_the_world(campaign):
    """A secret block, a picture above a table, a handout, and what a search finds."""
    titles = "The night market", "Lowtide", "The label on the parcel"
    paths = [campaign.notes.get(title=title).get_absolute_url() for title in titles]
    return [*paths, reverse("search", args=[campaign.id]) + "?q=kite"]


# Pages that differ by rule system are checked in both, and the rest once.
BY_SYSTEM = (
    "table",
    "character",
    "campaign_lists",
    "saved_test",
    "rules",
    "statistics",
    "fairness",
)


# In parts, since all of them together would pass the limit on one test's time.
LETTERS = ascii_lowercase[:8], ascii_lowercase[8:16], ascii_lowercase[16:19], ascii_lowercase[19:]
PARTS = [("2d10", tuple(letters)) for letters in LETTERS]
PARTS += [("d100", BY_SYSTEM[:1]), ("d100", BY_SYSTEM[1:])]


@pytest.mark.parametrize(("system", "names"), PARTS)
def test_every_page_is_accessible_and_fits_a_phone(open_page, system, names):
    owner = account("owner")
    User.objects.update(is_owner=True)
    campaign = next(c for c in demo_create(user=owner) if c.system == system)
    gm, player, (invitation, *crowded_pages) = crowd(campaign)

    page, faults = open_page(gm), []
    routes = one_page_for_each_route(page, gm)
    assert len(routes) > 45
    assert not THROUGH_THE_DEMO - {name for name, _ in routes}
    for (name, _), path in routes.items():
        if name.startswith(names):
            faults += faults_of(page, path)
    if "character".startswith(names):  # Once for each system.
        for path in crowded_pages:
            faults += faults_of(page, path)
        page = open_page(player)
        for path in ("/", routes["table", ""], routes["table", "panel=opposed"], crowded_pages[0]):
            faults += faults_of(page, path)
        faults += faults_of(open_page(), invitation)
    if "page".startswith(names):
        for path in pages_of_the_world(campaign):
            faults += faults_of(page, path)
        page = open_page(player)
        for name in "notes", "poll", "stash":
            faults += faults_of(page, routes[name, ""])
    assert not faults, "\n".join(faults)


def test_an_empty_campaign_is_accessible(open_page):
    gm = campaign_create(user=account("gm"), name=LONG_NAME, system="d100")
    page = open_page(gm)
    sections = "campaign_home", "table", "history", "characters", "sessions", "notes", "statistics"
    paths = [reverse(name, args=[gm.campaign_id]) for name in (*sections, "fairness", "members")]
    paths += [f"{paths[1]}?panel={panel}" for panel in ("opposed", "party")]
    assert [fault for path in paths for fault in faults_of(page, path)] == []


def test_the_pages_that_no_link_leads_to_are_accessible(d100, open_page):
    User.objects.filter(username="gm").update(is_owner=True)
    page, faults = open_page(d100.gm, "/account/"), []

    def check(words):
        expect(page.get_by_text(words).first).to_be_visible()
        faults.extend(faults_of(page))

    page.get_by_label("What it is for").fill("Overlay")
    press(page, "Make a token")
    check("shown only this once")

    page.goto(reverse("owner"))
    page.get_by_role("button", name="Password link").first.click()
    check("No, go back")
    press(page, "Yes")
    check("Back to the accounts")
    faults += faults_of(open_page(), page.get_by_role("textbox").input_value())

    page.goto(d100.url("characters_import"))
    for row, words in (b"Ash,x", "Nothing was imported"), (b"Ash,20", "Ash"):
        sheet = {"name": "party.csv", "mimeType": "text/csv", "buffer": b"Name,Might\n" + row}
        page.get_by_label("Spreadsheet").set_input_files(sheet)
        press(page, "Preview")
        check(words)

    page.goto(d100.url("table") + "?panel=dice")
    page.get_by_label("Dice", exact=True).fill("many")
    press(page, "Roll")
    expect(page.locator("#panel .errorlist")).to_be_visible()
    faults += faults_of(page)

    faults += faults_of(open_page(d100.spectator), d100.url("table"))
    page = open_page(d100.player)
    forbidden, missing = d100.url("campaign_settings"), "/nowhere/"
    for path in forbidden, missing, reverse("account_delete"), reverse("deleted_campaigns"):
        faults += faults_of(page, path)
    assert not faults, "\n".join(faults)


def test_the_pages_for_when_things_go_wrong_are_accessible(d100, open_page):
    page, faults = open_page(d100.gm), []
    for error, status in (RuntimeError, 500), (OperationalError, 503):
        with mock.patch("rollbook.views.home.memberships", side_effect=error):
            assert page.goto("/").status == status
        faults += faults_of(page)

    note = page_create(actor=d100.gm, title="Mill")
    page.goto(note.edit_url)
    page.locator("[name=body]").fill("Mine")
    page_update(actor=d100.gm, note_id=note.id, body="From another tab")
    press(page, "Save")
    expect(page.get_by_text("while you were editing")).to_be_visible()
    faults += faults_of(page)
    page_delete(actor=d100.gm, note_id=note.id)
    with page.expect_navigation() as refusal:
        press(page, "Save over their version")
    assert refusal.value.status == 404
    faults += faults_of(page)

    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    press(page, "Save as a new page")
    expect(page.get_by_text("Your sign-in has lapsed")).to_be_visible()
    faults += faults_of(page)

    page = open_page(path="/sign-in/")
    for _ in range(settings.AXES_FAILURE_LIMIT):
        page.locator("[name=username]").fill("gm")
        page.locator("[name=password]").fill("wrong")
        with page.expect_navigation():
            press(page, "Sign in")
    expect(page.get_by_text("paused for 15 minutes")).to_be_visible()
    faults += faults_of(page)
    assert not faults, "\n".join(faults)


def test_the_first_pages_are_accessible(open_page):
    page = open_page()
    paths = (owner_link_path(), "/sign-in/", "/sign-up/", "/password/", "/join/wrong/")
    assert [fault for path in paths for fault in faults_of(page, path)] == []


def test_the_site_can_be_added_to_a_home_screen(open_page):
    page = open_page(path="/sign-in/")
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    assert [page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"]] == [
        True
    ] * 2
