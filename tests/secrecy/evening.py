"""One evening of play, in versions that differ only in a secret."""

import random
import re
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from importlib import import_module
from pathlib import Path
from unittest import mock
from uuid import UUID

import time_machine
from asgiref.sync import async_to_sync
from django.db import transaction
from django.test import Client

from campaigns.access.events import latest_cursor
from campaigns.actions.sessions import session_start
from campaigns.models import GameSession, Member
from rolls.actions.corrections import roll_correct
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.requests import request_answer, request_open
from rolls.models import Audience
from rolls.specs import Answer, Correction, Modifier, SideCorrection
from tests.support.cast import Cast, client_of
from tests.support.rolling import drawing, roll, side, spec

START = datetime(2031, 3, 7, 19, 0, tzinfo=UTC)
LABEL = "Slip past the wyvern"
# Every word that a secret holds in any version, to search for.
WORDS = ("wyvern", "vex", "gate guard", "assassin", "basilisk", "poisoned", "cursed", "notice")
AUDIENCES = Audience.values
PLACE_FILES = sorted(path.stem for path in Path(__file__).parent.glob("places_*.py"))


@dataclass(frozen=True)
class SecretIds:
    roll_ids: list[UUID]
    request_id: UUID


@dataclass(frozen=True)
class View:
    """A viewer looking back at the evening, who has the secrets' ids whether or not they exist."""

    cast: Cast
    viewer: Member
    client: Client
    session: GameSession
    secrets: dict[str, SecretIds]  # By audience.
    cursor: str  # The viewer's place in the stream before any roll.
    words: tuple[str, ...] = WORDS


@dataclass(frozen=True)
class Secret:
    """Vex's player is the side's player. Only `own_dice` and `gossip` can change an outcome."""

    audience: str
    gm_numbers: int = 0  # Which of two sets: the DL, the GM's modifiers and the NPC's side.
    own_dice: int = 0
    gossip: bool = False  # Whether the GM goes on to amend, note and star it.


@dataclass(frozen=True)
class Versions:
    """Two of each number in one game. With her first dice, Vex does as well in both."""

    own_dice: tuple
    npc_dice: tuple
    npc_skill: tuple
    faces: tuple  # Two bars of the fairness page.
    modifier: tuple = (0, 0)
    difficulty: tuple = ()
    npc_corrected: tuple = (-2, -3)
    alike_dice: tuple = (9, 9, 1, 2)  # For any further roll. They too do as well in both.


GAMES = {
    "d100": Versions(
        ([21], [88]), ([71], [93]), ("notice", "dodge"), ("d100:21", "d100:71-80"), (-1, -4)
    ),
    "2d10": Versions(
        ([9, 9], [1, 2]),
        ([1, 2], [2, 3]),
        ("insight", "brawl"),
        ("d10:9", "d10:1"),
        difficulty=("easy", "moderate"),
    ),
    "d20": Versions(
        ([19], [2]), ([3], [5]), ("notice", "lore"), ("d20:19", "d20:3"), (-1, -4), ("2", "4")
    ),
    # Vex's pool differs too, and the NPC's correction leaves theirs as it is.
    "sixes": Versions(
        ([6] * 3, [2] * 3),
        ([1] * 3, [3] * 3),
        ("scout", "sneak"),
        ("d6:6", "d6:3"),
        modifier=(1, 2),
        difficulty=("0", "1"),
        npc_corrected=(0, 1),
        alike_dice=(6,) * 4,
    ),
}


