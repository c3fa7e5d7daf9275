"""Whatever keys and lengths the engine accepts, the site can roll, store and show."""

import pytest

from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.picks import TEST
from campaigns.systems.rulebook.system import PLAIN
from engine.rulebooks import limits
from engine.rulebooks.names import TAKEN_FROM_LISTS
from rolls.actions.requests import request_answer, request_open
from rolls.pipeline.building import NUMBER, SAVED
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller
from tests.support.cast import client_of, make_cast
from tests.support.html import form_data, soup, text
from tests.support.rolling import side, spec

# The names of the site's own fields, kinds of term and numbers.
OWN_WORDS = (
    *("label", "dice", "name", "character", "modifiers", "luck", "audience", "against"),
    *("key", "intent", "sides", "options", "opposed", "saved_test", "traits", "panel"),
    *("total", "target", "hits", "value", "outcome", "margin", "amount", "items"),
)
LONGEST = tuple(letter * limits.KEY_LENGTH for letter in "abcehijk")


def rulebook(lists, choices, values):
    """Its test reads every one of them, and every text is as long as it may be."""

    def label(key):
        return key.ljust(limits.LABEL_LENGTH, ".")

    size, outcome = limits.NUMBER_SIZE, "o" * limits.OUTCOME_KEY_LENGTH
    numbers = f"range = [-{size}, {size}]\ndefault = -{size}"
    total = " + ".join(["die", "rating", *lists, *choices, *values])
    results = f'results = [{{ outcome = "{outcome}", when = "{total} < 0" }}, {{ outcome = "no" }}]'
    lines = [f'format = 1\nname = "{"n" * limits.NAME_LENGTH}"']
    for key in ("skill", *lists):
        start = f'start = ["{key.ljust(limits.NAME_LENGTH, "!")}"]'
        lines.append(f'[[lists]]\nkey = "{key}"\nlabel = "{label(key)}"\n{numbers}\n{start}')
    for key in (outcome, "no"):
        lines.append(f'[[outcomes]]\nkey = "{key}"\nlabel = "{label(key)}"')
        lines.append('tone = "good"\nsuccess = true')
    lines.append(f'[[tests]]\nkey = "{"t" * limits.KEY_LENGTH}"\nlabel = "{label("t")}"')
    lines.append(f'picks = {list(lists)}\ndice = {{ die = "1d6" }}\n{results}')
    lines += ["[tests.values]", *(f'{key} = "die"' for key in values), "[tests.opposed]", results]
    for place, key in enumerate(choices):
        lines.append(f'[[tests.choices]]\nkey = "{key}"\nlabel = "{label(key)}"\n{numbers}')
        lines.append(f"per_side = {str(place % 2 == 0).lower()}")
    return "\n".join(lines)


def turned(by):
    words = OWN_WORDS[by:] + OWN_WORDS[:by]
    return words[:4], words[4:12], words[12:]


@pytest.mark.parametrize(
    ("lists", "choices", "values"),
    [*map(turned, (0, 9, 20)), (("skill_".ljust(24, "x"),), LONGEST, ())],
)
def test_the_site_takes_any_key_that_the_engine_does(db, lists, choices, values):
    cast = make_cast("rulebook", rulebook=rulebook(lists, choices, values))
    picks = {each.kind: each.key for each in cast.campaign.traits if each.kind in lists}
    own, shared = dict.fromkeys(choices[::2], "-9999"), dict.fromkeys(choices[1::2], "-9998")
    sides = [{"character": str(who.id), "traits": picks | own} for who in (cast.vex, cast.zoe)]
    body = {"sides": sides, "options": shared}
    Caller(cast.gm)("POST", "rolls/", body, status=201)

    client = client_of(cast.player)
    form = soup(client.get(cast.url("table"))).select_one("form:has([name='sides.0.dice'])")
    chosen = {f"sides.0.pick.{key}": value for key, value in (picks | own).items()}
    chosen |= {f"pick.{key}": value for key, value in shared.items()}
    chosen["test"] = picks[lists[0]]  # The chips offer the first list.
    answer = client.post(form["action"], form_data(form) | chosen)
    assert answer.status_code < 400, text(answer, ".errorlist")

    rolls = list(cast.campaign.rolls.all())
    assert len(rolls) == 2
    for roll in rolls:
        assert roll.setup.items() >= dict.fromkeys(shared, -9998).items()
        assert client_of(cast.gm).get(cast.url("roll", roll.id)).status_code == 200
    for name in ("history", "statistics", "saved_test_create", "rules"):
        assert client_of(cast.gm).get(cast.url(name)).status_code == 200, name
    assert [problems for _, problems in checked_rolls()] == [[], []]


def test_the_engine_keeps_back_the_keys_that_the_site_gives_a_meaning():
    assert {TEST, SAVED, FREE_DICE.key, NUMBER, PLAIN} == TAKEN_FROM_LISTS


def test_a_key_that_names_a_method_of_a_dict_stays_a_key(db):
    """Django's templates look for a key before they look for a method."""
    cast = make_cast("rulebook", rulebook=rulebook(["values"], [], ["items", "total"]))
    asked = request_open(
        actor=cast.gm,
        spec=spec(cast.gm, side(cast.vex, values=""), side(cast.zoe, values=""), opposed=False),
    )
    request_answer(actor=cast.player, request_id=asked.id, side_id=asked.side_list[0].id)
    client, (die,) = client_of(cast.gm), cast.campaign.sides.get().dice
    board = soup(client.get(cast.url("table"))).select_one(".board li .small")
    assert board.text.split() == ["total", str(die)]
    assert "values." in text(client.get(cast.url("rules")), "section dl")
