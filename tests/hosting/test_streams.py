"""Live rolls between processes, and open tables through a stop and a restore."""

import uuid
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.hosting.helpers import query
from tests.hosting.playing import cookies_of, open_stream, roll_by_form, roll_in, seat_of
from tests.support.processes import shared_with_tests, site_on_test_database
from tests.support.rolling import roll, side
from tests.support.waiting import wait_for

LISTENERS = """SELECT pid FROM pg_stat_activity
    WHERE application_name = 'rollbook-live' AND datname = current_database()"""

pytestmark = pytest.mark.slow


def test_a_roll_reaches_the_streams_of_both_workers_and_a_stop_ends_them(hosted_cast):
    campaign_id, seat = hosted_cast.campaign.id, seat_of(hosted_cast.player)
    with site_on_test_database("--workers", "2") as site, ExitStack() as stack:
        cookies, streams = cookies_of(hosted_cast.gm), []

        def has_reached_both_workers():
            """Whichever worker is quicker takes a stream. Each listens from its first one on."""
            with ExitStack() as attempt:
                stream = attempt.enter_context(
                    open_stream(site.client(cookies=cookies), campaign_id)
                )
                if len(query(site.database_url, LISTENERS)) > len(streams):
                    streams.append(stream)
                    stack.push(attempt.pop_all())
            return len(streams) == 2

        wait_for(has_reached_both_workers, "a stream on each worker")
        made = roll_by_form(site.client(cookies=seat["cookies"]), seat, str(uuid.uuid4()))
        assert [roll_in(next(stream)["data"]) for stream in streams] == [made, made]

        assert site.stop() == 0
        # A stream that was cut off, and not ended, would raise here.
        assert [list(stream) for stream in streams] == [[], []]
        assert "ERROR" not in site.output


def test_an_open_table_reloads_after_a_restore(hosted_cast, browser, empty_database, site):
    cast, file = hosted_cast, site.data.parent / "earlier.backup"
    seat, kept = seat_of(cast.player), roll(cast.player, side(cast.vex))
    site.env |= shared_with_tests()
    site.run("backup", file)
    site.env["DATABASE_URL"] = empty_database
    site.run("restore", file)
    site.start()
    with browser.new_context() as context:
        cookies = seat["cookies"].items()
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
        page = context.new_page()
        page.goto(site.url + cast.url("table"))
        undone = roll_by_form(site.client(cookies=seat["cookies"]), seat, str(uuid.uuid4()))
        expect(page.locator(f"#roll-{undone}")).to_be_visible()

        site.stop()
        site.run("restore", "--overwrite", file)
        site.start()
        expect(page.locator(f"#roll-{undone}")).to_have_count(0)
        expect(page.locator(f"#roll-{kept.id}")).to_be_visible()
