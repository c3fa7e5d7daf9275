"""One scene, played with and without all of its secrets, so that they meet each other."""

import re
from functools import partial
from uuid import UUID

import pytest

from campaigns.actions.characters import character_introduce
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create
from campaigns.actions.saved_tests import saved_test_create
from rolls.actions.effects import amount_apply_to
from rolls.actions.overruling import roll_void
from rolls.specs import SideSpec
from scenes.actions.charted_conditions import condition_apply
from scenes.actions.clocks import clock_create
from scenes.actions.conditions import help_give
from scenes.actions.fights import entries_add, entry_remove, entry_update, fight_end
from tests.api.calls import Caller
from tests.scenes.conditions.support import give
from tests.scenes.fights.support import advance, entry, newcomer, set_health, start
from tests.scenes.health.support import count_health, stored
from tests.scenes.tables.support import make, rolled
from tests.secrecy.evening import Evening, Secret, SecretIds, _raw
from tests.secrecy.places_review import DOWNLOADS, RECORDS
from tests.secrecy.test_matrix import assert_alike
from tests.support.rolling import SKILL, drawing, roll, side

CHART = {
    "amount": {"label": "Damage", "formula": "7", "armour": "counters.armour"},
    "condition": {"name": "Pinned", "modifier": 0, "on": "success", "to": "target"},
}
AN_ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# Besides the evening's own places.
PAGES = "clocks", "threads", "conditions", "help", "fight_choose", "saved_tests"
CALLS = "fight/", "conditions/", "clocks/", "characters/", "rolls/", "events/?after=&once=true"
DISPLAY = "places_table: table_display", "places_table: display's stream"


class Scene(Evening):
    """Vex and Zoë fight two rats. The players have met the guard, who may lie in wait."""

    def __init__(self, cast, *, tells_word=False, ends=False):
        super().__init__(cast)
        self.tells_word, self.ends = tells_word, ends

    def _keep(self, secret):
        self.minute = 1
        self._play(self.openly, self.secretly)
        return SecretIds([each.id for each in self.blows], UUID(int=0))

    def openly(self, action, *arguments, **options):
        self.minute += 0.5
        with self._step(self.minute), drawing(*[4] * 9):
            return action(*arguments, **options)

    def secretly(self, action):
        return self.openly(action if self.has_secrets else lambda: None)

    def _play(self, openly, secretly):
        cast, gm, guard = self.cast, self.cast.gm, self.cast.guard
        openly(count_health, cast, tells_word=self.tells_word)
        openly(counter_create, actor=gm, name="Armour")
        openly(character_introduce, actor=gm, character_id=guard.id)
        picks = {"skill": SKILL[cast.campaign.system]}
        spear = openly(saved_test_create, actor=gm, name="Spear", picks=picks, chart=CHART)

        def blow(by, target):
            vex = SideSpec(cast.vex.id, dice=[5] if cast.campaign.system == "d100" else [9, 9])
            return openly(roll, by, vex, saved_test=spear.id, target=target)

        secretly(lambda: clock_create(actor=gm, name="The wyvern", secret=True, tests=["any"]))
        secretly(lambda: rolled(gm, make(cast, "Cursed", "A wyvern\nB"), 1, audience="gm"))
        party = newcomer(cast.vex, 90), newcomer(cast.zoe, 80)
        openly(start, cast, *party, newcomer("2 x Rat", health=40), roll=True)
        rat = entry(cast, "Rat 1").character_id
        lurking = [newcomer(guard, 85, hidden=True), newcomer("2 x Rat", hidden=True, health=5)]
        lurking = secretly(lambda: entries_add(actor=gm, entries=lurking, roll=True))

        # Another maximum, Health and armour. Without a word, the first blow fells it.
        secretly(lambda: set_health(cast, rat, *[30 if self.tells_word else 1] * 2))
        secretly(lambda: counter_adjust(actor=gm, character_id=rat, key="armour", amount=3))
        secretly(lambda: set_health(cast, guard.id, 9))
        self.blows = [blow(cast.player, rat), blow(cast.player, guard.id)]
        for each in self.blows:
            openly(amount_apply_to, actor=gm, roll_id=each.id)
        secretly(lambda: give(cast, stored(guard), "Poisoned", -3, rounds=1))
        self.blows.append(blow(gm, rat))
        openly(amount_apply_to, actor=gm, roll_id=self.blows[2].id, characters=[cast.zoe.id])
        secretly(
            lambda: amount_apply_to(
                actor=gm, roll_id=self.blows[2].id, characters=[lurking[1].character_id]
            )
        )
        secretly(lambda: help_give(actor=gm, helper_id=guard.id, character_id=rat))
        secretly(lambda: roll(gm, side(stored(guard)), audience="gm"))
        openly(condition_apply, actor=gm, roll_id=self.blows[1].id)

        secretly(lambda: advance(cast))
        openly(advance, cast)
        secretly(lambda: entry_update(actor=gm, entry_id=lurking[2].id, changes={"initiative": 99}))
        secretly(lambda: entry_remove(actor=gm, entry_id=lurking[1].id))
        openly(entries_add, actor=gm, entries=[newcomer("1 x Rat", 1)])
        openly(roll_void, actor=gm, roll_id=self.blows[0].id)
        for _ in range(3):
            openly(advance, cast)
        secretly(lambda: advance(cast))
        if self.ends:
            openly(fight_end, actor=gm)

    def seen(self, viewer, *, has_secrets, only=None):
        self.has_secrets, cast = has_secrets, self.cast
        cast.campaign.refresh_from_db()
        with self.played(Secret("everyone")):
            found = self.seen_by(viewer, audiences=["everyone"], only=only)
            if not viewer.is_gm:
                with self._step(62):
                    get, api = self.clients[viewer].get, partial(Caller(viewer).send, "GET")
                    found |= {name: _raw(get(cast.url(name))) for name in PAGES}
                    found |= {path: _raw(api(path)) for path in CALLS}
                    found["the guard"] = _raw(api(f"characters/{cast.guard.id}/"))
                    found["sheets"] = _raw(get(cast.url("characters_export", "csv")))
            return {viewer.role: {place: with_ids_numbered(each) for place, each in found.items()}}


