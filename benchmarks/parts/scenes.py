"""What a fight, clocks and conditions add to the table, and a turn's way to the other screens."""

import statistics
from collections.abc import Iterator
from functools import partial

from django.db import connection
from django.test import Client, override_settings
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.figures import WARM_UP, Figure, amount_figure, medians, time_figure
from benchmarks.screens import CARD, screens_of
from benchmarks.seeding.evenings import Group
from benchmarks.server import Server, running_server
from benchmarks.visitor import Visitor
from campaigns.actions.characters import character_update
from campaigns.actions.lists import counter_create, counter_update
from campaigns.models import Member
from campaigns.systems import SYSTEMS
from scenes.actions.clocks import clock_create
from scenes.actions.conditions import condition_give, scene_modifier_add
from scenes.actions.fights import entries_add, fight_start
from scenes.fights.joining import Newcomer
from scenes.models import Fight

ENTRIES, MOST_ENTRIES, CLOCKS, CONDITIONS = 20, 100, 5, 10
ROLLS, CLICKS = 100, 200
TURN = b'id="fight-turn"'
# Queries are counted in this process, which has gathered no static files.
UNGATHERED = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}


def measure() -> Iterator[Figure]:
    pairs = {system: (_group(system), _group(system, in_a_scene=True)) for system in SYSTEMS}
    with running_server() as server:
        times = {
            f"{role}, {system}": _tables(server, member_of(busy), member_of(plain))
            for system, (plain, busy) in pairs.items()
            for role, member_of in (("player", _player), ("GM", lambda group: group.gm))
        }
        who = max(times, key=lambda who: times[who][0] / times[who][1])
        work = f"The table with a fight of {ENTRIES}, clocks and conditions (worst: {who})"
        yield time_figure(work, *times[who], most=1.3)

        plain, busy = pairs["2d10"]
        work = "Next turn to six screens, beside a roll"
        yield time_figure(work, *_arrivals(server, busy, plain), most=1)

    before = _queries(busy.gm)
    entries_add(actor=busy.gm, entries=[_foes(busy, MOST_ENTRIES - ENTRIES)])
    work = f"The table with {MOST_ENTRIES} entries, beside {ENTRIES}"
    yield amount_figure(work, _queries(busy.gm), before, most=0, unit="queries")


def _group(system: str, *, in_a_scene: bool = False) -> Group:
    """The rolls come last, so that both logs hold cards for the same tests."""
    group = Group(f"{'Busy' if in_a_scene else 'Plain'} {system}", system, seed=1)
    if in_a_scene:
        _set_the_scene(group)
    group.play(evenings=1, rolls_each=ROLLS, first_number=1)
    return group


def _set_the_scene(group: Group) -> None:
    gm = group.gm
    counter_create(actor=gm, name="Health")
    counter_update(actor=gm, key="health", tells_word=True)
    for hero in group.party:
        character_update(actor=gm, character_id=hero.id, maximums={"health": 20})
    heroes = [Newcomer(hero.id) for hero in group.party]
    fight = fight_start(actor=gm, entries=[*heroes, _foes(group, ENTRIES - len(heroes))], roll=True)
    for entry in fight.entries.all()[:CONDITIONS]:
        condition_give(actor=gm, character_id=entry.character_id, name="Shaken", modifier=-2)
    scene_modifier_add(actor=gm, name="Darkness", modifier=-2, lasts="removed")
    for number in range(1, CLOCKS + 1):
        clock_create(actor=gm, name=f"Danger {number}", size=8, filled=number)


def _foes(group: Group, count: int) -> Newcomer:
    return Newcomer(group.foes[0].id, count=count, health=12)


def _player(group: Group) -> Member:
    assert group.party[0].player
    return group.party[0].player


def _tables(server: Server, *members: Member) -> list[float]:
    visitors = [Visitor(server, member) for member in members]
    return medians(*(partial(each.get, each.url("table")) for each in visitors), rounds=100)


def _arrivals(server: Server, busy: Group, plain: Group) -> list[float]:
    """The GM presses Next at one table and a player rolls at the other, by turns."""
    (gm, *fighting), (watching_gm, roller, *others) = (
        [Visitor(server, each) for each in group.campaign.members.order_by("role", "name")]
        for group in (busy, plain)
    )
    times = []
    with screens_of(fighting) as turns, screens_of([watching_gm, *others]) as cards:
        for _ in range(WARM_UP + CLICKS):
            fight = Fight.objects.get(campaign=busy.campaign)
            fields = {"turn": f"{fight.round} {fight.turn}"}
            press_next = partial(gm.press, gm.url("fight_next"), fields)
            times.append((turns.click(press_next, TURN)[1], cards.click(roller.roll, CARD)[1]))
    return [statistics.median(column) for column in zip(*times[WARM_UP:], strict=True)]


def _queries(member: Member) -> int:
    assert member.user
    client = Client(headers={"Host": "localhost"})
    client.force_login(member.user)
    without_files = override_settings(STORAGES=UNGATHERED, STATIC_ROOT=None)
    with without_files, CaptureQueriesContext(connection) as queries:
        if client.get(reverse("table", args=[member.campaign_id])).status_code != 200:
            raise RuntimeError("The table did not open.")
    return len(queries)
