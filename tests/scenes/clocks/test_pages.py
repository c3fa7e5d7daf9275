import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.events import latest_cursor
from campaigns.actions.saved_tests import saved_test_create, saved_test_retire
from rolls.actions.audiences import roll_set_audience
from scenes.actions.clock_feeding import clock_feed
from scenes.actions.clocks import clock_delete, clock_move, clock_update
from scenes.clocks.dials import dial
from tests.scenes.clocks.support import GOOD, attempt, climb, filled, make_clock
from tests.support.cast import client_of, make_cast
from tests.support.html import HTMX, form_data, soup, text


def form_at(client, url):
    return form_data(soup(client.get(url)).select_one("main form.stack"))


def on_the_table(cast, viewer, page="table"):
    names = soup(client_of(viewer).get(cast.url(page))).select("#clocks .name, .more-clocks")
    return [" ".join(name.text.split()) for name in names]


@pytest.mark.parametrize("game", ["d100", "2d10", "d20", "dice"])
def test_a_name_is_all_that_a_new_clock_needs(db, game):
    cast = make_cast(game)
    client, url = client_of(cast.gm), cast.url("clock_create")
    answer = client.post(url, form_at(client, url) | {"name": "The alarm"}, headers=HTMX)
    assert text(answer, "#clocks .tally, #clocks .name") == "0/ of 6 The alarm"
    assert soup(answer).select("#dialog[data-gone]")


def test_the_form_sets_everything_and_keeps_what_was_typed(two_d10):
    client, url = client_of(two_d10.gm), two_d10.url("clock_create")
    chosen = {"shape": "bar", "fills_with": "trouble", "rolled_by": "npcs", "name": "Caught"}
    typed = form_at(client, url) | chosen | {"size": "4", "filled": "5", "secret": "on"}
    typed |= {"tests": ["skill:brawl", "skill:drive"], "worth.fade": "−2"}
    refused = client.post(url, typed)
    assert text(refused, "#clock-filled_error") == "Must be a whole number from 0 to 4."
    assert len(soup(refused).select("main details[open]")) == 2
    again = form_data(soup(refused).select_one("main form.stack"))
    answer = client.post(url, again | {"filled": "1"})
    clock = two_d10.campaign.clocks.get()
    assert answer.url == clock.get_absolute_url()
    assert {name: getattr(clock, name) for name in chosen} == chosen
    assert (clock.size, clock.filled, clock.secret, clock.worth) == (4, 1, True, {"fade": -2})
    assert sorted(clock.tests) == typed["tests"]


def test_an_old_form_saves_only_what_was_changed_in_it(two_d10):
    clock = make_clock(two_d10, tests=["any"], worth={"fade": 4})
    client, url = client_of(two_d10.gm), two_d10.url("clock_edit", clock.id)
    old = form_at(client, url)
    attempt(two_d10, GOOD)
    clock_update(actor=two_d10.gm, clock_id=clock.id, worth={"fade": 5}, secret=True)
    client.post(url, old | {"name": "The gate", "worth.glitch": "-1"})
    assert (filled(clock), clock.name, clock.secret) == (2, "The gate", True)
    assert (clock.worth, clock.tests) == ({"fade": 5, "glitch": -1}, ["any"])


def test_a_clock_whose_test_has_gone_can_still_be_edited(d100):
    heave = saved_test_create(actor=d100.gm, name="Heave", picks={"skill": "climb"})
    clock = make_clock(d100, tests=[f"saved:{heave.id}", "skill:sneak"], rolled_by="party")
    saved_test_retire(actor=d100.gm, saved_test_id=heave.id)
    client, url = client_of(d100.gm), d100.url("clock_edit", clock.id)
    page = client.post(url, form_at(client, url) | {"size": "8"}, follow=True)
    assert text(page, ".clock-head") == "0/ of 8 The wall Fed by: Sneak, from the party"


def test_a_press_answers_with_the_panel_as_it_stands(d100):
    client, url = client_of(d100.gm), d100.url("clock_move", make_clock(d100, size=1).id)
    assert soup(client.post(url, {"steps": "1"}, headers=HTMX)).select("#clocks .full")
    late = soup(client.post(url, {"steps": "1"}, headers=HTMX))
    assert late.select_one("[data-failure]")["data-failure"] == "The wall is already full."
    assert late.select("#clocks .full")


def test_a_cards_dialog_says_how_far_each_clock_would_move(d100):
    client, made = client_of(d100.gm), climb(d100, -2)
    assert "Clock…" not in text(client.get(d100.url("table")))
    wall, _ = make_clock(d100, filled=3), make_clock(d100, "Fall", fills_with="trouble")
    assert "Clock…" in text(client.get(d100.url("table")))
    assert "Clock…" not in text(client_of(d100.player).get(d100.url("table")))
    url, choices = d100.url("roll_clock", made.id), ".clock-choices :is(.name, .steps, .moved)"
    assert text(client.get(url), choices) == "The wall −2 Fall +2"
    answer = client.post(url, {"clock": wall.id}, headers=HTMX)
    assert (text(answer, ".applied span"), filled(wall)) == ("The wall −2", 1)
    stale = client.post(url, {"clock": wall.id}, headers=HTMX)
    assert "already moved The wall" in text(stale, "[role=alert]")
    assert text(stale, choices) == "The wall Moved Fall +2"


