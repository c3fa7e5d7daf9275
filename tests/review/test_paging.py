from uuid import uuid4

import pytest
from django.core.exceptions import ValidationError

from rolls.access.rolls import visible_rolls
from rolls.actions.audiences import roll_set_audience
from rolls.actions.overruling import roll_void
from rolls.history.paging import page_of
from rolls.log.selections import Selection
from rolls.models import Roll, Side
from rolls.pipeline.building import new_roll, twin
from tests.support.cast import make_cast
from tests.support.rolling import roll, side


def page(viewer, cursor=None):
    standing = visible_rolls(viewer).filter(voided=False)
    return page_of(viewer, standing, cursor and str(cursor), size=2)


def test_new_rolls_make_no_page_skip_or_repeat(d100):
    made = [roll(d100.player, side(d100.vex)) for _ in range(6)]

    pages = [page(d100.player)]
    while cursor := pages[-1].next_cursor:
        roll(d100.player, side(d100.vex))
        pages.append(page(d100.player, cursor))

    assert [each.rolls for each in pages] == [made[:3:-1], made[3:1:-1], made[1::-1]]


def test_rolls_of_one_instant_are_each_paged_once(d100):
    first = roll(d100.player, side(d100.vex))
    same = {"created_at": first.created_at, "audience": "everyone"}
    twins = [new_roll(d100.gm, first.rules, [twin(first.side_list[0])], **same) for _ in range(4)]
    Roll.objects.bulk_create(twins)
    Side.objects.bulk_create(each.side_list[0] for each in twins)

    pages = [page(d100.gm)]
    while cursor := pages[-1].next_cursor:
        pages.append(page(d100.gm, cursor))

    expected = sorted([first, *twins], key=lambda each: each.id, reverse=True)
    assert [each for listed in pages for each in listed.rolls] == expected

    log = Selection(d100.gm).read(size=2, oldest_first=True)
    while more := Selection(d100.gm).read(size=2, after=log[-1].place, oldest_first=True):
        log += more
    assert [entry.row for entry in log] == expected[::-1]


@pytest.mark.parametrize("audience", ["everyone", "private", "blind"])
def test_a_cursor_survives_its_roll_being_hidden_and_filtered_out(d100, audience):
    made = [roll(d100.player, side(d100.vex), audience=audience) for _ in range(3)]
    cursor = page(d100.player).next_cursor

    roll_set_audience(actor=d100.gm, roll_id=cursor, audience="gm")
    roll_void(actor=d100.gm, roll_id=cursor)

    assert page(d100.player, cursor).rolls == made[:1]


def test_a_secret_rolls_id_is_refused_like_a_made_up_one(d100):
    secret = roll(d100.gm, side(d100.vex), audience="gm")
    theirs = roll(d100.other_player, side(d100.zoe), audience="private")
    roll_set_audience(actor=d100.gm, roll_id=theirs.id, audience="gm")
    elsewhere = make_cast("d100")
    foreign = roll(elsewhere.player, side(elsewhere.vex))

    answers = set()
    for cursor in (secret.id, theirs.id, foreign.id, uuid4(), "nonsense", "\0"):
        with pytest.raises(ValidationError) as refusal:
            page(d100.player, cursor)
        answers.add(refusal.value.message_dict["cursor"][0])

    assert len(answers) == 1
