"""One against 199, and a table with 200 open requests."""

import json
from collections.abc import Iterator

from benchmarks.figures import Figure, amount_figure, medians, time_figure
from benchmarks.seeding.evenings import Group
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns import limits
from campaigns.actions.tokens import token_create
from campaigns.systems.sheets import SKILL
from rolls.actions.requests import request_open
from rolls.actions.rolling import roll_make
from rolls.specs import RollSpec, SideSpec

FEW, MANY = 50, limits.SIDES - 1
REQUESTS = 200


def measure() -> Iterator[Figure]:
    fighting, waiting = Group("Melee", "2d10", seed=1), Group("Requests", "d100", seed=1)
    skill = {SKILL: waiting.campaign.traits.of(SKILL)[0].key}
    party = [SideSpec(each.id, picks=skill) for each in waiting.party]
    for _ in range(REQUESTS):
        request_open(actor=waiting.gm, spec=RollSpec(party))

    with running_server() as server:
        gm = Visitor(server, fighting.gm)
        times = medians(*(_Contest(gm, size).reroll for size in (MANY, FEW)), rounds=3)
        yield time_figure(f"A reroll against {MANY}, beside one against {FEW}", *times, most=5)

        player = waiting.party[0].player
        assert player
        for who, member in ("GM", waiting.gm), ("player", player):
            visitor = Visitor(server, member)
            size = len(visitor.text(visitor.url("table")).encode()) / 1000
            work = f"A {who}’s table with {REQUESTS} open requests"
            yield amount_figure(work, size, 0, most=150, unit="KB")


class _Contest:
    def __init__(self, gm: Visitor, opponents: int) -> None:
        sides = [SideSpec(name=f"Rat {number}") for number in range(opponents + 1)]
        first, *_ = roll_make(actor=gm.member, spec=RollSpec(sides, opposed=True))
        self.gm, self.roll_id = gm, first.id
        assert gm.member.user
        self.headers = {
            "Authorization": f"Token {token_create(user=gm.member.user, name='Bot')[1]}",
            "Accept-Encoding": "identity",
            "Content-Type": "application/json",
        }

    def reroll(self) -> None:
        address = self.gm.url("api:roll_reroll", self.roll_id)
        answer = self.gm.request("POST", address, "{}", self.headers, expected=201)
        self.roll_id = json.load(answer)["results"][0]["id"]
