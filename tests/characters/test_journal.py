"""A sheet's journal: what is in it, with which cause and session, and its charts."""

from datetime import timedelta
from itertools import pairwise

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations import RunPython
from django.db.migrations.loader import MigrationLoader
from django.test.utils import CaptureQueriesContext

from campaigns.access.counter_history import EXTREMES, MOST_POINTS, counter_histories
from campaigns.actions.characters import character_update
from campaigns.actions.counters import counter_adjust, counter_shift
from campaigns.actions.lists import counter_create, counter_remove, counter_rename
from campaigns.actions.locking import GMS, locked
from campaigns.actions.sessions import session_end, session_start, session_undo_start
from campaigns.actions.sheets import journal_write
from campaigns.models import CharacterChange
from campaigns.sheets.causes import Cause
from campaigns.sheets.counters import counter_labelled
from rolls.actions.effects import amount_apply_to
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_void
from tests.api.calls import Caller
from tests.archive.support import exported, imported, lines_of, packed
from tests.scenes.damage.support import armed, dice_for
from tests.support.cast import account, client_of
from tests.support.html import soup, text
from tests.support.rolling import roll, side


@pytest.fixture
def game(d100):
    counter_create(actor=d100.gm, name="Gold")
    return d100


def earn(game, *amounts, key="gold"):
    for amount in amounts:
        counter_adjust(actor=game.gm, character_id=game.vex.id, key=key, amount=amount)


def changes(member, character, query=""):
    return Caller(member).results(f"characters/{character.id}/changes/{query}")


def charted(member, character):
    return {
        each["name"]: [each["start"], *(point["value"] for point in each["points"])]
        for each in Caller(member).results(f"characters/{character.id}/counter-history/")
    }


def wound(game, amount):
    blow = dice_for(game, amount)
    amount_apply_to(actor=game.gm, roll_id=blow.id, characters=[game.vex.id], counter="health")
    return blow


def test_a_wound_and_its_undoing_link_to_their_roll_and_session(d100):
    session = session_start(actor=armed(d100).gm)
    blow = wound(d100, 7)
    roll_void(actor=d100.gm, roll_id=blow.id, reason="")
    for route in "character", "character_changes":
        page = client_of(d100.spectator).get(d100.url(route, d100.vex.id))
        undone, dealt, *_ = soup(page).select("#changes li")
        for line in undone, dealt:
            links = [link["href"] for link in line.select("a")]
            assert links == [blow.get_absolute_url(), session.get_absolute_url()]
        assert ("Undoing" in undone.text, "Undoing" in dealt.text) == (True, False)
    latest = changes(d100.player, d100.vex)[0]
    assert (latest["counter"], latest["session"]) == ("health", str(session.id))
    assert (latest["cause"]["kind"], latest["cause"]["id"]) == ("roll", str(blow.id))


def test_luck_names_the_roll_that_it_was_spent_on(two_d10):
    made = roll(two_d10.player, side(two_d10.vex, dice=[2, 3]), label="Heave")
    luck_spend(actor=two_d10.player, roll_id=made.id, position=0, use="bonus")
    (spent,) = changes(two_d10.player, two_d10.vex)
    assert (spent["label"], spent["cause"]["text"]) == ("Luck spent", "Vex: Heave")


def test_a_change_has_the_session_that_it_fell_in(game):
    first = session_start(actor=game.gm)
    earn(game, 1)
    session_end(actor=game.gm, session_id=first.id)
    earn(game, 1)
    second = session_start(actor=game.gm)
    earn(game, 1)
    sessions = [each["session"] for each in changes(game.player, game.vex)]
    assert sessions == [str(second.id), None, str(first.id)]
    session_undo_start(actor=game.gm, session_id=second.id)
    assert changes(game.player, game.vex)[0]["session"] is None


def test_names_gear_and_what_higher_apps_keep_are_in_it(game):
    character_update(actor=game.player, character_id=game.vex.id, gear="Rope\nLamp")
    character_update(actor=game.player, character_id=game.vex.id, name="Vexa", gear="Lamp\nKey")
    with locked(game.gm, GMS) as gm:
        journal_write(gm, game.vex, "Arrows" * 50, "", 20, cause=Cause("From the stash"))
    arrows, *rest = changes(game.spectator, game.vex)
    assert (len(arrows["label"]), arrows["after"]) == (200, "20")
    assert arrows["cause"] == {"kind": "", "id": None, "text": "From the stash"}
    assert [(each["label"], each["before"], each["after"]) for each in rest] == [
        ("Gear", "Rope", "Key"),
        ("Name", "Vex", "Vexa"),
        ("Gear", "", "Rope; Lamp"),
    ]


