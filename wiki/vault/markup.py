"""The two ways of writing a link or a picture, which both sides of a vault read."""

import re

from wiki.links.syntax import BRACKETED

LINK_OR_PICTURE = re.compile(
    rf"""
    (?<!\\) (?P<embed>!?)
    (?: (?P<bracketed> {BRACKETED.pattern} )
      | \[ (?P<words> (?: \\. | [^\[\]\\\n] | \[[^\[\]\n]*+\] ){{0,1000}}+ ) \]
        \( (?P<address> <[^<>\n]{{1,1000}}+> | (?: [^()\s] | \([^()\s]*+\) ){{1,1000}}+ )
        (?P<title> [ ]+"[^"\n]{{0,1000}}+" )? \)
    )
    """,
    re.VERBOSE,
)


def bracketed(target: str, heading: str, words: str, *, in_table: bool) -> str:
    """`target` and `words` are written as they should stand."""
    bar = r"\|" if in_table else "|"
    return f"[[{target}{'#' + heading if heading else ''}{bar + words if words else ''}]]"


def is_in_table(found: re.Match[str]) -> bool:
    """There a bare `|` would end the cell. Elsewhere the backslash does no harm."""
    text, start = found.string, max(found.start() - 2_000, 0)
    before = text[start : found.start()].rpartition("\n")[2]
    after = text[found.end() : found.end() + 2_000].partition("\n")[0]
    return r"\|" in found[0] or before.lstrip(" \t>").startswith("|") or " | " in before + after


def with_address(found: re.Match[str], address: str) -> str:
    return f"{found['embed']}[{found['words']}]({address}{found['title'] or ''})"
