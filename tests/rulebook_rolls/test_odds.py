from fractions import Fraction

import pytest
from django.db import connection

from campaigns.actions import locking
from campaigns.systems.rulebook import RulebookSystem
from engine.rulebooks import limits
from rolls.models import Roll
from rolls.table import grid
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.rulebook_rolls.support import WORKSHOP, amend, asked, refusal, rolled, who
from tests.support.cast import client_of, make_cast
from tests.support.html import HTMX
from tests.support.rolling import drawing


def odds(member, *sides, **fields):
    (forecast,) = Caller(member)("POST", "odds/", {"sides": sides, **fields})["results"]
    return forecast


def chances(forecast):
    return [(each["outcome"], Fraction(each["fraction"])) for each in forecast["chances"]]


def test_every_outcome_that_the_results_name_is_listed_best_first(lantern):
    forecast = odds(lantern.player, who("Vex", 1, help="a friend"), options={"difficulty": 7})
    assert chances(forecast) == [
        ("clean", 0),
        ("messy", Fraction(7, 16)),
        ("caught", Fraction(9, 16)),
    ]
    assert not forecast["no_odds"]


def test_a_contest_lists_its_own_outcomes(shop):
    forecast = odds(shop.gm, who("A", 1), who("B", 1), test="Tinker")
    assert chances(forecast) == [("fine", Fraction(5, 12)), ("scrap", Fraction(7, 12))]


def test_it_says_when_there_are_no_odds_and_the_roll_is_still_made(shop):
    forecast = odds(shop.gm, who("A"), test="share")
    assert (forecast["chances"], forecast["no_odds"]) == ([], True)
    roll = rolled(shop.gm, who("A", dice=[3]), test="share")
    assert amend(shop.gm, roll, "rule", outcome="scrap")["outcome"] == "scrap"


def test_the_work_on_one_answer_is_bounded_and_equal_odds_are_paid_for_once(lantern, monkeypatch):
    monkeypatch.setattr(RulebookSystem, "odds_cost", lambda *_: grid.MOST_WORK / 2)
    body = {"sides": [who("Rat", rating) for rating in (1, 2, 3, 1)], "opposed": False}
    forecasts = Caller(lantern.gm)("POST", "odds/", body)["results"]
    assert [len(each["chances"]) for each in forecasts] == [3, 3, 0, 3]
    assert [each["no_odds"] for each in forecasts] == [False, False, True, False]


def test_numbers_that_can_never_be_rolled_are_refused_beforehand(shop):
    body = {"sides": [who(shop.vex, 101)], "test": "tinker", "opposed": False}
    for path in "odds/", "requests/":
        assert "101 dice" in refusal(shop.gm, path, body)[1]


def test_the_key_has_only_what_the_test_reads(shop):
    for difficulty, traits in (
        (5, {"skill": "weld"}),
        (9, {"attribute": "eyes", "attribute_2": "eyes"}),
    ):
        rolled(shop.gm, who(shop.vex, **traits), who("A"), difficulty=difficulty)
    assert set(Roll.objects.values_list("odds_key", flat=True)) == {"build:2,0:0,0"}


def test_the_longest_key_fits_its_column():
    inputs = 2 + limits.LISTS + limits.CHOICES
    widest = len(f"{-(limits.PICKS + 1) * limits.NUMBER_SIZE},")
    assert limits.KEY_LENGTH + 2 * inputs * widest <= Roll._meta.get_field("odds_key").max_length


@pytest.mark.parametrize(
    ("test", "labels"),
    [
        ("build", "4 6 8 10 12 14"),
        ("tinker", "+2 +1 +0 −1 −2 −3"),
        ("dare", "Low High"),
        ("share", ""),
    ],
)
def test_the_ladder_steps_through_the_difficulty_or_else_a_modifier(shop, test, labels):
    ladder = shop.campaign.rules.for_test({"test": test}).ladder
    assert [rung.label for rung in ladder] == labels.split()


def test_no_odds_are_worked_out_under_the_campaigns_lock(transactional_db, monkeypatch):
    def watched(rules, key):
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT count(*) FROM pg_locks WHERE pid = pg_backend_pid() "
                "AND relation = 'campaigns_campaign'::regclass AND mode = 'RowExclusiveLock'"
            )
            locked.append(cursor.fetchone() != (0,))
        return unwatched(rules, key)

    cast, locked, unwatched = make_cast("rulebook", rulebook=WORKSHOP), [], RulebookSystem.odds
    monkeypatch.setattr(RulebookSystem, "odds", watched)
    with drawing(1, 1, 2, 2):
        roll = rolled(cast.player, who(cast.vex))
        roll = amend(cast.player, roll, "spend-luck", use="reroll")
    amend(cast.gm, roll, "rule", outcome="fine")
    imported(cast.gm.user, exported(cast.gm))
    assert locked == []

    # A page's one-time key keeps the transaction open for as long as its view runs.
    second = cast.campaign.characters.create(name="Kit", player=cast.player)
    asked(cast.gm, who(cast.vex), who(second), opposed=False)
    request = cast.campaign.requests.get()
    url = cast.url("request_answer", request.id, request.side_list[0].id)
    locked.clear()
    assert client_of(cast.player).post(url, {"once": "a"}, headers=HTMX).status_code == 200
    assert set(locked) == {False}

    with locking.locked(cast.gm, locking.GMS):
        cast.campaign.rules.odds(Roll.objects.first().odds_key)
    assert locked[-1]
