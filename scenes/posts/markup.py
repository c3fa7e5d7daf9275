"""A post's Markdown as HTML that is the same for every reader, with a slot for each `[[dice]]`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import unescape

from django.utils.html import format_html
from markdown_it.rules_inline import StateInline

from campaigns import markdown
from campaigns.rendering import SHORT
from wiki.links.syntax import reads_as_dice

TOP_HEADING = 4  # Under a scene's, in a session's record.
MOST_SLOTS = 100  # Only an edit can hold more than a post may roll. The rest stay as text.
CONTEXT = 60

# A part's label has brackets of its own: `[[1d8[slashing] + 2d6[fire]]]`.
BRACKETED = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*+\])++)\]\]")
# The cleaner's output is regular, and only a link has attributes that a writer chooses. Markdown
# has no way to write `<samp>`, so nobody can forge a slot.
NOT_PROSE = re.compile(
    r'<samp>(?P<dice>.*?)</samp>|<a (?:[^>"]|"[^"]*")*+>.*?</a>|<code>.*?</code>'
    r"|<data .*?</data>|<[^>]*+>",
    re.DOTALL,
)
LINK_OR_SLOT = re.compile(r'<a (?:[^>"]|"[^"]*")*+>|<samp>(?P<dice>.*?)</samp>', re.DOTALL)


@dataclass(frozen=True)
class Slot:
    source: str
    before: str  # The words since the previous slot, or the last of them.
    after: str


def _dice(state: StateInline, silent: bool) -> bool:
    """A chip is a link, so the words of another link hold none."""
    if silent or state.linkLevel:
        return False
    found = BRACKETED.match(state.src, state.pos, state.posMax)
    if not found or not reads_as_dice(source := " ".join(found[1].split())):
        return False
    state.env["slots"] = state.env.get("slots", 0) + 1
    if state.env["slots"] > MOST_SLOTS:
        state.pending += found[0]
    else:
        state.push("html_inline", "", 0).content = format_html("<samp>{}</samp>", source)
    state.pos = found.end()
    return True


PARSER = markdown.new_parser()
PARSER.inline.ruler.before("link", "dice", _dice)


def render(text: str) -> str:
    """A link to a roll stays a link, since the log has that roll's card already."""
    remembering = _recent_long if len(text) > SHORT else _recent_short
    return remembering(text)


def _render(text: str) -> str:
    return markdown.render(text, top_heading=TOP_HEADING, parser=PARSER)


_recent_short, _recent_long = lru_cache(2048)(_render), lru_cache(16)(_render)


def slots_in(html: str) -> list[Slot]:
    if "<samp>" not in html:
        return []
    found = [each for each in LINK_OR_SLOT.finditer(html) if each["dice"]]
    starts, ends = [0, *(each.end() for each in found)], [*(e.start() for e in found), len(html)]
    words = [_words(html[start:end]) for start, end in zip(starts, ends, strict=True)]
    return [
        Slot(unescape(each["dice"]), words[place][-CONTEXT:], words[place + 1][:CONTEXT])
        for place, each in enumerate(found)
    ]


def _words(html: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub(r"<[^<>]*+>|&\w++;", " ", html).casefold()))


def with_slots_filled(html: str, fillings: Iterator[str]) -> str:
    if "<samp>" not in html:
        return html
    return LINK_OR_SLOT.sub(lambda found: next(fillings) if found["dice"] else found[0], html)


def with_prose_changed(html: str, change: Callable[[str], str]) -> str:
    """`change` takes each run of plain text that has an `@`, and gives HTML."""
    if "@" not in html:
        return html
    return "".join(
        (change(unescape(prose)) if "@" in prose else prose) + rest for prose, rest in _runs(html)
    )


def prose_in(html: str) -> list[str]:
    """The runs of text outside code, links and dice."""
    return [unescape(prose) for prose, _ in _runs(html) if prose.strip()]


def _runs(html: str) -> Iterator[tuple[str, str]]:
    position = 0
    for found in NOT_PROSE.finditer(html):
        yield html[position : found.start()], found[0]
        position = found.end()
    yield html[position:], ""
