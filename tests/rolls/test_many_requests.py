"""The table has room for the newest requests, and the rest are a click away."""

import pytest

from campaigns.access.events import latest_cursor
from rolls.actions.requests import request_cancel
from rolls.table import boards, selection
from rolls.table.views import open_requests
from tests.support.asking import ask
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import drawing, rolls, side


@pytest.fixture(autouse=True)
def little_room(monkeypatch):
    monkeypatch.setattr(selection, "MOST_PROMPTS", 2)
    monkeypatch.setattr(selection, "MOST_BOARDS", 2)
    monkeypatch.setattr(boards, "MOST_ROWS", 2)
    monkeypatch.setattr(open_requests, "REQUESTS_A_PAGE", 3)


def ask_each(cast, character, labels, **fields):
    return [ask(cast.gm, side(character), label=label, **fields) for label in labels]


def table(cast, member, name="table"):
    return client_of(member).get(cast.url(name))


def follow(member, response, link):
    address = soup(response).select_one(link)["href"]
    path = response.request["PATH_INFO"] if address.startswith("?") else ""
    return client_of(member).get(path + address)


def test_the_newest_boards_show_and_the_rest_are_paged(d100):
    ask_each(d100, d100.vex, "ABCD")
    page = table(d100, d100.gm)
    assert text(page, ".board h2") == "D C"
    assert text(page, "#more-boards") == "2 older requests are still open"
    listed = follow(d100.gm, page, "#more-boards a")
    assert text(listed, ".board h2") == "D C B"
    assert text(follow(d100.gm, listed, "[rel=next]"), ".board h2") == "A"


def test_no_flood_for_others_buries_a_players_own(d100):
    ask_each(d100, d100.vex, "A")
    ask_each(d100, d100.zoe, "BCDE")
    page = table(d100, d100.player)
    assert (text(page, ".prompt h2"), text(page, ".board h2")) == ("A", "E D")
    assert soup(page).select_one("#more-prompts[hidden]")


def test_prompts_past_the_room_are_counted_and_can_be_answered_without_script(d100):
    ask_each(d100, d100.vex, "ABC")
    ask_each(d100, d100.zoe, "D")
    page = table(d100, d100.player)
    assert text(page, ".prompt h2") == "C B"
    assert text(page, "#more-prompts") == "1 more roll is waiting for you"
    listed = follow(d100.player, page, "#more-prompts a")
    assert text(listed, ".board h2") == "C B A"
    client_of(d100.player).post(soup(listed).select(".awaited button")[-1]["formaction"])
    assert d100.campaign.rolls.get().label == "A"


@pytest.mark.parametrize(
    ("audience", "told"), [("everyone", "Vex, A: Strong Success."), ("blind", "Answered for Vex.")]
)
def test_an_answer_from_the_list_returns_to_it_with_what_may_be_told(d100, audience, told):
    ask_each(d100, d100.vex, "AB", audience=audience)
    player, address = client_of(d100.player), f"{d100.url('open_requests')}?mine"
    action = soup(player.get(address)).select(".awaited button")[-1]["formaction"]
    with drawing(34):
        listed = player.post(action, headers={"Referer": address}, follow=True)
    assert (text(listed, "h1"), text(listed, ".board h2")) == ("Waiting for you", "B")
    assert text(listed, "main > .notice") == told


def test_one_challenge_to_many_is_no_flood_of_prompts(d100):
    ask(d100.player, side(d100.vex), *map(side, "ABCDE"))
    page = table(d100, d100.gm)
    assert len(soup(page).select(".prompt")) == 2
    assert text(page, "#more-prompts") == "3 more rolls are waiting for you"


def test_a_long_board_leads_to_its_whole_request(d100):
    rolls(d100.gm, *map(side, "ABCDE"), opposed=False)
    page = table(d100, d100.gm)
    assert text(page, ".board a") == "A B And 3 more"
    assert text(follow(d100.gm, page, ".board p a"), ".board a") == "A B C D E"


def test_secret_requests_take_no_room_and_are_in_no_count(d100):
    ask_each(d100, d100.vex, "ABC")
    ask_each(d100, d100.vex, "XY", audience="private")
    for member, name in (d100.other_player, "table"), (d100.gm, "table_display"):
        page = table(d100, member, name)
        assert text(page, ".board h2") == "C B"
        assert text(page, "#more-boards") == "1 older request is still open"
        listed = follow(member, page, "#more-boards a")
        assert text(listed, ".board h2") == "C B A"
        assert not soup(listed).select(".board button, [rel=next]")
    assert not soup(listed).select(".masthead")


def test_a_replay_brings_what_is_now_shown_and_no_more(d100):
    *_, newest = ask_each(d100, d100.vex, "ABC")
    query = {"after": latest_cursor(d100.player), "once": 1}
    for request in [newest, *ask_each(d100, d100.vex, "DEFG")]:
        request_cancel(actor=d100.gm, request_id=request.id)
    replayed = client_of(d100.player).get(d100.url("table_stream"), query)
    assert text(replayed, ".prompt h2") == "B A"
    assert len(soup(replayed).select("#more-prompts")) == 1
