"""A wiki of 5,000 pages beside one of 50."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.parts.posts import QUERIES
from benchmarks.parts.size import Cases, Comparison, compare, visits
from benchmarks.people import gm_of, player_of
from benchmarks.seeding.worlds import HUB, USUAL
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns.access.notes import pages


def a_page(visitor: Visitor) -> Cases:
    named = {"three links to it": USUAL, "one page in five links to it": HUB}
    ids = {case: pages(visitor.member).get(title=title).id for case, title in named.items()}
    return visits(visitor, {case: visitor.url("page", each) for case, each in ids.items()})


def searches(visitor: Visitor) -> Cases:
    queries = QUERIES | {"a title": USUAL, "a word of many titles": "abbey", "a name": "vex"}
    return visits(visitor, {name: visitor.url("search", q=q) for name, q in queries.items()})


COMPARISONS = (
    Comparison("a page with its backlinks", a_page, most=1.5, rounds=30),
    Comparison("a search", searches, most=1.5, rounds=10),
)


def measure() -> Iterator[Figure]:
    with running_server() as server:
        pairs = {
            role: [Visitor(server, member_of(f"{size} world")) for size in ("Large", "Small")]
            for role, member_of in (("player", player_of), ("GM", gm_of))
        }
        yield from compare(pairs, COMPARISONS, "5,000 pages beside 50")
