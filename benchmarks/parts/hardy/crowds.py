"""A whole campaign opens its table at once, and a GM starts many archives, beside another group."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from accounts.models import User
from benchmarks.figures import Figure, amount_figure, seconds_figure, seconds_of
from benchmarks.seeding.evenings import Group
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns import limits
from campaigns.actions.characters import character_create
from campaigns.models import Member, Role

CHARACTERS, ARCHIVES, ROLLS = 300, 12, 500


def measure() -> Iterator[Figure]:
    crowd, neighbours = Group("Crowd", "d100", 0), Group("Neighbours", "d100", 0)
    members = _fill(crowd)
    crowd.play(evenings=1, rolls_each=ROLLS, first_number=1)
    with running_server() as server:
        bystander = Visitor(server, neighbours.gm)
        bystander.get(bystander.url("table"))
        work = f"{len(members)} members open a table of {CHARACTERS} characters"
        yield from _at_once(work, [Visitor(server, each) for each in members], "table", bystander)
        gms = [Visitor(server, crowd.gm) for _ in range(ARCHIVES)]
        yield from _at_once(f"A GM starts {ARCHIVES} archives", gms, "campaign_export", bystander)


def _fill(group: Group) -> list[Member]:
    """As many members as a campaign holds, each with a character, and NPCs for the rest."""
    campaign, values = group.campaign, group.party[0].values
    for number in range(campaign.members.count(), limits.MEMBERS):
        user = User.objects.create(username=f"{campaign} {number}")
        player = campaign.members.create(user=user, name=str(user), role=Role.PLAYER)
        character_create(actor=player, name=f"Hero {number}", is_npc=False, values=values)
    for number in range(campaign.characters.count(), CHARACTERS):
        character_create(actor=group.gm, name=f"Guard {number}", is_npc=True)
    return list(campaign.members.all())


def _at_once(
    work: str, visitors: Sequence[Visitor], url_name: str, bystander: Visitor
) -> Iterator[Figure]:
    waits: list[float] = []
    start = time.perf_counter()
    with ThreadPoolExecutor(len(visitors)) as threads:
        answers = [threads.submit(each.get, each.url(url_name)) for each in visitors]
        while not all(answer.done() for answer in answers):
            waits.append(seconds_of(partial(bystander.get, bystander.url("table"))))
            time.sleep(0.2)
    work = f"{work} (in {time.perf_counter() - start:.0f} s)"
    refused = sum(answer.exception() is not None for answer in answers)
    yield amount_figure(work, refused, 0, most=0, unit="refused")
    yield seconds_figure("Meanwhile, another group’s table at its slowest", max(waits), most=2)
