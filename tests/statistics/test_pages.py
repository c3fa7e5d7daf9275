import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.sessions import session_end, session_start
from campaigns.systems.sheets import SKILL, Trait
from rolls.actions.corrections import roll_correct
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_void
from rolls.specs import Correction, SideCorrection
from rolls.statistics.scope import Scope
from rolls.statistics.wording import headline
from tests.statistics.helpers import pass_or_fail
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text
from tests.support.rolling import SKILL as SKILL_USED
from tests.support.rolling import roll, side


def play(cast):
    session = session_start(actor=cast.gm)
    for _ in range(2):
        roll(cast.player, side(cast.vex))
        roll(cast.gm, side(cast.vex), side(cast.zoe))
        roll(cast.gm, side(cast.zoe), side(cast.vex))
        roll(cast.gm, side(cast.vex), side(f"Rat {session.number}", 5))
    roll_void(actor=cast.gm, roll_id=roll(cast.player, side(cast.vex)).id)
    session_end(actor=cast.gm, session_id=session.id)
    roll_free(actor=cast.player, dice=f"d{session.number + 1}")


def test_the_page_says_whether_it_was_the_dice(d100):
    for _ in range(10):
        roll(d100.other_player, side(d100.zoe, skill="sneak", dice=[90]))

    query = {"character": d100.zoe.id, "skill": "sneak"}
    response = client_of(d100.player).get(d100.url("statistics"), query)

    assert text(response, ".answer") == (
        "Zoë was unlucky at Sneak, with odds that were good. 0 of 10 tests succeeded. "
        "The odds gave them 85% on average, so 8.5 were expected. From the worst that could "
        "have happened to the best, the outcomes ranked at 8%. Ordinary luck is 50%."
    )
    assert "only rolls that you see in full" in text(response)


@pytest.mark.parametrize(
    ("chance", "successes", "sentence"),
    [
        (20, 20, "The table was not unlucky at Stealth: the odds were just poor."),
        (20, 5, "The table was unlucky at Stealth, and the odds were poor to begin with."),
        (20, 40, "The table was lucky at Stealth, with odds that were poor."),
        (50, 50, "The table did as expected at Stealth, with odds that were about even."),
    ],
)
def test_headlines(chance, successes, sentence):
    scope = Scope(skill=Trait("stealth", SKILL, "Stealth"))
    assert headline(pass_or_fail(chance, 100, successes), scope) == sentence


@pytest.mark.parametrize("name", ["statistics", "fairness"])
def test_more_rolls_take_no_more_queries(cast, name):
    client, counts = client_of(cast.player), []
    for _ in range(2):
        play(cast)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(cast.url(name)).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("name", ["statistics", "fairness"])
def test_an_empty_page_says_what_to_do_and_an_outsider_finds_none(d100, outsider, name):
    assert "Go to the table" in text(client_of(d100.spectator).get(d100.url(name)), ".empty")
    assert client_of(outsider).get(d100.url(name)).status_code == 404


@pytest.mark.parametrize("name", ["statistics", "fairness"])
def test_a_bad_address_is_refused_in_words(d100, name):
    client = client_of(d100.player)
    for query in (
        {"character": d100.guard.id},
        {"session": "\0"},
        {"skill": "might"},
        {"before": "x"},
        {"die": 10**30},
    ):
        response = client.get(d100.url(name), query)
        assert response.status_code == 400
        assert text(response, ".errorlist, .notice.error")
        assert d100.guard.name not in response.text


def test_a_characters_address_leads_to_their_statistics(d100):
    client = client_of(d100.player)
    response = client.get(d100.url("character_statistics", d100.zoe.id), follow=True)
    assert text(response, "h1") == "Zoë"
    assert client.get(d100.url("character_statistics", d100.guard.id)).status_code == 404


def test_drawn_and_typed_dice_get_a_verdict_each(two_d10):
    for _ in range(25):
        last = roll(two_d10.player, side(two_d10.vex, dice=[10, 10]))
    correction = Correction(sides={0: SideCorrection(dice=[1, 10])})
    roll_correct(actor=two_d10.gm, roll_id=last.id, correction=correction)
    roll(two_d10.player, side(two_d10.vex))

    response = client_of(two_d10.spectator).get(two_d10.url("fairness"))

    assert text(response, ".headline") == "Too few throws to tell. These dice do not look fair."
    assert text(response, ".uneven tbody tr:first-child") == "1 1 0 to 13"
    assert text(response, ".uneven tbody tr:last-child") == "10 Unusual 49 0 to 13"


def test_every_face_of_a_d100_is_counted(d100):
    roll(d100.player, side(d100.vex, dice=[100]))
    response = client_of(d100.player).get(d100.url("fairness"))
    assert [count.text for count in soup(response).select(".every-face dd")] == ["0"] * 99 + ["1"]


def test_show_keeps_the_die(two_d10):
    roll(two_d10.player, side(two_d10.vex))
    roll_free(actor=two_d10.player, dice="d6", character_id=two_d10.vex.id)
    client, path = client_of(two_d10.player), two_d10.url("fairness")
    form = soup(client.get(path, {"die": 6})).select_one("form.scope")

    shown = client.get(path, form_data(form) | {"character": two_d10.vex.id})

    assert text(shown, ".answer h2") == "d6 · drawn by Rollbook"


@pytest.mark.parametrize("audience", ["outcome", "blind"])
def test_someone_whose_numbers_were_all_hidden_is_told_so(cast, audience):
    roll(cast.gm, side(cast.vex), audience=audience)
    client, path = client_of(cast.player), cast.url("statistics")

    for query in ({}, {"character": cast.vex.id}, {"skill": SKILL_USED[cast.campaign.system]}):
        assert "numbers that only the GM sees" in text(client.get(path, query), ".empty")
    assert "No tests to count" in text(client.get(path, {"character": cast.zoe.id}), ".empty")


def test_a_table_without_tests_of_its_own_is_told_whose_they_were(d100):
    roll(d100.gm, side(d100.guard))
    response = client_of(d100.gm).get(d100.url("statistics"))
    assert "The tests here were NPCs’" in text(response, ".notice")


def test_namesakes_look_different(d100):
    twin = d100.campaign.characters.create(name=d100.guard.name, is_npc=True)
    for npc in d100.guard, twin:
        roll(d100.gm, side(d100.vex), side(npc))
    client, names = client_of(d100.gm), ["Gate guard (1 of 2)", "Gate guard (2 of 2)"]

    for page in "statistics", "fairness", "history":
        options = soup(client.get(d100.url(page))).select("[name=character] option")
        assert sorted(option.text for option in options[-2:]) == names
    labels = soup(client.get(d100.url("statistics"))).select("[aria-label='Head to head'] .label")
    assert sorted(label.text for label in labels) == [f"Vex vs {name}" for name in names]


def test_the_page_says_that_a_gms_side_without_a_sheet_is_not_the_tables(d100):
    roll(d100.gm, side("Mule", 40))
    page = client_of(d100.gm).get(d100.url("statistics"))
    assert "a GM’s without a sheet" in text(page, ".notice")
    assert "sides that a GM typed without a sheet" in text(page)
