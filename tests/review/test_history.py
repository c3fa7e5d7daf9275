from functools import partial
from unittest import mock
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.actions.sessions import session_end, session_start
from rolls.actions.audiences import roll_set_audience
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.history import paging
from tests.review.helpers import card_ids, ids
from tests.support.cast import client_of, make_cast
from tests.support.downloads import body, csv_rows
from tests.support.html import HTMX, soup, text
from tests.support.rolling import roll, side

MINE = reverse("my_history")


@pytest.fixture
def small_pages():
    smaller = {name: partial(getattr(paging, name), size=2) for name in ("page_of", "page_across")}
    with mock.patch.multiple("rolls.history.views", **smaller):
        yield


def all_cards(client, url, **filters):
    page = client.get(url, filters)
    cards = card_ids(page)
    while link := soup(page).select_one("[rel=next]"):
        page = client.get(url + link["href"])
        cards += card_ids(page)
    return cards


def test_rolls_are_newest_first_under_their_session(cast):
    before = roll(cast.player, side(cast.vex))
    session_start(actor=cast.gm)
    during = roll(cast.player, side(cast.vex))

    page = client_of(cast.spectator).get(cast.url("history"))

    assert card_ids(page) == ids([during, before])
    assert text(page, "#found h2") == "Session 1 Between sessions"


def test_later_pages_and_downloads_keep_the_filters(d100, small_pages):
    made = [roll(d100.player, side(d100.vex), label=label) for label in ["a&b", "c"] * 3]
    client, url = client_of(d100.player), d100.url("history")
    download = soup(client.get(url, {"q": "a&b"})).select_one(".downloads [href*='.csv']")["href"]

    assert all_cards(client, url, q="a&b") == ids(made[-2::-2])
    assert [row["id"] for row in csv_rows(client.get(url + download))] == ids(made[-2::-2])


def test_a_bad_filter_is_shown_by_its_field_with_the_rest_kept(d100):
    filters = {"q": "<rope>", "skill": "climb", "since": "soon"}

    page = client_of(d100.player).get(d100.url("history"), filters)

    assert page.status_code == 400
    assert text(page, "#since-errors") == "Enter a valid date."
    assert soup(page).select_one("main [name=q]")["value"] == "<rope>"
    assert text(page, "[name=skill] [selected]") == "Climb"


def test_htmx_gets_a_fragment_and_an_address_without_blank_filters(d100):
    url, headers = d100.url("history"), HTMX

    answer = client_of(d100.player).get(url, {"q": "rope", "skill": ""}, headers=headers)

    assert answer["HX-Push-Url"] == f"{url}?q=rope"
    assert "HX-Request" in answer["Vary"]
    assert soup(answer).select("#found, main") == [soup(answer).find(id="found")]


def test_a_bad_cursor_says_how_to_go_on(d100):
    page = client_of(d100.player).get(d100.url("history"), {"cursor": uuid4()})

    assert page.status_code == 400
    assert "Start again from the first page" in text(page)


def test_choices_are_text_and_leave_out_unknown_npcs(d100):
    d100.campaign.characters.create(name="<b>&")

    def offered(viewer):
        page = client_of(viewer).get(d100.url("history"))
        return {option.text for option in soup(page).select("[name=character] option")}

    assert offered(d100.player) == {"Anyone", "<b>&", "Vex", "Zoë"}
    assert offered(d100.gm) - offered(d100.player) == {"Gate guard"}


def test_my_history_merges_my_own_rolls_from_every_campaign(d100, two_d10, small_pages):
    mine = [roll(c.player, side(c.vex), label=c.campaign.system) for c in [d100, two_d10] * 2]
    mine.append(roll(d100.gm, side(d100.vex), audience="blind"))
    roll(d100.gm, side(d100.vex), audience="gm")
    roll(d100.other_player, side(d100.zoe))
    left = make_cast("d100")
    roll(left.player, side(left.vex))
    left.campaign.members.filter(id=left.player.id).update(left_at=left.campaign.created_at)
    client = client_of(d100.player)

    assert all_cards(client, MINE) == ids(mine[::-1])
    assert all_cards(client, MINE, q="2d10") == ids([mine[3], mine[1]])
    assert {row["id"] for row in csv_rows(client.get(reverse("my_history_csv")))} == {*ids(mine)}


def test_my_history_without_a_campaign_says_what_to_do(outsider):
    for url in (MINE, reverse("my_history_jsonl")):
        assert "start a campaign or join one" in text(client_of(outsider).get(url, follow=True))


@pytest.mark.parametrize("name", ["history", "history_csv", "history_jsonl"])
def test_an_outsider_gets_404(d100, outsider, name):
    assert client_of(outsider).get(d100.url(name)).status_code == 404


@pytest.mark.parametrize("role", ["gm", "player"])
def test_query_counts_do_not_grow_with_the_rolls(two_d10, role):
    c, client = two_d10, client_of(getattr(two_d10, role))
    haggle = c.campaign.saved_tests.get(name="Haggle")

    def play():
        roll(c.player, side(c.vex, dice=[1, 1]), saved_test=haggle.id)
        made = roll(c.gm, side(c.vex, dice=[9, 9]), side(c.guard, dice=[1, 1]))
        roll_set_audience(actor=c.gm, roll_id=made.id, audience="private")
        roll_note_add(actor=c.player, roll_id=made.id, text="Ha")
        roll_star(actor=c.player, roll_id=made.id, starred=True)

    def queries(url):
        with CaptureQueriesContext(connection) as captured:
            response = client.get(url)
            assert body(response) if response.streaming else card_ids(response)
        return len(captured)

    session = session_start(actor=c.gm)
    urls = [MINE, *map(c.url, ["history", "history_csv", "history_jsonl"])]
    urls += [c.url(name, session.id) for name in ("session_record", "session_record_md")]
    play()
    few = list(map(queries, urls))
    play()
    play()
    session_end(actor=c.gm, session_id=session.id)
    session_start(actor=c.gm)
    play()

    assert list(map(queries, urls)) == few
