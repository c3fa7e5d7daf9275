"""The table and the history beside the floor, and what a first visit downloads."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import urljoin

from benchmarks.figures import Figure, amount_figure, medians, time_figure
from benchmarks.people import gm_of, player_of
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns.systems import SYSTEMS

PAGES = {"table": "The table page", "history": "A history page of 50 rolls"}
IN_HTML = re.compile(r'<(?:link|script|img)\b[^>]*\b(?:href|src)="([^"]+)"')
IN_CSS_OR_SCRIPT = re.compile(r'(?:url\(|\bimport\b[^"\n]*)"([./][^"]+)"')


def measure() -> Iterator[Figure]:
    with running_server() as server:
        visitors = {
            f"{role}, {system}": Visitor(server, member_of(f"Small {system}"))
            for system in SYSTEMS
            for role, member_of in (("player", player_of), ("GM", gm_of))
        }
        for name, title in PAGES.items():
            times = {
                who: medians(partial(visitor.get, visitor.url(name)), visitor.floor, rounds=50)
                for who, visitor in visitors.items()
            }
            who = max(times, key=lambda who: times[who][0] / times[who][1])
            yield time_figure(f"{title} (worst: {who})", *times[who], most=6)
        size = max(map(_first_load, visitors.values()))
        yield amount_figure(
            "The table’s first load, compressed", size / 1000, 0, most=150, unit="KB"
        )


def _first_load(visitor: Visitor) -> int:
    """The bytes of the page and of every file that it leads a browser to."""
    page = visitor.url("table")
    urls = [page, *dict.fromkeys(IN_HTML.findall(visitor.text(page)))]
    for url in urls:
        if url.endswith((".css", ".js")):
            found = {urljoin(url, each) for each in IN_CSS_OR_SCRIPT.findall(visitor.text(url))}
            urls.extend(found.difference(urls))
    return sum(len(visitor.get(url)) for url in urls)
