"""The numbers before a row, as books and people write them."""

import re
from itertools import pairwise
from typing import NamedTuple

from engine.tables.rows import Span

DASH = "[-‐‑‒–—―−﹣－~]"
_NUMBER = r"[-−]?[0-9]{1,4}"
_SPAN = rf"""
    (?: (?:<=|≤|up\ to)\ ?(?P<at_most>{_NUMBER})
      | (?:>=|≥)\ ?(?P<at_least>{_NUMBER})
      | <\ ?(?P<below>{_NUMBER})
      | >\ ?(?P<above>{_NUMBER})
      | (?P<low>{_NUMBER})
        (?: %?(?:\ ?(?:{DASH}{{1,2}}|\.\.\.?|…)\ ?|\ to\ )(?P<high>{_NUMBER}) (?![0-9]|d[0-9]) %?
          | (?P<upward>\+|\ (?:or|and)\ (?:more|higher|above|over|up)\b)
          | (?P<downward>{DASH}(?=[ :]|$)|\ (?:or|and)\ (?:less|lower|below|under|fewer)\b)
        )?
    )
"""
_FLAGS = re.VERBOSE | re.IGNORECASE
_OPENING = r"[(\[#]?\**"
_ALONE = re.compile(rf"{_OPENING}{_SPAN}(?:\.0+)?[*.:)\],;]*", _FLAGS)
_RUN = re.compile(r"[0-9]{1,4}(?: ?(?:,|/|&|or) ?[0-9]{1,4})+")
# Not the point in `1.5 miles`, the colon in `3:00` or the dash in `3-headed dog`.
_MARK = rf"\ ?(?:\.\)|\.-\ |(?:\.+|…+|:)(?![0-9])|[)\]]|=>?|\ {DASH}+>?(?=\ )|[–—→](?![0-9]))"
_MARKED = re.compile(rf"{_OPENING}{_SPAN}\**(?P<mark>{_MARK})\**\ ?(?P<text>.*)", _FLAGS)
# Before a capital the space may be lost, as in `01–50Rain` and `1-Wolves`, but not in `2D6`.
_GAP = r"\ ?-?(?=(?-i:[A-Z][a-z ]))|\ "
_LOOSE = re.compile(rf"\#?\**{_SPAN}\**(?:{_GAP})(?P<text>.+)", _FLAGS)
# In `1 - 2 wolves` the dash may be a mark, and in `1- Wolves` it may not mean "or less".
_DASHED = re.compile(rf"(?P<low>[0-9]{{1,4}})\ ?{DASH}\ (?P<text>.+)", _FLAGS)
# What a spreadsheet makes of a range such as 1-3.
DATE = re.compile(
    r"[0-9]{1,2}[-. ]+(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:-[0-9]+)?"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-[0-9]{1,2}"
    r"|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}(?: 0?0:00(?::00)?)?",
    re.IGNORECASE,
)


class Numbered(NamedTuple):
    span: Span
    text: str
    is_marked: bool  # `2. Wolves` is surely a row's number, where `2 wolves` may not be.


def span_in(cell: str, *, is_first: bool = False) -> Span | None:
    """For a cell that holds nothing else."""
    if found := _ALONE.fullmatch(cell):
        return _span(found, is_first)
    run = [int(each) for each in re.findall("[0-9]+", cell)] if _RUN.fullmatch(cell) else []
    if run and all(one + 1 == other for one, other in pairwise(run)):
        return Span(run[0], run[-1])
    return None


def numbered(line: str, *, is_first: bool = False, by_dashes: bool = False) -> Numbered | None:
    """`by_dashes` is for a list in which a dash parts each number from its row."""
    found = _longest(line)
    if by_dashes and not (found and found.re is _MARKED):
        found = _DASHED.fullmatch(line) or found
    return found and Numbered(_span(found, is_first), found["text"], found.re is not _LOOSE)


def is_by_dashes(lines: list[str]) -> bool:
    """Whether half are like `1 - Wolves` beyond doubt, or most are like it and count up by one."""
    marked = (found for found in map(_longest, lines) if found and found.re is _MARKED)
    if 2 * sum(bool(re.fullmatch(f" {DASH}", found["mark"])) for found in marked) >= len(lines):
        return True
    numbers = [int(found["low"]) for line in lines if (found := _DASHED.fullmatch(line))]
    steps = sum(one + 1 == other for one, other in pairwise(numbers))
    return steps > 0 and 2 * (steps + 1) > len(lines)


def following_on(spans: list[Span]) -> int:
    """How many start right after the one before."""
    return sum(a.end + 1 == b.start for a, b in pairwise(spans))


def _longest(line: str) -> re.Match[str] | None:
    """`01 - 50 Rain` starts with a range, though it could be row 1 with a dash after it."""
    marked, loose = _MARKED.fullmatch(line), _LOOSE.fullmatch(line)
    return loose if not marked or (loose and loose["high"] and not marked["high"]) else marked


def _span(found: re.Match[str], is_first: bool) -> Span:
    typed = {name: text for name, text in found.groupdict().items() if text}
    for name, step in (("at_most", 0), ("below", -1)):
        if name in typed:
            return Span(None, _number(typed[name]) + step)
    for name, step in (("at_least", 0), ("above", 1)):
        if name in typed:
            return Span(_number(typed[name]) + step, None)
    low = _number(typed["low"])
    if "upward" in typed:
        return Span(_top(typed["low"]) if typed["low"] == "00" else low, None)
    if "downward" in typed:
        return Span(None, low)
    if "high" in typed:
        return Span(low, _top(typed["high"]) if low > 0 else _number(typed["high"]))
    # A lone zero that opens a table is one. After 9 it is how a die shows its top.
    return Span(low, low) if is_first else Span(*[_top(typed["low"])] * 2)


def _number(text: str) -> int:
    return int(text.replace("−", "-"))


def _top(text: str) -> int:
    """Dice show 10 as 0, and 100 as 00."""
    return _number(text) or int("1" + text.lstrip("-−"))
