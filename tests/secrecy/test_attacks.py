"""An amount's dice are as secret as the amount, and a target as its name."""

import pytest

from rolls.actions.overruling import roll_rule
from rolls.actions.requests import request_open
from rolls.specs import SideSpec
from tests.api.calls import Caller
from tests.scenes.attacks.support import introduced, strike, weapon
from tests.scenes.prices.support import trick
from tests.support.cast import client_of, token_of
from tests.support.downloads import body
from tests.support.rolling import roll, spec


def everything_shown(cast, viewer, made):
    client, api = client_of(viewer), f"/api/v1/campaigns/{cast.campaign.id}/"
    pages = [cast.url("table"), cast.url("table_display"), made.get_absolute_url()]
    pages += [cast.url("history"), cast.url("history_csv"), cast.url("history_jsonl")]
    headers = {"Authorization": f"Token {token_of(viewer)}"}
    calls = "rolls/", f"rolls/{made.id}/amendments/", "requests/"
    answers = [*map(client.get, pages), *(client.get(api + c, headers=headers) for c in calls)]
    assert {answer.status_code for answer in answers} == {200}
    return "".join((body(each) if each.streaming else each.content).decode() for each in answers)


@pytest.mark.parametrize("audience", ["outcome", "blind"])
def test_a_hidden_amount_shows_neither_its_dice_nor_its_working(d100, audience):
    sword = weapon(d100, "1d997[venom] + 424242")
    made = strike(d100, sword, [90], by=d100.gm, audience=audience)
    made = roll_rule(actor=d100.gm, roll_id=made.id, outcome="narrow_success")
    secrets = "d997", "venom", str(made.amount)
    shown, hidden = (everything_shown(d100, viewer, made) for viewer in (d100.gm, d100.player))
    assert [each for each in secrets if each in shown and each not in hidden] == list(secrets)


def test_an_open_roll_or_request_does_not_name_a_target_whom_nobody_has_met(d100):
    fields = {"saved_test": weapon(d100).id, "target": d100.guard.id}
    request_open(actor=d100.gm, spec=spec(d100.gm, SideSpec(d100.vex.id), **fields))
    made = roll(d100.gm, SideSpec(d100.vex.id), **fields)
    hidden = everything_shown(d100, d100.player, made)
    assert "Gate guard" not in hidden
    assert str(d100.guard.id) not in hidden
    assert "gate guard" not in made.search_open
    assert "at Gate guard" in everything_shown(d100, d100.gm, made)


@pytest.mark.parametrize("how", [{"opposed": True}, {"options": {"trait": "wits"}}], ids=str)
def test_nor_one_who_resists_it_or_gives_its_dl(two_d10, how):
    fields = {"saved_test": weapon(two_d10, **how).id, "target": two_d10.guard.id}
    made = roll(two_d10.gm, SideSpec(two_d10.vex.id), **fields)
    assert made.opposed or made.against
    assert "Gate guard" not in everything_shown(two_d10, two_d10.player, made)


@pytest.mark.parametrize(
    ("audience", "shown"), [("outcome", ("Gate guard", 50, True)), ("blind", ("", None, False))]
)
def test_a_request_shows_its_target_and_price_only_if_its_roll_will(two_d10, audience, shown):
    gm, guard = two_d10.gm, introduced(two_d10.guard)
    fields = {"saved_test": trick(two_d10).id, "target": guard.id, "price": 50, "selling": True}
    request_open(actor=gm, spec=spec(gm, SideSpec(two_d10.vex.id), audience=audience, **fields))
    (seen,) = Caller(two_d10.player).results("requests/")
    assert (seen["target_name"], seen["price"], seen["selling"]) == shown
