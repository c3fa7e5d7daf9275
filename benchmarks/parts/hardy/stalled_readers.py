"""One player asks for every event many times over, and reads none of them."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

from benchmarks.figures import Figure, amount_figure, seconds_figure
from benchmarks.seeding.evenings import Group
from benchmarks.server import Server, running_server
from benchmarks.visitor import Visitor, wait_for
from campaigns import limits
from campaigns.actions.tokens import token_create
from rollbook.serving.stalls import PATIENCE_SECONDS
from rolls.actions.rolling import roll_make
from rolls.specs import RollSpec, SideSpec

READERS, CROWDS, CLICKS = 30, 25, 20


def measure() -> Iterator[Figure]:
    group = Group("Stalled readers", "d100", seed=1)
    crowd = [SideSpec(name=f"Rat {number}") for number in range(limits.SIDES)]
    for _ in range(CROWDS):
        roll_make(actor=group.gm, spec=RollSpec(crowd, opposed=True))
    idler, roller = (each.player for each in group.party[:2])
    assert idler
    assert idler.user
    assert roller
    headers = {"Authorization": f"Token {token_create(user=idler.user, name='Idle')[1]}"}
    work = f"{READERS} stalled readers of {group.campaign.events.count():,} events"

    with running_server() as server, ExitStack() as stack:
        bystander = Visitor(server, roller)
        screen = stack.enter_context(bystander.stream())
        _click_to_card(bystander, screen)
        ports = set()
        with server.memory_watched() as memory:
            for number in range(READERS):
                reader = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
                query = "after=&once=true" if number % 2 else "after="
                address = f"/api/v1/campaigns/{group.campaign.id}/events/?{query}"
                reader.request("GET", address, headers=headers)
                ports.add(reader.sock.getsockname()[1])
            slowest = max(_click_to_card(bystander, screen) for _ in range(CLICKS))
            deadline = time.monotonic() + 2 * PATIENCE_SECONDS
            while _still_open(server, ports) and time.monotonic() < deadline:
                time.sleep(1)
        yield amount_figure(work, max(memory) / 1e6, memory[0] / 1e6, most=60, unit="MB")
        yield seconds_figure(f"{work}: a bystander’s slowest card", slowest, most=1)
        left = _still_open(server, ports)
        yield amount_figure(f"{work}: open a minute later", left, 0, most=0, unit="sockets")


def _click_to_card(visitor: Visitor, screen: HTTPResponse) -> float:
    clicked = time.perf_counter()
    visitor.roll()
    wait_for(screen, b"</article>")
    return time.perf_counter() - clicked


def _still_open(server: Server, ports: set[int]) -> int:
    return sum(
        bool(ports.intersection(each.raddr[1:])) for each in server.process.net_connections()
    )
