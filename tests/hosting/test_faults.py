"""What is done to a real site here is done while three clients roll and tables are open."""

import json
import uuid
from contextlib import contextmanager, suppress

import psutil
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rollbook.views.unavailable import OUTAGE
from tests.hosting.helpers import query
from tests.hosting.playing import (
    CSRF_TOKEN,
    Roller,
    Watcher,
    at_work,
    roll_by_api,
    roll_by_form,
    roll_form,
    seat_of,
)
from tests.support.cast import make_cast
from tests.support.processes import running_site
from tests.support.waiting import wait_for

WORKERS = "--workers", "2"
LISTENERS = "FROM pg_stat_activity WHERE application_name = 'rollbook-live'"


def print_seats():
    cast = make_cast("d100")
    print(json.dumps([seat_of(member) for member in (cast.gm, cast.player, cast.other_player)]))


@pytest.fixture(scope="module")
def site():
    with running_site(*WORKERS, env={"ROLLBOOK_ROLLS_PER_MINUTE": "0"}) as site:
        yield site


@pytest.fixture(scope="module")
def seats(site):
    script = f"from {__name__} import print_seats; print_seats()"
    return json.loads(site.manage("shell", "--no-imports", "--command", script).stdout)


@pytest.fixture
def table(browser, site, seats):
    """A player's table page, which must get through the test without being loaded again."""
    with browser.new_context() as context:
        cookies = seats[1]["cookies"].items()
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
        page = context.new_page()
        page.goto(f"{site.url}/c/{seats[1]['campaign']}/table/?panel=dice")
        page.wait_for_selector("#live[data-connected]")
        page.evaluate("window.untouched = true")
        yield page
        assert page.evaluate("window.untouched")


def stored(site):
    return query(site.database_url, "SELECT label, id::text FROM rolls_roll ORDER BY created_at")


def kill_the_workers_with_streams(site):
    ports = {port for (port,) in query(site.database_url, f"SELECT client_port {LISTENERS}")}
    children = psutil.Process(site.process.pid).children()
    for child in set(children) - {site.database.process()}:
        if any(each.laddr.port in ports for each in child.net_connections()):
            child.kill()


def kill_the_site(site):
    site.kill()
    site.start(*WORKERS)


def kill_postgresql(site):
    server = site.database.process()
    for process in server, *server.children():
        with suppress(psutil.NoSuchProcess):
            process.kill()


def cut_the_listening_connections(site):
    query(site.database_url, f"SELECT pg_terminate_backend(pid) {LISTENERS}")


@pytest.mark.parametrize(
    "fault",
    [kill_the_workers_with_streams, kill_the_site, kill_postgresql, cut_the_listening_connections],
)
def test_no_roll_is_lost_or_doubled_and_tables_catch_up(site, seats, table, fault):
    earlier = stored(site)
    ways = roll_by_api, roll_by_form, roll_by_form
    rollers = [Roller(site, seat, roll) for seat, roll in zip(seats, ways, strict=True)]
    watcher = Watcher(site, seats[0])

    def let_each_roll(wait):
        goals = {roller: len(roller.acknowledged) + 4 for roller in rollers}
        wait(lambda: all(len(r.acknowledged) >= goals[r] for r in rollers), "more rolls")

    with at_work(watcher) as wait_watching:
        wait_watching(lambda: watcher.connections == 1, "the stream")
        with at_work(*rollers) as wait:
            let_each_roll(wait)
            fault(site)
            wait_watching(lambda: watcher.connections > 1, "the stream to break and return")
            let_each_roll(wait)

        # As if no answer had ever arrived.
        for roller in rollers:
            for key, roll_id in list(roller.acknowledged.items())[:8]:
                assert roller.send(key) == roll_id

        acknowledged = [each for roller in rollers for each in roller.acknowledged.items()]
        assert sorted(stored(site)) == sorted(earlier + acknowledged)

        ids = [roll_id for _, roll_id in stored(site)]
        wait_watching(lambda: ids[-1] in watcher.rolls, "the stream to catch up")
        assert watcher.rolls == ids

        expect(table.locator(f"#roll-{ids[-1]}")).to_be_visible()
        expect(table.locator("#offline")).to_be_hidden()
        shown = table.locator("#log .card").evaluate_all("cards => cards.map(card => card.id)")
        assert len(shown) >= min(len(acknowledged), 60)
        assert shown == [f"roll-{roll_id}" for roll_id in reversed(ids)][: len(shown)]
    assert "Traceback" not in site.output


@contextmanager
def database_closed(site):
    server, _, name = site.database_url.rpartition("/")
    admin = f"{server}/template1"
    query(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    try:
        others = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
        query(admin, others, name)
        yield
    finally:
        query(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


def test_the_roll_form_is_kept_through_an_outage_with_script_and_without(site, seats, table):
    earlier, key = stored(site), str(uuid.uuid4())
    plain, path = site.client(cookies=seats[2]["cookies"]), f"/c/{seats[2]['campaign']}/table/dice/"
    dice, button = table.locator("#panel [name=dice]"), table.locator("#panel .roll-button")
    with database_closed(site):
        dice.fill("3d8+1")
        button.click()
        refused = plain.post(path, data={**roll_form(key), "csrfmiddlewaretoken": CSRF_TOKEN})
        expect(table.locator("#toast")).to_contain_text(OUTAGE.message)
        expect(table.locator("#offline")).to_be_visible()
    assert refused.status_code == 503
    expect(dice).to_have_value("3d8+1")

    kept = BeautifulSoup(refused.text, "html.parser").select("form input")
    again = {each["name"]: each["value"] for each in kept}
    wait_for(lambda: plain.post(path, data=again).status_code == 302, "the form to be taken")
    expect(table.locator("#offline")).to_be_hidden()
    button.click()
    expect(table.locator("#log .card").first).to_contain_text("3d8")
    assert [label == key for label, _ in stored(site)[len(earlier) :]] == [True, False]
