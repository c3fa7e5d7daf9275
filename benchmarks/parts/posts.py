"""A post beside a roll, and a campaign of 100,000 posts beside one of 1,000."""

from collections.abc import Iterator
from itertools import count

from benchmarks.figures import Figure, medians, time_figure
from benchmarks.parts.size import Cases, Comparison, compare, the_table, visits
from benchmarks.people import gm_of, player_of
from benchmarks.seeding.stories import RARE_WORD
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from scenes.access.posts import visible_posts

# Each is new, as a worker remembers what it has rendered.
LINES = (f"Vex leans on the gate, and offers the guard {price} for the ferry." for price in count())
QUERIES = {
    "a rare word": RARE_WORD,
    "a common word": "the",
    "a word": "lantern",
    "two words": "ledger lantern",
    "two letters": "th",
    "two rare letters": "qu",
    "a word, no match": "zeppelin",
    "a Cyrillic word, no match": "фонарь",
    "two letters, no match": "qz",
    "two common letters, no match": "eo",
    "a common word and one with no match": "the zeppelin",
}


def the_table_and_its_filters(visitor: Visitor) -> Cases:
    filtered = {f"{only} only": visitor.url("table", only=only) for only in ("rolls", "story")}
    return {**the_table(visitor), **visits(visitor, filtered)}


def older_entries(visitor: Visitor) -> Cases:
    posts = visible_posts(visitor.member).values_list("id", flat=True)
    old = str(posts.reverse()[100])
    urls = {"a page": visitor.url("log", cursor=old), "around a post": visitor.url("log", at=old)}
    return visits(visitor, urls)


def searches(visitor: Visitor) -> Cases:
    return visits(visitor, {name: visitor.url("log", q=words) for name, words in QUERIES.items()})


COMPARISONS = (
    Comparison("the table", the_table_and_its_filters, most=1.5, rounds=20),
    Comparison("older entries", older_entries, most=1.5, rounds=15),
    Comparison("a search of the log", searches, most=5, rounds=5),
)


def measure() -> Iterator[Figure]:
    with running_server() as server:
        pairs = {
            role: [Visitor(server, member_of(f"{size} story")) for size in ("Large", "Small")]
            for role, member_of in (("player", player_of), ("GM", gm_of))
        }
        yield from compare(pairs, COMPARISONS, "100,000 posts beside 1,000")

        player = pairs["player"][0]
        post, roll = medians(lambda: player.write(next(LINES)), player.roll, rounds=300)
        yield time_figure("A post, beside a roll from the sheet", post, roll, most=1)
