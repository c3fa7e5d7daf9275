"""Undoing gives back exactly what was taken."""

from itertools import permutations

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.actions.counters import counter_adjust
from campaigns.actions.extras import extra_dismiss, extra_make
from campaigns.actions.locking import GMS, locked
from rollbook.archive.format import ArchiveError
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import amount_apply_to
from rolls.actions.overruling import roll_reroll, roll_rule, roll_void
from rolls.actions.undoing import effect_undo
from rolls.specs import Correction, SideCorrection
from tests.api.calls import Caller
from tests.archive.support import exported, first, imported, lines_of, packed
from tests.scenes.damage.support import armed, dice_for, health, strike
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text


def deal(cast, total, to=None, **how):
    made, target = dice_for(cast, total), to or cast.guard
    return amount_apply_to(actor=cast.gm, roll_id=made.id, characters=[target.id], **how)


def undo(cast, made, number=1):
    effect_undo(actor=cast.gm, roll_id=made.id, number=number)


def test_30_health_that_stopped_at_0_under_50_damage_is_30_again(table):
    counter_adjust(actor=table.gm, character_id=table.guard.id, key="health", amount=-10)
    made = deal(table, 50)
    assert made.effect_list[0].description == "Gate guard: Health −20 (50; stopped at 0)"
    undo(table, made)
    assert health(table.guard) == 20

    made = deal(table, 50, table.zoe)
    assert health(table.zoe) == 0
    roll_void(actor=table.gm, roll_id=made.id)
    assert health(table.zoe) == 30


@pytest.mark.parametrize(("heals", "after"), [(False, 18), (True, 22)])
def test_half_of_5_is_2_both_ways(table, heals, after):
    deal(table, 10)
    made = deal(table, 5, scale="half", heals=heals)
    assert health(table.guard) == after
    undo(table, made)
    assert health(table.guard) == 20


def test_healing_that_stopped_at_the_maximum_takes_back_only_what_it_gave(table):
    deal(table, 3)
    made = deal(table, 10, heals=True)
    assert health(table.guard) == 30
    undo(table, made)
    assert health(table.guard) == 27


def test_a_counter_that_goes_below_0_comes_all_the_way_back(d100):
    cast = armed(d100, stops_at_zero=False)
    made = deal(cast, 50)
    assert health(cast.guard) == -20
    undo(cast, made)
    assert health(cast.guard) == 30


def test_several_hits_are_undone_in_any_order(table):
    hits = list(zip([deal(table, each) for each in (12, 11, 20)], (12, 11, 7), strict=True))
    for order in permutations(hits):
        with transaction.atomic():
            for made, taken in order:
                before = health(table.guard)
                undo(table, made)
                assert health(table.guard) == before + taken
            transaction.set_rollback(True)


def test_a_wound_that_a_card_has_healed_is_not_given_back_twice(table):
    wound, healing = deal(table, 10), deal(table, 8, heals=True)
    undo(table, wound)
    assert health(table.guard) == 30
    card = Caller(table.gm)("GET", f"rolls/{healing.id}/")
    assert card["effects"] == ["Gate guard: Health unchanged"]


@settings(max_examples=10)
@given(data=st.data())
def test_undoing_all_harm_and_healing_in_any_order_ends_where_it_began(table, data):
    with transaction.atomic():
        start = data.draw(st.integers(0, 30))
        counter_adjust(actor=table.gm, character_id=table.guard.id, key="health", amount=start - 30)
        shifts = data.draw(st.lists(st.sampled_from([-35, -12, -5, 9, 31]), min_size=3, max_size=5))
        made = [deal(table, abs(shift), heals=shift > 0) for shift in shifts]
        for each in data.draw(st.permutations(made)):
            undo(table, each)
        assert health(table.guard) == start
        transaction.set_rollback(True)


