"""A group at its table, with a clock of its own, so that a story reads as what they did."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from itertools import cycle
from typing import ParamSpec, TypeVar
from uuid import UUID

from campaigns.actions.attendance import session_set_attendance
from campaigns.actions.characters import character_create
from campaigns.actions.lists import counter_create, counter_update
from campaigns.actions.locking import backdated
from campaigns.actions.notes import note_write
from campaigns.actions.plans import session_plan, session_reply
from campaigns.actions.polls import poll_answer, poll_create
from campaigns.actions.sessions import scene_set, session_end, session_start
from campaigns.models import Character, GameSession, Member, Role, SavedTest
from campaigns.systems.sheets import SKILL, SheetValues
from rolls.actions.effects import amount_apply
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_add, roll_note_hide, roll_star
from rolls.actions.requests import request_answer, request_open
from rolls.actions.rolling import roll_make
from rolls.models import Audience, Request, Roll
from rolls.specs import Modifier, RollSpec, SideSpec
from scenes.actions.posts import post_write

P = ParamSpec("P")
R = TypeVar("R")

# Each is over a minute, so that no limit on rolls a minute can be reached.
PAUSES = [timedelta(seconds=seconds) for seconds in (75, 140, 95, 170, 65, 120, 85)]
# A row for each player who answers a poll. The second date suits them all.
ANSWERS = (
    ("no", "yes", "yes", "if_need_be"),
    ("yes", "yes", "if_need_be", "no"),
    ("if_need_be", "yes", "no", "yes"),
)


def side(
    who: Character | str,
    skill: str = "",
    *modifiers: tuple[str, int],
    dice: list[int] | None = None,
    **picks: str,
) -> SideSpec:
    """Where the story needs a certain result, it types the dice in. All the rest are drawn."""
    added = [Modifier(*modifier) for modifier in modifiers]
    if isinstance(who, str):
        return SideSpec(name=who, modifiers=added, dice=dice)
    picks = {SKILL: skill, **picks} if skill else picks
    return SideSpec(who.id, picks=picks, modifiers=added, dice=dice)


def numbers(**values: int | str) -> SheetValues:
    return {trait: {"value": value} for trait, value in values.items()}


class Table:
    def __init__(self, gm: Member, today: datetime) -> None:
        """`today` is the present in the GM's zone."""
        self.gm, self.today, self.now = gm, today, gm.campaign.clock
        self.party: list[Character] = []
        self._players: dict[UUID | None, Member] = {}
        self._pauses = cycle(PAUSES)

    def do(self, action: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        self.now += next(self._pauses)
        with backdated(self.now):
            return action(*args, **kwargs)

    def evening(self, days_from_now: int) -> datetime:
        day = self.today + timedelta(days=days_from_now)
        return day.replace(hour=19, minute=0, second=0, microsecond=0)

    def player_of(self, character: Character) -> Member:
        return self._players[character.id]

    # Setting up

    def count(self, *names: str) -> None:
        for name in names:
            self.do(counter_create, actor=self.gm, name=name)
        self.do(counter_update, actor=self.gm, key="health", stops_at_zero=True, tells_word=True)

    def hero(
        self,
        name: str,
        player: str,
        values: SheetValues,
        *,
        counters: Mapping[str, int],
        gear: str,
        background: str,
        luck: int | None = None,
    ) -> Character:
        member = self.gm.campaign.members.create(name=player, role=Role.PLAYER, joined_at=self.now)
        hero = self.do(
            character_create,
            actor=member,
            name=name,
            values=values,
            counters=counters,
            maximums={"health": counters["health"]},
            gear=gear,
            luck_max=luck,
        )
        self.do(note_write, actor=member, character_id=hero.id, body=background)
        self.party.append(hero)
        self._players[hero.id] = member
        return hero

    def npc(
        self, name: str, values: SheetValues, secret: str, *, health: int = 10, known: bool = True
    ) -> Character:
        npc = self.do(
            character_create,
            actor=self.gm,
            name=name,
            is_npc=True,
            introduced=known,
            values=values,
            maximums={"health": health},
        )
        self.do(note_write, actor=self.gm, character_id=npc.id, for_gms=True, body=secret)
        return npc

    # Sessions

    def start(self, title: str, at: datetime) -> GameSession:
        self.now = at
        return self.do(session_start, actor=self.gm, title=title)

    @contextmanager
    def session(self, title: str, *, days_ago: int) -> Iterator[GameSession]:
        session = self.start(title, self.evening(-days_ago))
        yield session
        self.do(session_end, actor=self.gm, session_id=session.id)
        self.all_attended(session)

    def all_attended(self, session: GameSession) -> None:
        present = [member.id for member in (self.gm, *self._players.values())]
        self.do(session_set_attendance, actor=self.gm, session_id=session.id, members=present)

    def scene(self, scene: str) -> None:
        self.do(scene_set, actor=self.gm, scene=scene)

    def narrate(self, text: str) -> None:
        self.do(post_write, actor=self.gm, narrator=True, text=text)

    def recap(self, session: GameSession, *paragraphs: str | Roll) -> None:
        """A roll among the paragraphs is a pasted link, which shows as its card."""
        parts = (p if isinstance(p, str) else p.get_absolute_url() for p in paragraphs)
        self.do(note_write, actor=self.gm, session_id=session.id, body="\n\n".join(parts))

    def plan(self, title: str, preparation: str, *, in_days: int) -> None:
        when = self.evening(in_days)
        (session,) = self.do(session_plan, actor=self.gm, planned_for=when, title=title)
        self.do(note_write, actor=self.gm, session_id=session.id, for_gms=True, body=preparation)
        for hero, answer in zip(self.party, ("yes", "yes", "maybe"), strict=False):
            self.do(session_reply, actor=self.player_of(hero), session_id=session.id, answer=answer)

    def poll(self, title: str, dates: Sequence[date]) -> None:
        """It stays open, with the last of the party yet to answer."""
        poll = self.do(poll_create, actor=self.gm, title=title, dates=dates)
        options = [each.id for each in poll.options.order_by("starts_at", "day")]
        for hero, row in zip(self.party[:-1], ANSWERS, strict=False):
            answers = dict(zip(options, row, strict=False))
            self.do(poll_answer, actor=self.player_of(hero), poll_id=poll.id, answers=answers)

    # Rolling

    def roll(
        self,
        label: str,
        *sides: SideSpec,
        audience: str = Audience.EVERYONE,
        saved: SavedTest | None = None,
        against: Character | None = None,
        target: Character | None = None,
        price: int | None = None,
        **options: str,
    ) -> Roll:
        """A player rolls their own character. The GM rolls NPCs and contests."""
        spec = RollSpec(
            sides,
            opposed=len(sides) > 1,
            label=label,
            audience=audience,
            saved_test=saved.id if saved else None,
            against=against.id if against else None,
            options=options,
            target=target.id if target else None,
            price=price,
        )
        by_player = len(sides) == 1 and audience != Audience.GM
        actor = self._players.get(sides[0].character, self.gm) if by_player else self.gm
        return self.do(roll_make, actor=actor, spec=spec)[0]

    def ask(
        self,
        label: str,
        skill: str,
        *modifiers: tuple[str, int],
        audience: str = Audience.EVERYONE,
        answers: int | None = None,
        verdict: str = "",
        **options: str,
    ) -> None:
        """The GM asks the whole party. With `answers`, only that many have rolled so far."""
        sides = [side(hero, skill, *modifiers) for hero in self.party]
        spec = RollSpec(sides, label=label, audience=audience, options=options, verdict=verdict)
        self._answer(self.do(request_open, actor=self.gm, spec=spec), slice(answers))

    def challenge(self, label: str, challenger: SideSpec, other: SideSpec) -> None:
        spec = RollSpec([challenger, other], opposed=True, label=label)
        request = self.do(request_open, actor=self._players[challenger.character], spec=spec)
        self._answer(request, slice(1, None))

    def free(self, label: str, dice: str, hero: Character | None = None) -> Roll:
        actor, character_id = (self.player_of(hero), hero.id) if hero else (self.gm, None)
        return self.do(roll_free, actor=actor, dice=dice, character_id=character_id, label=label)[0]

    def apply(self, roll: Roll, to: Character, counter: str, *, subtract: bool = False) -> None:
        self.do(
            amount_apply,
            actor=self.gm,
            roll_id=roll.id,
            character_id=to.id,
            counter=counter,
            subtract=subtract,
        )

    def cheer(self, roll: Roll, by: Character, note: str) -> None:
        """One player writes in the margin, and the party stars the roll."""
        self.do(roll_note_add, actor=self.player_of(by), roll_id=roll.id, text=note)
        for hero in self.party:
            self.do(roll_star, actor=self.player_of(hero), roll_id=roll.id, starred=True)

    def spoil(self, roll: Roll, by: Character, note: str) -> None:
        """One player writes too much in the margin, and the GM hides it."""
        noted = self.do(roll_note_add, actor=self.player_of(by), roll_id=roll.id, text=note)
        self.do(roll_note_hide, actor=self.gm, roll_id=roll.id, note_id=noted.note_list[-1].id)

    def _answer(self, request: Request, which: slice) -> None:
        for asked in request.side_list[which]:
            player = self._players[asked.character_id]
            self.do(request_answer, actor=player, request_id=request.id, side_id=asked.id)
