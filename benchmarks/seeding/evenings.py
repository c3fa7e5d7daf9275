"""A group's evenings, played through the real actions."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from campaigns.actions.campaigns import campaign_create
from campaigns.actions.characters import character_create
from campaigns.actions.locking import backdated
from campaigns.actions.sessions import scene_set, session_end, session_start
from campaigns.models import Campaign, Character, Member, Role
from campaigns.systems.sheets import SKILL, SheetValues
from rolls.actions.audiences import roll_set_audience
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_void
from rolls.actions.rolling import roll_make
from rolls.models import Audience, Roll
from rolls.specs import Modifier, RollSpec, SideSpec

WEEK = timedelta(weeks=1)
PARTY = ("Vex", "Zoë", "Brannoc", "Ilse", "Tamsin", "Odo")
FOES = ("Gate guard", "Harbour master", "Smuggler", "Abbess", "Marsh hound", "Toll keeper")
DEEDS = ("Slip past", "Force", "Search", "Bargain for", "Leap", "Mend", "Recall", "Follow", "Hide")
THINGS = ("gate", "ledger", "ferry", "bell rope", "cellar door", "map", "lantern", "wall", "relic")
PLACES = ("salt market", "old lighthouse", "night train", "flooded crypt", "north road", "quay")
MOODS = ("Dawn", "Rain", "A quarrel", "Fire", "Midnight", "An ambush", "Supper")
AUDIENCES = {Audience.EVERYONE: 80, Audience.OUTCOME: 10, Audience.PRIVATE: 5, Audience.BLIND: 5}


class Group:
    """A GM and six players. With the same seed they try the same things, though dice differ."""

    def __init__(self, name: str, system: str, seed: int) -> None:
        self.random = Random(seed)
        self.gm = campaign_create(user=_account(f"{name} GM"), name=name, system=system)
        self.campaign: Campaign = self.gm.campaign
        self.party = [self._character(each, player=self._join(each)) for each in PARTY]
        self.foes = [self._character(each, player=None) for each in FOES]

    def play(self, *, evenings: int, rolls_each: int, first_number: int) -> None:
        """One evening a week. The last began a few hours ago, and is still live."""
        live: UUID | None = None
        for evening in range(evenings):
            start = timezone.now() - (evenings - evening - 1) * WEEK - timedelta(hours=5)
            with backdated(start):
                if live:
                    session_end(actor=self.gm, session_id=live)
                live = session_start(actor=self.gm, title=self._scene()).id
                self.campaign.sessions.filter(id=live).update(number=first_number + evening)
            minutes = itertools.count()
            left = rolls_each
            while left:
                with backdated(start + timedelta(minutes=next(minutes))):
                    left -= len(self._turn(most=left))

    def _turn(self, most: int) -> Sequence[object]:
        if self._sometimes(0.05):
            scene_set(actor=self.gm, scene=self._scene())
        hero, foe = self.random.choice(self.party), self.random.choice(self.foes)
        assert hero.player
        kind = self.random.choices(["test", "contest", "secret", "free"], [72, 18, 4, 6])[0]
        if kind == "free":
            dice = self.random.choice(["2d6+3", "d20", "4d6kh3"])
            return roll_free(actor=hero.player, dice=dice, character_id=hero.id)
        spec = self._test_of(hero)
        if kind == "contest" and self.campaign.rules.for_test(spec.options).can_be_opposed:
            foes = self.random.sample(self.foes, min(most, 3 if self._sometimes(0.1) else 1))
            sides = [*spec.sides, *(SideSpec(each.id) for each in foes)]
            spec = replace(spec, sides=sides, opposed=True)
        elif kind == "secret":
            spec = replace(self._test_of(foe), audience=Audience.GM)
        rolls = roll_make(actor=hero.player if kind == "test" else self.gm, spec=spec)
        self._afterthoughts(rolls[0])
        return rolls

    def _test_of(self, character: Character) -> RollSpec:
        pick, rules = self.random.choice, self.campaign.rules
        skill = pick(self.campaign.traits.of(SKILL)).key
        modifiers = [Modifier(pick(MOODS), pick([-2, -1, 1, 2]))] if self._sometimes(0.3) else []
        main = (each for each in rules.test_picks(self.campaign.traits) if each.initial)
        return RollSpec(
            [SideSpec(character.id, picks={SKILL: skill}, modifiers=modifiers)],
            label=f"{pick(DEEDS)} the {pick(THINGS)}" if self._sometimes(0.6) else "",
            audience=self.random.choices(list(AUDIENCES), list(AUDIENCES.values()))[0],
            options={each.key: pick(list(each.choices or each.listed_numbers)) for each in main},
        )

    def _afterthoughts(self, roll: Roll) -> None:
        if self._sometimes(0.03):
            roll_star(actor=self.gm, roll_id=roll.id, starred=True)
        if self._sometimes(0.03):
            roll_note_add(actor=self.gm, roll_id=roll.id, text=f"Remember: {self._scene()}.")
        if self._sometimes(0.2) and roll.audience != Audience.EVERYONE:
            roll_set_audience(actor=self.gm, roll_id=roll.id, audience=Audience.EVERYONE)
        if self._sometimes(0.01):
            roll_void(actor=self.gm, roll_id=roll.id, reason="Rolled out of turn")

    def _join(self, name: str) -> Member:
        user = _account(f"{self.campaign} {name}")
        return self.campaign.members.create(user=user, name=f"{name}’s player", role=Role.PLAYER)

    def _character(self, name: str, player: Member | None) -> Character:
        values = self._sheet(is_npc=player is None)
        return character_create(
            actor=player or self.gm, name=name, is_npc=player is None, values=values
        )

    def _sheet(self, *, is_npc: bool) -> SheetValues:
        blank = Character(campaign=self.campaign, is_npc=is_npc).sheet
        return {
            trait.key: {"value": self.random.choice(numbers[:35])}
            for kind, traits in blank.sections
            if (numbers := [each for each in kind.columns[0].numbers if each >= 0])
            for trait in traits
        }

    def _scene(self) -> str:
        return f"{self.random.choice(MOODS)} at the {self.random.choice(PLACES)}"

    def _sometimes(self, share: float) -> bool:
        return self.random.random() < share


def _account(name: str) -> User:
    return User.objects.create(username=name)
