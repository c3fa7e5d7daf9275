"""Moving the money and giving the gift, and taking both back."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import character_update
from campaigns.actions.lists import counter_remove
from campaigns.models import Campaign, Character
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_rule, roll_void
from rolls.actions.prices import gift_give, price_apply
from rolls.actions.undoing import effect_undo
from tests.api.calls import Caller
from tests.scenes.prices.support import give_money, haggle, money, trick
from tests.support.cast import client_of
from tests.support.html import HTMX, form_data, soup, text
from tests.support.rolling import roll, side


def pay(cast, made, **terms):
    return price_apply(actor=cast.gm, roll_id=made.id, counter="credits", **terms)


def card(who, made):
    return text(client_of(who).get(made.get_absolute_url()), ".card")


class Dialog:
    def __init__(self, cast, made, route="roll_price"):
        self.client, self.url = client_of(cast.gm), cast.url(route, made.id)
        self.page = self.client.get(self.url, headers=HTMX)

    def send(self, **typed):
        data = form_data(soup(self.page).select_one("form.stack")) | typed
        self.page = self.client.post(self.url, data, headers=HTMX)
        return text(self.page, ".errorlist")


@pytest.mark.parametrize(
    ("selling", "offer", "left"), [(False, "Pay 80", 20), (True, "Receive 120", 220)]
)
def test_the_card_offers_to_move_the_money_once_and_voiding_gives_it_back(
    two_d10, selling, offer, left
):
    give_money(two_d10, 100)
    made = haggle(two_d10, selling=selling)
    assert offer in card(two_d10.gm, made)
    assert offer not in card(two_d10.player, made)
    first, second = Dialog(two_d10, made), Dialog(two_d10, made)
    first.send()
    second.send()
    assert "already been moved" in soup(second.page).select_one("[data-failure]")["data-failure"]
    assert money(two_d10.vex) == left
    assert f"{abs(100 - left)} Credits" in card(two_d10.spectator, made)
    assert offer not in card(two_d10.gm, made)
    roll_void(actor=two_d10.gm, roll_id=made.id, reason="")
    assert money(two_d10.vex) == 100


def test_a_campaign_without_a_counter_makes_one_on_the_spot(two_d10):
    dialog = Dialog(two_d10, haggle(two_d10))
    assert "Vex has 50 Credits, which is 30 too little" in dialog.send(name="Credits", start="50")
    assert Campaign.objects.get(id=two_d10.campaign.id).counters == []
    assert dialog.send(start="90") == ""
    assert money(two_d10.vex) == 10


def test_what_is_left_in_a_new_counters_fields_does_not_stop_a_payment_from_another(two_d10):
    give_money(two_d10, 100)
    dialog = Dialog(two_d10, haggle(two_d10))
    assert "could mean" in dialog.send(counter="+", start="1,500")
    assert dialog.send(counter="credits") == ""
    assert money(two_d10.vex) == 20


def test_the_counter_that_was_last_paid_in_comes_first(two_d10):
    give_money(two_d10, 0)
    Dialog(two_d10, haggle(two_d10, selling=True)).send(counter="+", name="Shells")
    chosen = soup(Dialog(two_d10, haggle(two_d10)).page).select_one("[selected]")
    assert chosen.text == "Shells (Vex has 120)"


def test_too_little_money_can_be_owed_or_bargained_down(two_d10):
    give_money(two_d10, 30)
    dialog = Dialog(two_d10, made := haggle(two_d10))
    assert not soup(dialog.page).select("[name=on_credit]")
    assert "let them owe" in dialog.send()
    assert soup(dialog.page).select("[name=on_credit]")
    dialog.send(on_credit="on")
    assert money(two_d10.vex) == -50
    effect_undo(actor=two_d10.gm, roll_id=made.id, number=1)
    Dialog(two_d10, made).send(amount="30")
    assert money(two_d10.vex) == 0


def test_the_money_moves_whole_or_not_at_all(two_d10):
    give_money(two_d10, 30, stops_at_zero=True)
    with pytest.raises(ValidationError, match=r"50 too little\. Pay less\."):
        pay(two_d10, haggle(two_d10), on_credit=True)
    character_update(actor=two_d10.gm, character_id=two_d10.vex.id, maximums={"credits": 100})
    with pytest.raises(ValidationError, match="cannot go as high as 150"):
        pay(two_d10, haggle(two_d10, selling=True))
    assert money(two_d10.vex) == 30


def test_luck_spent_while_the_dialog_is_open_is_seen_before_anything_is_paid(two_d10):
    give_money(two_d10, 200)
    dialog = Dialog(two_d10, made := haggle(two_d10, "glitch"))
    luck_spend(actor=two_d10.player, roll_id=made.id, position=0, use="save")
    assert "has just changed" in dialog.send()
    assert "Vex pays 80" in text(dialog.page, "dialog")
    dialog.send()
    assert money(two_d10.vex) == 120


def test_a_payment_stands_while_the_price_does(two_d10):
    give_money(two_d10, 100)
    made = pay(two_d10, haggle(two_d10), amount=75)
    roll_rule(actor=two_d10.gm, roll_id=made.id, outcome="fade")
    assert money(two_d10.vex) == 25
    roll_rule(actor=two_d10.gm, roll_id=made.id, outcome="glitch")
    assert money(two_d10.vex) == 100


def test_between_two_players_both_purses_move(two_d10):
    give_money(two_d10, 100)
    sides = side(two_d10.vex, dice=[9, 9], skill="persuade"), side(two_d10.zoe, dice=[1, 1])
    made = pay(two_d10, roll(two_d10.gm, *sides, saved_test=trick(two_d10).id, price=100))
    assert (money(two_d10.vex), money(two_d10.zoe)) == (20, 180)
    roll_void(actor=two_d10.gm, roll_id=made.id, reason="")
    assert (money(two_d10.vex), money(two_d10.zoe)) == (100, 100)


def test_a_roll_can_be_voided_after_its_counter_has_gone(two_d10):
    give_money(two_d10, 100)
    made = pay(two_d10, haggle(two_d10))
    counter_remove(actor=two_d10.gm, key="credits")
    assert not roll_void(actor=two_d10.gm, roll_id=made.id, reason="").effect_list


def gear(cast):
    return Character.objects.get(id=cast.vex.id).gear


def test_a_cool_success_asks_for_the_gift_which_goes_with_the_outcome(two_d10):
    character_update(actor=two_d10.gm, character_id=two_d10.vex.id, gear="Rope")
    plain = haggle(two_d10)
    assert "Gift" not in card(two_d10.gm, plain)
    with pytest.raises(ValidationError, match="no gift left"):
        gift_give(actor=two_d10.gm, roll_id=plain.id, text="A pear")
    made = haggle(two_d10, "cool_success", price=None)
    assert "What is the Gift?" in card(two_d10.gm, made)
    Dialog(two_d10, made, "roll_gift").send(text="A <b>pear</b>")
    assert gear(two_d10) == "Rope\nA <b>pear</b>"
    assert "Gift: A <b>pear</b>" in card(two_d10.player, made)
    roll_rule(actor=two_d10.gm, roll_id=made.id, outcome="success")
    assert gear(two_d10) == "Rope"


def test_the_api_closes_a_deal(two_d10):
    give_money(two_d10, 50)
    gm, path = Caller(two_d10.gm), f"rolls/{haggle(two_d10, 'cool_success').id}/"
    body = {"counter": "credits"}
    assert gm.refused("POST", f"{path}apply-price/", body) == ("amount", "too_little")
    Caller(two_d10.player)("POST", f"{path}apply-price/", body, status=403)
    gm("POST", f"{path}apply-price/", body | {"on_credit": True})
    made = gm("POST", f"{path}give-gift/", {"text": "A kind word", "to_gear": False})
    assert made["effects"] == ["Paid 80 Credits", "Gift: A kind word"]
    assert (money(two_d10.vex), gear(two_d10)) == (-30, "")