def with_ids_numbered(content):
    """Ids are random, and a secret that is stored in an open step takes some of that step's."""
    numbers = {}
    return AN_ID.sub(lambda found: b"<%d>" % numbers.setdefault(found[0], len(numbers)), content)


def assert_it_leaves_no_trace(scene, viewer, only=None):
    with_them = scene.seen(viewer, has_secrets=True, only=only)
    assert b"Pinned" in with_them[viewer.role]["places_table: display's stream"]
    assert_alike(with_them, scene.seen(viewer, has_secrets=False, only=only))


def test_a_player_cannot_tell(d100):
    only = [*DISPLAY, "places_table: table", "places_table: stream"]
    assert_it_leaves_no_trace(Scene(d100, tells_word=True), d100.player, only)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cast", "name"), [("2d10", "player"), ("d100", "spectator")], indirect=["cast"]
)
def test_nor_can_anyone_anywhere(cast, name):
    is_player = name == "player"
    scene = Scene(cast, tells_word=is_player, ends=not is_player)
    assert_it_leaves_no_trace(scene, getattr(cast, name))


@pytest.mark.slow
def test_nor_does_what_a_gm_shows_them_though_the_gm_can_tell(d100):
    scene, table = Scene(d100), "places_table: table"
    handouts = (f"places_review: players’ {name}" for name in (*RECORDS, *DOWNLOADS))
    only = [*DISPLAY, *handouts, "places_statistics: Discord", table]
    first, second = (scene.seen(d100.gm, has_secrets=each, only=only) for each in (True, False))
    assert len(first["gm"]) == len(only)
    assert first["gm"].pop(table) != second["gm"].pop(table)
    assert_alike(first, second)