def test_each_target_has_an_undo_of_its_own_and_the_card_offers_it_again(table):
    made, gm = strike(table), client_of(table.gm)
    amount_apply_to(actor=table.gm, roll_id=made.id, characters=[table.guard.id, table.zoe.id])
    button = soup(gm.get(table.url("roll_card", made.id))).select_one(".applied button")
    card = gm.post(button["formaction"], {"number": button["value"]}, headers=HTMX)
    assert (health(table.guard), health(table.zoe)) == (30, 23)
    assert "Apply 5 to Gate guard" in text(card, ".offer")

    amount_apply_to(actor=table.gm, roll_id=made.id)
    again = gm.post(button["formaction"], {"number": button["value"]}, headers=HTMX)
    assert "already undone" in again.text
    assert health(table.guard) == 25
    path = f"rolls/{made.id}/undo-effect/"
    assert Caller(table.gm).refused("POST", path, {"number": 4})[0] == "number"


@pytest.mark.parametrize(
    ("change", "after"),
    [
        (lambda ids, cast: roll_rule(**ids, outcome="narrow_failure"), 30),
        (lambda ids, cast: roll_reroll(**ids), 30),
        (lambda ids, cast: corrected(ids, sides={0: SideCorrection(dice=[31])}), 30),
        (lambda ids, cast: corrected(ids, target=cast.zoe.id), 30),
        (lambda ids, cast: corrected(ids, sides={0: SideCorrection(dice=[62])}), 20),
        (lambda ids, cast: corrected(ids, label="A good one"), 20),
    ],
    ids=["ruled a miss", "rerolled", "more Hits", "another target", "as many Hits", "renamed"],
)
def test_an_edited_amount_stands_while_the_card_says_what_it_said(table, change, after):
    ids = {"actor": table.gm, "roll_id": strike(table, formula="7+@Hits").id}
    amount_apply_to(**ids, amount=6, scale="double")
    change(ids, table)
    assert health(table.guard) == after


def corrected(ids, **changes):
    roll_correct(**ids, correction=Correction(**changes))


def test_a_dismissed_extra_gets_it_back_and_takes_no_more(table):
    with locked(table.gm, GMS) as gm:
        extra = extra_make(gm, "Guard 2", table.guard)
    made = strike(table, extra)
    amount_apply_to(actor=table.gm, roll_id=made.id)
    with locked(table.gm, GMS) as gm:
        extra_dismiss(gm, extra)
    assert health(extra) == 25
    undo(table, made)
    assert health(extra) == 30
    card = client_of(table.gm).get(table.url("roll_card", made.id))
    assert text(card, ".offer") == "Apply 7 to…"
    assert Caller(table.gm).refused("POST", f"rolls/{made.id}/apply-to/", {})[0] == "characters"


def test_it_is_still_undone_exactly_after_a_move_to_another_site(table):
    amount_apply_to(actor=table.gm, roll_id=strike(table).id, amount=50)
    gm = imported(table.gm.user, exported(table.gm))
    ids = {"actor": gm, "roll_id": gm.campaign.rolls.get().id}
    guard = gm.campaign.characters.get(is_npc=True)
    corrected(ids, label="The same blow")
    assert health(guard) == 0
    roll_void(**ids)
    assert health(guard) == 30


@pytest.mark.parametrize(
    ("spoilt", "said"),
    [({"kind": "curse"}, "no such kind"), ({"character": None}, "what it was applied to")],
)
def test_an_archive_with_an_effect_that_cannot_be_undone_is_refused(table, spoilt, said):
    deal(table, 3)
    lines = lines_of(exported(table.gm))
    first(lines, "roll")["effects"][0] |= spoilt
    with pytest.raises(ArchiveError, match=said):
        imported(table.gm.user, packed(lines))


@pytest.mark.parametrize(("had", "word"), [(None, ""), (10, "Unhurt")])
def test_healing_that_is_undone_leaves_nobody_hurt_or_down(table, had, word):
    counters = {"health": had} if had else {}
    dog = table.campaign.characters.create(name="Dog", is_npc=True, counters=counters)
    made = dice_for(table, 5)
    amount_apply_to(actor=table.gm, roll_id=made.id, characters=[dog.id], heals=True)
    roll_void(actor=table.gm, roll_id=made.id)
    dog.refresh_from_db()
    assert table.campaign.health.word(dog) == word