class Evening:
    def __init__(self, cast):
        self.cast, self.secrets = cast, {}
        self.clients = {member: client_of(member) for member in cast.campaign.members.all()}

    @contextmanager
    def played(self, *secrets):
        """Play it with these secrets, at most one for each audience, and undo it afterwards."""
        cast = self.cast
        with time_machine.travel(START, tick=False) as self._clock, transaction.atomic():
            with self._step(0):
                self.session = session_start(actor=cast.gm)
            self.cursors = {member: latest_cursor(member) for member in self.clients}
            with self._step(1), drawing(5, 6):
                roll(cast.other_player, side(cast.zoe), label="Before")
            for secret in sorted(secrets, key=lambda each: AUDIENCES.index(each.audience)):
                self.secrets[secret.audience] = self._keep(secret)
            with self._step(60), drawing(6, 3):
                roll(cast.player, side(cast.vex), label="After")
            yield self
            transaction.set_rollback(True)

    def seen_by(self, viewer, *, audiences, only=None):
        """The raw bytes of every place, or of `only` some, by name."""
        client = self.clients[viewer]
        client.force_login(viewer.user)
        secrets = {audience: self.secrets[audience] for audience in audiences}
        view = View(self.cast, viewer, client, self.session, secrets, self.cursors[viewer])
        seen = {}
        for file in PLACE_FILES:
            with self._step(61):
                for name, fetch in import_module(f"{__package__}.{file}").places(view):
                    if (place := f"{file}: {name}") in (only or [place]):
                        assert place not in seen
                        seen[place] = _raw(fetch())
        return seen

    def _keep(self, secret):
        cast, audience = self.cast, secret.audience
        first = 10 * AUDIENCES.index(audience)
        game, version = GAMES[cast.campaign.system], secret.gm_numbers
        own, npc = game.own_dice[secret.own_dice], game.npc_dice[version]
        modifier = (("Poisoned", "Cursed")[version], game.modifier[version])
        vex = side(cast.vex, modifier) if modifier[1] else side(cast.vex)
        fields = {"label": LABEL, "audience": audience}
        if game.difficulty:
            fields["options"] = {"difficulty": game.difficulty[version]}
        guard = side(cast.guard, version, skill=game.npc_skill[version])
        stranger = side(("Assassin", "Basilisk")[version], 1 + version)

        with self._step(first + 2), drawing(*own):
            made = [roll(cast.gm, vex, against=cast.guard.id, **fields)]
        with self._step(first + 3), drawing(*own, *npc):
            made.append(roll(cast.gm, vex, guard, **fields))
        with self._step(first + 4), drawing(*own, *npc):
            made.append(roll(cast.gm, vex, stranger, **fields))
        request_id = UUID(int=0)
        if audience != "gm":
            with self._step(first + 5), drawing(*own):
                answered = request_open(actor=cast.gm, spec=spec(cast.gm, vex, **fields))
                ids = {"request_id": answered.id, "side_id": answered.side_list[0].id}
                request_answer(actor=cast.player, answer=Answer(), **ids)
            with self._step(first + 6):
                request_id = request_open(actor=cast.gm, spec=spec(cast.gm, vex, **fields)).id
            with self._step(first + 7):
                request_open(actor=cast.gm, spec=spec(cast.gm, stranger, vex, **fields))
        if secret.gossip:
            with self._step(first + 8):
                self._gossip(made[1], version)
        return SecretIds([each.id for each in made], request_id)

    def _gossip(self, made, version):
        gm, value = self.cast.gm, GAMES[self.cast.campaign.system].npc_corrected[version]
        change = SideCorrection(modifiers=[Modifier(("Poisoned", "Cursed")[version], value)])
        correction = Correction(sides={1: change})
        roll_correct(actor=gm, roll_id=made.id, correction=correction, reason=f"It was {version}")
        roll_note_add(actor=gm, roll_id=made.id, text="The wyvern stirs")
        roll_star(actor=gm, roll_id=made.id, starred=True)

    @contextmanager
    def _step(self, number):
        """Each step has its own time and run of ids, so leaving one out shifts no other."""
        self._clock.move_to(START + timedelta(minutes=number))
        with mock.patch("uuid.os", urandom=random.Random(number).randbytes):
            yield


def _raw(response):
    if isinstance(response, bytes):
        return response
    assert response.status_code < 500
    content = _read(response) if response.streaming else response.content
    # What is random by design: the mask on the CSRF token, and a form's one-time key.
    content = re.sub(rb'(name="(?:csrfmiddlewaretoken|once)" value=")\w+', rb"\1", content)
    content = re.sub(rb"/calendar/[\w-]+\.ics", b"/calendar/", content)  # A new feed's address too.
    return b"%d %s\n%s" % (response.status_code, response.get("Location", "").encode(), content)


@async_to_sync
async def _read(response):
    return b"".join([chunk async for chunk in response])
