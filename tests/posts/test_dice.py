import pytest
from django.core.exceptions import ValidationError

from campaigns.access.events import latest_cursor
from rolls.actions.audiences import roll_set_audience
from rolls.actions.overruling import roll_reroll, roll_void
from rolls.actions.submissions import TooManyRollsError
from rolls.pipeline.verifying import problems_in
from scenes.actions.posts import post_edit, post_withdraw
from scenes.posts.cards import preview_html
from tests.posts.cards import card_of, chips, post_with, rolls_of, streamed, words
from tests.support.cast import client_of
from tests.support.html import soup
from tests.support.rolling import drawing


def test_each_is_an_ordinary_roll_that_follows_its_post(d100):
    text = "I climb [[1d20+@Climb vs 40 # Wall]] and fall [[2x 1d6]]."
    post = post_with(d100.player, text, 12, 3, 4, character_id=d100.vex.id)

    climb, fall = rolls_of(post)
    assert (climb.label, climb.audience, climb.side_list[0].name) == ("Wall", "everyone", "Vex")
    assert not list(problems_in(climb, []))
    log = soup(client_of(d100.spectator).get(d100.url("table"))).select("#log > article")
    assert [each["id"] for each in log] == [
        f"roll-{fall.id}",
        f"roll-{climb.id}",
        f"post-{post.id}",
    ]
    assert chips(log[-1]) == ["1d20+@Climb vs 40 # Wall 42 Success", "2x 1d6 3, 4"]
    assert log[-1].select_one(".roll-chip")["href"] == climb.get_absolute_url()


@pytest.mark.parametrize(
    ("who", "text", "problem"),
    [
        ("player", "[[1d6]] [[1d20+@Climb]]", "@Climb is read from a sheet"),
        ("player", "[[1d6]] [[1d0]]", r"\[\[1d0\]\]"),
        ("spectator", "[[1d6]]", "Spectators cannot roll"),
    ],
)
def test_a_refusal_draws_nothing_and_posts_nothing(d100, who, text, problem):
    with pytest.raises(ValidationError, match=problem) as refusal:
        post_with(getattr(d100, who), text)  # It has no dice to draw.
    assert list(refusal.value.message_dict) == ["text"]
    assert not d100.campaign.posts.exists()
    assert not d100.campaign.rolls.exists()


def test_each_counts_toward_the_accounts_limit(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 3
    post_with(d100.player, "[[1d6]] [[1d6]]", 1, 2)
    with pytest.raises(TooManyRollsError):
        post_with(d100.player, "[[1d6]] [[1d6]]")
    post_with(d100.player, "[[1d6]]", 3)
    assert d100.campaign.rolls.count() == 3


def test_a_repeated_send_rolls_once(d100):
    first = post_with(d100.player, "[[1d6]]", 4, key="once")
    assert post_with(d100.player, "[[1d6]]", key="once") == first
    assert d100.campaign.rolls.count() == 1


def test_a_preview_draws_nothing(d100, django_assert_num_queries):
    with drawing(), django_assert_num_queries(0):
        assert "rolls when sent" in preview_html(d100.player, "**Hit** [[1d20]]")
        with pytest.raises(ValidationError, match="Spectators cannot roll"):
            preview_html(d100.spectator, "[[1d20]]")


def test_an_npcs_sheet_stays_with_the_gms(d100):
    as_guard = {"character_id": d100.guard.id, "introduce": True}
    post = post_with(d100.gm, "[[1d20+@Notice]] [[1d6]]", 7, 2, **as_guard)
    assert chips(card_of(d100, d100.gm, post)) == ["1d20+@Notice 17", "1d6 2"]
    assert chips(card_of(d100, d100.player, post)) == [
        "1d20+@Notice the GM sees the total",
        "1d6 2",
    ]


@pytest.mark.parametrize(
    ("text", "in_the_text", "under_it"),
    [
        ("I stab [[1d20]], then sneak [[1d20]] for [[1d4]]!", ["1d20 3", "1d20 19", "1d4 2"], []),
        ("For [[1d4]] I sneak [[1d20]], I stab [[1d20]]", ["1d4 2", "1d20 19", "1d20 3"], []),
        ("I hide [[1d20]]", ["1d20 19"], ["1d20 3", "1d4 2"]),
        ("I strike [[1d20]]", ["1d20 3"], ["1d20 19", "1d4 2"]),
        ("I strike [[1d20+9]]", ["1d20+9 not rolled"], ["1d20 3", "1d20 19", "1d4 2"]),
        ("[[1d4]] or [[1d4]]", ["1d4 not rolled", "1d4 2"], ["1d20 3", "1d20 19"]),
        ("Never mind [[1d0]]", ["1d0 not rolled"], ["1d20 3", "1d20 19", "1d4 2"]),
        ("Never mind", [], ["1d20 3", "1d20 19", "1d4 2"]),
    ],
)
def test_an_edit_never_rolls_swaps_or_removes(d100, text, in_the_text, under_it):
    post = post_with(d100.player, "I strike [[1d20]], then hide [[1d20]] for [[1d4]]", 3, 19, 2)
    with drawing():
        post_edit(actor=d100.player, post_id=post.id, text=text.replace("sneak", "hide"))
    card = card_of(d100, d100.other_player, post)
    assert (chips(card), chips(card, ".post-remark")) == (in_the_text, under_it)
    assert d100.campaign.rolls.count() == 3


def test_a_chip_follows_its_roll_on_an_open_table(d100):
    post = post_with(d100.player, "[[1d20]]", 3)
    (roll,) = rolls_of(post)

    def after(action, *dice, **arguments):
        cursor = latest_cursor(d100.other_player)
        with drawing(*dice):
            action(actor=d100.gm, roll_id=d100.campaign.rolls.latest("created_at").id, **arguments)
        return chips(streamed(d100, d100.other_player, cursor))

    assert after(roll_reroll, 8) == ["1d20 8 rerolled"]
    assert after(roll_reroll, 15) == ["1d20 15 rerolled"]
    assert after(roll_void) == ["1d20 15 void, rerolled"]
    assert after(roll_set_audience, audience="gm") == ["1d20 8 void, rerolled"]
    roll_set_audience(actor=d100.gm, roll_id=roll.id, audience="gm")
    card = card_of(d100, d100.other_player, post)
    assert chips(card) == ["1d20 hidden"]
    assert str(roll.id) not in str(card)


def test_a_change_to_a_hidden_roll_does_not_redraw_its_post(d100):
    (roll,) = rolls_of(post_with(d100.player, "[[1d20]]", 3))
    roll_set_audience(actor=d100.gm, roll_id=roll.id, audience="gm")
    cursor = latest_cursor(d100.player)
    roll_void(actor=d100.gm, roll_id=roll.id)
    assert words(streamed(d100, d100.player, cursor)) == "{}"
    assert latest_cursor(d100.player) == cursor


def test_a_withdrawn_post_leaves_its_roll_and_is_not_heard_of_again(d100):
    post = post_with(d100.player, "[[1d20]]", 3)
    post_withdraw(actor=d100.player, post_id=post.id)
    cursor = latest_cursor(d100.other_player)
    roll_void(actor=d100.gm, roll_id=rolls_of(post)[0].id)
    pieces = streamed(d100, d100.other_player, cursor)
    assert pieces.select(".card.voided")
    assert str(post.id) not in str(pieces)