def test_a_cards_dialog_says_so_when_its_clock_has_been_deleted(d100):
    gone, _ = make_clock(d100), make_clock(d100, "Fall")
    url = d100.url("roll_clock", climb(d100, 2).id)
    clock_delete(actor=d100.gm, clock_id=gone.id)
    answer = client_of(d100.gm).post(url, {"clock": gone.id}, headers=HTMX)
    assert "That clock is no longer here" in text(answer, "[role=alert]")
    assert text(answer, ".clock-choices .name") == "Fall"


def test_its_page_has_the_rolls_that_each_viewer_sees_in_full(d100):
    clock = make_clock(d100, size=50, tests=["any"], secret=True)
    climb(d100, 5)
    clock_update(actor=d100.gm, clock_id=clock.id, secret=False)
    climb(d100, 1)
    for made in climb(d100, 3, audience="private"), attempt(d100, GOOD, audience="outcome"):
        clock_feed(actor=d100.gm, clock_id=clock.id, roll_id=made.id)
    clock_move(actor=d100.gm, clock_id=clock.id, steps=9)
    for viewer, steps in (d100.gm, "+2 +3 +1 +5"), (d100.player, "+3 +1"), (d100.spectator, "+1"):
        assert text(client_of(viewer).get(clock.get_absolute_url()), ".steps") == steps


def test_players_read_on_a_card_what_an_open_roll_did_to_an_open_clock(d100):
    gm, client = d100.gm, client_of(d100.spectator)
    clock, _ = (
        make_clock(d100, size=20, tests=["any"]),
        make_clock(d100, tests=["any"], secret=True),
    )
    _, hidden_later, veiled = (
        climb(d100, 1),
        climb(d100, 3),
        attempt(d100, GOOD, audience="outcome"),
    )
    clock_feed(actor=gm, clock_id=clock.id, roll_id=veiled.id)
    assert text(client.get(d100.url("table")), ".applied") == "The wall +3 The wall +1"
    roll_set_audience(actor=gm, roll_id=hidden_later.id, audience="outcome")
    assert text(client.get(d100.url("table")), ".applied") == "The wall +1"
    clock_update(actor=gm, clock_id=clock.id, secret=True)
    assert "The wall" not in text(client.get(d100.url("table")))


def test_the_gms_own_number_shows_on_a_card_once_its_roll_is_revealed(d100):
    clock, made = make_clock(d100), climb(d100, 1, audience="private")
    clock_feed(actor=d100.gm, clock_id=clock.id, roll_id=made.id, steps=3)
    for audience, read in ("outcome", ""), ("everyone", "The wall +3"):
        roll_set_audience(actor=d100.gm, roll_id=made.id, audience=audience)
        assert text(client_of(d100.spectator).get(d100.url("table")), ".applied") == read
    assert filled(clock) == 3


def test_the_table_shows_the_latest_eight_and_another_can_be_brought_back(d100):
    clocks = [make_clock(d100, str(number)) for number in range(10)]
    make_clock(d100, "Hidden", secret=True)
    assert on_the_table(d100, d100.gm) == [*"3456789", "Secret: Hidden", "3 more"]
    assert on_the_table(d100, d100.gm, "table_display") == [*"23456789", "2 more"]
    client = client_of(d100.gm)
    client.post(d100.url("clock_bring_back", clocks[0].id))
    client.post(d100.url("clock_put_away", clocks[9].id))
    assert on_the_table(d100, d100.player) == [*"23456780", "1 more"]
    listed = text(client_of(d100.player).get(d100.url("clocks")), "main :is(h2, .name)")
    assert listed.endswith("8 0 Running, with no room on the table 1 Put away 9")


def test_deleting_leads_to_the_list(d100):
    answer = client_of(d100.gm).post(d100.url("clock_delete", make_clock(d100).id), follow=True)
    assert "Press New clock" in text(answer, ".empty")


def test_a_clock_that_turns_secret_leaves_the_players_screens(d100):
    clock = make_clock(d100)
    cursor = latest_cursor(d100.player)
    clock_update(actor=d100.gm, clock_id=clock.id, secret=True)
    stream = client_of(d100.player).get(d100.url("table_stream"), {"after": cursor})
    assert (b'id="clocks"' in stream.content, b"The wall" in stream.content) == (True, False)


def test_clocks_cost_the_table_and_a_roll_that_feeds_none_one_query_each(d100):
    client = client_of(d100.gm)

    def counts():
        with CaptureQueriesContext(connection) as rolling:
            climb(d100, 1)
        with CaptureQueriesContext(connection) as drawing:
            client.get(d100.url("table"))
        return len(rolling), len(drawing)

    counts()  # The first has more to store.
    plain = counts()
    for _ in range(5):
        make_clock(d100, tests=["skill:sneak"])
    assert counts() == (plain[0] + 1, plain[1] + 1)


@pytest.mark.parametrize("shape", ["ring", "bar"])
@pytest.mark.parametrize(("done", "size"), [(0, 6), (4, 6), (6, 6), (1, 1), (37, 100)])
def test_a_dials_dashes_cover_what_is_filled(shape, done, size):
    dashes = dial(shape, done, size).split('stroke-dasharray="')[2].partition('"')[0]
    *drawn, rest = map(float, dashes.split())
    assert (sum(drawn), rest) == (pytest.approx(done, abs=0.02), size)