def test_a_chart_follows_its_counter_through_a_rename_and_not_past_its_removal(game):
    counter_create(actor=game.gm, name="Fame")
    earn(game, 5, -8)
    counter_rename(actor=game.gm, key="gold", name="Crowns")
    earn(game, 10)
    assert charted(game.player, game.vex) == {"Crowns": [0, 5, -3, 7]}
    page = client_of(game.player).get(game.url("character_changes", game.vex.id))
    (chart,) = soup(page).select(".counter-chart svg")
    assert chart["aria-label"].startswith("Crowns went from 0 to 7.")
    assert "Lowest −3, highest 7" in text(page, ".counter-chart")

    counter_remove(actor=game.gm, key="gold")
    assert counter_create(actor=game.gm, name="Gold")["key"] == "gold"
    assert charted(game.player, game.vex) == {}


def test_one_write_is_one_point(game):
    earn(game, 5)
    for amounts in (4, -7), (3, -3):
        with locked(game.gm, GMS) as gm:
            for amount in amounts:
                counter_shift(gm, game.vex, "gold", amount)
    assert charted(game.gm, game.vex) == {"Gold": [0, 5, 2]}


def test_it_can_list_one_counter(game):
    counter_create(actor=game.gm, name="Fame")
    earn(game, 5)
    earn(game, 2, key="fame")
    assert [each["after"] for each in changes(game.gm, game.vex, "?counter=gold")] == ["5"]
    page = client_of(game.gm).get(game.url("character_changes", game.vex.id), {"counter": "gold"})
    assert (text(page, "#changes b"), text(page, "figcaption")) == ("5", "Gold 5")


def store(game, moves):
    """Each move is its second, and its values before and after."""
    CharacterChange.objects.bulk_create(
        CharacterChange(
            character=game.vex,
            author=game.gm,
            label="Gold",
            counter="gold",
            before=str(before),
            after=str(after),
            created_at=game.campaign.clock + timedelta(seconds=second),
        )
        for second, before, after in moves
    )
    game.campaign.refresh_from_db()


def test_a_sample_has_the_highest_and_the_lowest_and_no_half_of_a_write(game):
    values = [n % 2 for n in range(2_000)]
    values[700], values[1_300] = 900, -40
    moves = [(n, *pair) for n, pair in enumerate(pairwise(values))]
    rerolls = [(2_000, 1, 5_000), (2_000, 5_000, 2), (2_001, 2, 77), (2_001, 77, 3)]
    store(game, [*moves, *rerolls, (5.5, "some", "lots")])
    gold = charted(game.gm, game.vex)["Gold"]
    assert (min(gold), max(gold), gold[-1], 77 in gold) == (-40, 900, 3, False)


def test_a_long_history_is_sampled_between_its_true_ends_and_paged(game):
    store(game, ((n, n, n + 1) for n in range(1_050)))
    with CaptureQueriesContext(connection) as queries:
        (history,) = counter_histories(game.gm, game.vex)
    values = [point.value for point in history.points]
    assert (len(queries), history.is_sample, history.start) == (1, True, 0)
    assert (values[0], values[-1], sorted(values)) == (1, 1_050, values)
    assert MOST_POINTS < len(values) <= MOST_POINTS + 1 + 2 * EXTREMES
    page = client_of(game.gm).get(game.url("character_changes", game.vex.id), {"page": 11})
    assert len(soup(page).select("#changes li")) == 50


def test_queries_do_not_grow_with_the_causes_on_a_page(d100):
    client, counts = client_of(armed(d100).player), []
    for more in 1, 4:
        for _ in range(more):
            wound(d100, 1)
        with CaptureQueriesContext(connection) as queries:
            client.get(d100.url("character_changes", d100.vex.id))
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("label", "key"),
    [("Fame", "fame"), ("Gold", "gold"), ("Fame maximum", ""), ("Grit", ""), ("Silver", "")],
)
def test_an_old_label_names_its_counter_only_beyond_doubt(label, key):
    names = {"fame": "Fame", "gold": "Crowns", "grit": "Grit", "silver": "Tin", "s-2": "Silver"}
    counters = [{"key": each, "name": name} for each, name in names.items()]
    assert counter_labelled(label, counters, [{"name": "Grit"}]) == key


def test_an_upgrade_gives_earlier_changes_their_counter(game):
    earn(game, 5)
    game.vex.changes.update(counter="")
    steps = (
        step for each in MigrationLoader(None).disk_migrations.values() for step in each.operations
    )
    codes = {step.code.__name__: step.code for step in steps if isinstance(step, RunPython)}
    codes["name_their_counters"](apps, None)
    assert charted(game.gm, game.vex) == {"Gold": [0, 5]}


def test_an_archive_keeps_causes_and_an_older_one_gets_its_counters(d100):
    wound(armed(d100), 7)
    lines = lines_of(exported(d100.gm))
    gm = imported(account("new"), packed(lines))
    vex = gm.campaign.characters.get(name="Vex")
    assert changes(gm, vex)[0]["cause"]["id"] == str(gm.campaign.rolls.get().id)

    for line in (line for line in lines if line.get("type") == "change"):
        for name in "counter", "cause_words", "cause_kind", "cause_subject":
            del line[name]
    gm = imported(account("newer"), packed(lines))
    assert charted(gm, gm.campaign.characters.get(name="Vex")) == {"Health": [0, 30, 23]}
