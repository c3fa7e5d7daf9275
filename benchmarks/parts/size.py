"""A campaign of 100,000 rolls beside one of 1,000. Each row is the worst of its cases."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import click

from benchmarks.figures import Figure, Work, medians, time_figure
from benchmarks.people import gm_of, player_of
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns.systems import SYSTEMS
from campaigns.systems.sheets import SKILL
from rolls.access.rolls import visible_rolls
from rolls.history.paging import PAGE_SIZE

Cases = Mapping[str, Work]


def the_table(visitor: Visitor) -> Cases:
    return visits(visitor, {"the page": visitor.url("table")})


def a_roll(visitor: Visitor) -> Cases:
    oldest = visible_rolls(visitor.member).reverse()[0]
    cases = visits(visitor, {"its page": visitor.url("roll", oldest.id)})
    return cases if visitor.member.is_gm else {**cases, "making one": visitor.roll}


def history(visitor: Visitor) -> Cases:
    rolls = visible_rolls(visitor.member).values_list("id", flat=True)
    cursors = {"middle": rolls[rolls.count() // 2], "last": rolls.reverse()[PAGE_SIZE]}
    pages = {name: visitor.url("history", cursor=str(each)) for name, each in cursors.items()}
    return visits(visitor, {"first": visitor.url("history"), **pages})


def searches(visitor: Visitor) -> Cases:
    campaign = visitor.member.campaign
    hero, friend = (str(each.id) for each in campaign.characters.filter(is_npc=False)[:2])
    skill = campaign.traits.of(SKILL)[0].key
    outcome = list(campaign.rules.outcomes)[-1]
    queries = {
        "one letter, no match": {"q": "ж"},
        "a mark, no match": {"q": "?"},
        "a Cyrillic word, no match": {"q": "фонарь"},
        "two letters, no match": {"q": "qz"},
        "two common letters, no match": {"q": "eo"},
        "two letters": {"q": "th"},
        "a word, no match": {"q": "zeppelin"},
        "a word": {"q": "lantern"},
        "two words, no match together": {"q": "ledger lantern"},
        "two names, no match together": {"q": "vex odo"},
        "a player’s name": {"q": "player"},
        "typed dice, no match": {"typed": "true"},
        "no session, no match": {"session": "none"},
        "the first session": {"session": str(campaign.sessions.earliest("number").id)},
        "a kind, no match": {"kind": "number"},
        "two who never met": {"character": hero, "versus": friend},
        "a character’s skill": {"character": hero, "skill": skill},
        "a player": {"player": str(player_of(campaign.name).id)},
        "an outcome": {"outcome": outcome},
        "an outcome as a success, no match": {"outcome": outcome, "success": "true"},
        "a character’s own outcome": {"character": hero, "outcome": outcome},
        "the table’s tests": {"counted": "true"},
        "a character’s tests": {"counted": "true", "character": hero},
        "a face of a die": {"face": "d100:7" if campaign.system == "d100" else "d10:7"},
        "starred": {"starred": "true"},
        "voided": {"voided": "true"},
    }
    return visits(visitor, {name: visitor.url("history", **q) for name, q in queries.items()})


def statistics(visitor: Visitor) -> Cases:
    hero = visitor.member.campaign.characters.filter(is_npc=False).earliest("name")
    urls = {
        "the campaign": visitor.url("statistics"),
        "a character": visitor.url("statistics", character=str(hero.id)),
        "the dice": visitor.url("fairness"),
    }
    return visits(visitor, urls)


@dataclass(frozen=True)
class Comparison:
    title: str
    cases: Callable[[Visitor], Cases]
    most: float
    rounds: int


COMPARISONS = (
    Comparison("the table", the_table, most=1.5, rounds=20),
    Comparison("a history page", history, most=1.5, rounds=15),
    Comparison("a search or filter", searches, most=5, rounds=3),
    Comparison("a statistics page", statistics, most=10, rounds=3),
    Comparison("a roll", a_roll, most=1.5, rounds=20),
)


def measure() -> Iterator[Figure]:
    with running_server() as server:
        pairs = {
            f"{role}, {system}": [
                Visitor(server, member_of(f"{size} {system}")) for size in ("Large", "Small")
            ]
            for system in SYSTEMS
            for role, member_of in (("player", player_of), ("GM", gm_of))
        }
        yield from compare(pairs, COMPARISONS, "100,000 rolls beside 1,000")


def compare(
    pairs: Mapping[str, Sequence[Visitor]], comparisons: Sequence[Comparison], sizes: str
) -> Iterator[Figure]:
    """Each pair is a visitor to a large campaign, and their like in a small one."""
    for comparison in comparisons:
        times = {}
        for who, pair in pairs.items():
            in_large, in_small = map(comparison.cases, pair)
            for name in in_large:
                large, small = medians(in_large[name], in_small[name], rounds=comparison.rounds)
                times[f"{name}; {who}"] = large, small
                click.echo(f"  {large / small:5.1f} × {large:.3f} s  {name}; {who}", err=True)
        worst = max(times, key=lambda case: times[case][0] / times[case][1])
        work = f"{sizes}: {comparison.title} (worst: {worst})"
        yield time_figure(work, *times[worst], most=comparison.most)


def visits(visitor: Visitor, urls: Mapping[str, str]) -> Cases:
    return {name: partial(visitor.get, url) for name, url in urls.items()}
