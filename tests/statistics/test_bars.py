"""Each bar opens just the rolls that it counts."""

import pytest

from campaigns.actions.sessions import session_start
from rolls.actions.corrections import roll_correct
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_reroll, roll_void
from rolls.specs import Correction, SideCorrection
from tests.review.helpers import card_ids, ids
from tests.support.cast import client_of
from tests.support.html import soup
from tests.support.rolling import SKILL, drawing, roll, rolls, side


def play(cast):
    """Every kind of roll that a count leaves out, beside some that it takes."""
    gm, vex, zoe, guard = cast.gm, cast.vex, cast.zoe, cast.guard
    roll(cast.player, side(vex))
    session_start(actor=gm)
    for audience in "everyone", "outcome", "private", "blind", "gm":
        roll(gm, side(vex), audience=audience)
        roll(gm, side(guard), side(vex), audience=audience)
    roll(gm, side(guard))
    roll(gm, side(zoe), against=guard.id)
    roll(gm, side(vex), side(zoe))
    roll(gm, side(zoe), side(vex))
    roll(cast.player, side("Hireling", 3))
    rolls(gm, side(vex), side("Guard 1", 5), side("Guard 10", 5))
    rolls(gm, side(guard), side(vex), side(zoe))
    roll_reroll(actor=gm, roll_id=roll(gm, side(vex), side(guard)).id, position=1)
    roll_void(actor=gm, roll_id=roll(cast.player, side(vex)).id)
    roll_free(actor=cast.player, dice="d6", character_id=vex.id)


def opened(client, link):
    response = client.get(link["href"])
    assert response.status_code == 200, link["href"]
    return card_ids(response)


@pytest.mark.parametrize(
    ("who", "scope"),
    [("player", "table"), ("player", "vex"), ("gm", "guard"), ("gm", "skill")],
)
def test_the_bars_of_the_luck_page(cast, who, scope):
    play(cast)
    queries = {"vex": {"character": cast.vex.id}, "guard": {"character": cast.guard.id}}
    queries["skill"] = {"skill": SKILL[cast.campaign.system]}
    client = client_of(getattr(cast, who))
    page = soup(client.get(cast.url("statistics"), queries.get(scope)))

    in_all = page.select_one(".answer a")
    assert len(opened(client, in_all)) == int(in_all.strong.text.split()[-1])
    charts = page.select(".charts section")
    assert len(charts) >= 4
    for chart in charts:
        is_record = chart.h2.text == "Head to head"
        for bar, row in zip(chart.select(".bars a"), chart.select("tbody tr"), strict=True):
            cells = [cell.text for cell in row.select("td")]
            counted = sum(map(int, cells if is_record else cells[:1]))
            assert len(opened(client, bar)) == counted, bar["href"]


def bar_of(client, cast, label, **query):
    page = soup(client.get(cast.url("fairness"), query))
    return page.select(f".columns a[aria-label^='{label} fell']")


def test_a_face_opens_the_rolls_in_which_that_die_fell_so(two_d10):
    c, client = two_d10, client_of(two_d10.player)
    with drawing(4, 4, 4, 1, 1, 4, 4, 4, 1, 1, 4, 4):
        double = roll(c.player, side(c.vex))
        (on_the_d6,) = roll_free(actor=c.player, dice="d6+d10")
        (on_the_d10,) = roll_free(actor=c.player, dice="d6+d10")
        roll_void(actor=c.gm, roll_id=roll(c.player, side(c.vex)).id)
        roll(c.gm, side(c.vex), side(c.guard), audience="outcome")
    corrected, mistyped = (roll(c.player, side(c.vex, dice=[n, 1])) for n in (5, 4))
    for typed, die in (corrected, 4), (mistyped, 5):
        correction = Correction(sides={0: SideCorrection(dice=[die, 1])})
        roll_correct(actor=c.gm, roll_id=typed.id, correction=correction)

    drawn, typed = bar_of(client, c, 4, die=10)

    assert drawn["aria-label"] == "4 fell 3 times"
    assert opened(client, drawn) == ids([on_the_d10, double])
    assert opened(client, typed) == ids([corrected])
    assert opened(client, *bar_of(client, c, 4, die=6)) == ids([on_the_d6])
    assert opened(client, *bar_of(client, c, 4, die=10, character=c.vex.id)[:1]) == ids([double])


def test_a_run_of_faces_opens_a_shared_throw_once(d100):
    client = client_of(d100.gm)
    with drawing(11, 50, 60, 20, 21):
        first, _ = rolls(d100.gm, side(d100.vex), side("A", 40), side("B", 40))
        last, _ = (roll(d100.player, side(d100.vex)) for _ in range(2))

    assert opened(client, *bar_of(client, d100, "11 to 20")) == ids([last, first])
    twenty = soup(client.get(d100.url("fairness"))).select(".every-face a")[19]
    assert opened(client, twenty) == ids([last])
