"""The table's small buttons, as the server answers them. tests/stories presses them."""

from campaigns.actions.lists import counter_create
from campaigns.actions.sessions import session_start
from rolls.actions.free_dice import roll_free
from rolls.actions.requests import request_open
from rolls.models import Roll
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.support.rolling import drawing, roll, side, spec


def press(cast, member, name, *arguments, **data):
    return client_of(member).post(cast.url(name, *arguments), data, headers=HTMX)


def failure_in(response):
    return response.status_code, soup(response).select_one("[data-failure]")["data-failure"]


def test_a_gm_starts_a_session_and_names_the_scene(d100):
    assert text(press(d100, d100.gm, "table_start"), "#party h1") == "Session 1"
    assert text(press(d100, d100.gm, "table_scene", scene="The gate"), ".scene") == "The gate"


def test_ending_a_session_from_an_old_page_does_not_end_the_next(d100):
    first = session_start(actor=d100.gm)
    assert text(press(d100, d100.gm, "table_end", first.id), "#party h1") == "Between sessions"
    session_start(actor=d100.gm)
    assert text(press(d100, d100.gm, "table_end", first.id), "#party h1") == "Session 2"


def test_a_request_is_answered_once(d100):
    asked = request_open(actor=d100.gm, spec=spec(d100.gm, side(d100.vex)))
    ids = asked.id, asked.side_list[0].id
    with drawing(34):
        answers = [press(d100, d100.player, "request_answer", *ids) for _ in range(2)]
    assert [text(each, ".outcome") for each in answers] == ["Strong Success"] * 2
    assert Roll.objects.get().request == asked


def test_a_cancelled_request_leaves_the_table_and_takes_no_answer(d100):
    asked = request_open(actor=d100.gm, spec=spec(d100.gm, side(d100.vex)))
    assert soup(press(d100, d100.gm, "request_cancel", asked.id)).select(
        f"#request-{asked.id}[data-gone]"
    )
    again = press(d100, d100.gm, "request_cancel", asked.id)
    assert failure_in(again) == (400, "This request is no longer open.")
    late = press(d100, d100.player, "request_answer", asked.id, asked.side_list[0].id)
    assert failure_in(late) == (400, "This request was cancelled.")


def test_again_rolls_once_for_each_key(d100):
    made = roll(d100.player, side(d100.vex), label="The wall")
    for key in "a", "a", "b":
        assert (
            text(press(d100, d100.player, "roll_repeat", made.id, key=key), "h3") == "Vex The wall"
        )
    assert Roll.objects.count() == 3


def test_a_revealed_roll_has_a_card_for_the_others(d100):
    made = roll(d100.player, side(d100.vex), label="The wall", audience="private")
    other, card = client_of(d100.other_player), d100.url("roll_card", made.id)
    assert other.get(card).status_code == 204
    press(d100, d100.player, "roll_reveal", made.id)
    assert text(other.get(card), ".card h3") == "Vex The wall"


def test_the_dialog_that_applies_an_amount_tells_namesakes_apart(d100):
    counter_create(actor=d100.gm, name="Health")
    d100.campaign.characters.create(name="Gate guard", is_npc=True)
    (blow,) = roll_free(actor=d100.gm, dice="d6")
    dialog = soup(client_of(d100.gm).get(d100.url("roll_apply", blow.id)))
    names = {row.text for row in dialog.select(".apply-targets input + span")}
    assert names == {"Gate guard (1 of 2)", "Gate guard (2 of 2)", "Vex", "Zoë"}
