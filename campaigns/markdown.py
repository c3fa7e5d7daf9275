"""Markdown as HTML that runs nothing and loads nothing from another host."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from uuid import UUID

import nh3
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import normalize_newlines
from markdown_it import MarkdownIt
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.rules_block import StateBlock, blockquote, list_block, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.slots import SLOT_KINDS, Slot, SlotKind, empty_slot

MOST_CARDS = 50  # Each is a request from every reader.
MOST_TOKENS = 50_000
TOKENS_IN_A_CELL = 3
DEEPEST = 20  # Brackets and quotations take time in proportion to how deep they may nest.

ID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
ROLL_PATH = f"/c/({ID})/rolls/({ID})/?"
PASTED_LINK = re.compile(rf"https?://[^\s<>]+|{ROLL_PATH}")
ROLL_LINK = re.compile(rf"(?:https?://[^/]+)?{ROLL_PATH}(?:[?#].*)?")
AFTER_SCHEME = re.compile(r"(?:(?<=http)|(?<=https))://[^\s<>`]+")
VERBATIM = r"\\.|```[^`]*+```|`[^`\n]++`"  # An escaped sign, or code.
STOPS, MARKS, BRACKETS = ".,;:!?'\"’”…»", "*_~", {")": "(", "]": "["}

# A lone star between two factors: `2d6*10`, `level*2`, `3*STR`, `(a+b)*(c+d)` or `STR*DEX`.
TIMES_SIGN = re.compile(
    r"(?<=\d)\*(?=[A-Za-z\d(])|(?<=[A-Za-z)])\*(?=\d|\(\d)|(?<=\))\*(?=\()"
    r"|(?<=[A-Z]{2})\*(?=[A-Z]{2})"
)

CLEANER = nh3.Cleaner(
    attributes={
        "a": {"href", "title"},
        "data": {"value"},
        "ol": {"start"},
        "span": {"hx-get", "hx-trigger", "hx-swap"},
    },
    # Only a table has a div around it. In Safari, the keyboard scrolls only what can take focus.
    set_tag_attribute_values={"div": {"class": "scrolls", "tabindex": "0"}},
    url_schemes={"http", "https", "mailto"},
)


def _bounded_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are padded with cells, so a few lines could otherwise make millions."""
    if len(state.tokens) >= MOST_TOKENS or not table(state, start, end, silent=True):
        return False
    # As many as the whole text could spell out, and some to spare. Later rows stay as text.
    cells_left = len(state.src) // 2 + 200 - len(state.tokens) // TOKENS_IN_A_CELL
    ruling = state.src[state.bMarks[start + 1] : state.eMarks[start + 1]]
    rows = cells_left // len(re.findall("-+", ruling))
    return rows > 0 and table(state, start, min(end, start + 2 + rows), silent)


def _shallow(rule: RuleFuncBlockType) -> RuleFuncBlockType:
    """What nests too deeply stays as text. The parser would drop it, and all that follows."""

    def bounded(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        return (silent or state.level + 2 < DEEPEST) and rule(state, start, end, silent)

    return bounded


def _taken_literally(state: StateInline, silent: bool) -> bool:
    """Keeps the stars of a sum, and the marks within an address, from becoming emphasis."""
    if found := TIMES_SIGN.match(state.src, state.pos, state.posMax):
        text = found[0]
    # Silently, the parser is looking for the end of a link's words, which an address would hide.
    elif not silent and (found := AFTER_SCHEME.match(state.src, state.pos, state.posMax)):
        text = _address_in(found[0], STOPS + MARKS)
    else:
        return False
    if not silent:
        state.pending += text
    state.pos += len(text)
    return True


def _address_in(text: str, stops: str) -> str:
    """Without what the sentence puts after it. A bracket that the address opened is its own."""
    unopened = {close: text.count(close) - text.count(start) for close, start in BRACKETS.items()}
    end = len(text)
    while (last := text[end - 1]) in stops or unopened.get(last, 0) > 0:
        unopened[last] = unopened.get(last, 0) - 1
        end -= 1
    return text[:end]


def _slot(state: StateInline, silent: bool) -> bool:
    """What fills a slot may be a link, so the words of another link hold none."""
    if silent or state.linkLevel:
        return False
    for key, kind in SLOT_KINDS.items():
        found = kind.pattern.match(state.src, state.pos, state.posMax)
        if found and (slot := kind.read(found)):
            token = state.push("slot", "", 0)
            token.info, token.content, token.meta = key, slot.words, {"slot": slot}
            state.pos = found.end()
            return True
    return False


def _slot_html(renderer: object, tokens: list[Token], place: int, *_: object) -> str:
    return empty_slot(tokens[place].info, tokens[place].meta["slot"])


def new_parser() -> MarkdownIt:
    """For a kind of text that adds rules of its own."""
    parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": DEEPEST})
    # Without images, a picture's address is a link. References would repeat one address endlessly.
    parser.disable(["image", "reference"])
    blocks = parser.block.ruler
    blocks.at("table", _bounded_table, {"alt": ["paragraph"]})
    blocks.at("list", _shallow(list_block), {"alt": ["paragraph", "blockquote"]})
    blocks.at("blockquote", _shallow(blockquote), {"alt": ["paragraph", "blockquote", "list"]})
    parser.inline.ruler.before("emphasis", "literal", _taken_literally)
    parser.inline.ruler.after("link", "slot", _slot)
    parser.add_render_rule("slot", _slot_html)
    parser.add_render_rule("table_open", lambda *_: "<div><table>\n")
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


PARSER = new_parser()


def render(
    text: str, campaign_id: UUID | None = None, *, top_heading: int = 3, parser: MarkdownIt = PARSER
) -> SafeString:
    """Pasted links to this campaign's rolls load their cards, for readers who may see them.

    It can take seconds, so pages go through `campaigns.rendering`.
    """
    blocks = parser.parse(text)
    _lower_headings(blocks, top_heading)
    links = PastedLinks(campaign_id)
    for block in blocks:
        if block.children:
            block.children = list(links.linked(block.children))
    return mark_safe(CLEANER.clean(parser.renderer.render(blocks, parser.options, {})))


def slots_of(kind: str, text: str, parser: MarkdownIt = PARSER) -> list[Slot]:
    """Those that `render` would leave. It reads the words of only the blocks that may have one."""
    opening = SLOT_KINDS[kind].opening
    if opening not in text:
        return []
    blocks: list[Token] = []
    inline: list[Token] = []
    parser.block.parse(normalize_newlines(text), parser, {}, blocks)
    for block in blocks:
        if block.type == "inline" and opening in block.content:
            inline += parser.inline.parse(block.content, parser, {}, [])
    return [token.meta["slot"] for token in inline if token.type == "slot" and token.info == kind]


def with_slots_as_words(
    text: str, escape: Callable[[str], str] = str, parser: MarkdownIt = PARSER
) -> str:
    """The text as it was typed, for a place where a link or a picture would lead nowhere."""
    for key, kind in SLOT_KINDS.items():
        if slots := set(slots_of(key, text, parser)):
            text = "".join(_worded(text, kind, slots, escape))
    return text


def _worded(
    text: str, kind: SlotKind, slots: set[Slot], escape: Callable[[str], str]
) -> Iterator[str]:
    position = 0
    for mark in re.finditer(f"{VERBATIM}|(?={re.escape(kind.opening)})", text):
        found = mark.start() >= position and kind.pattern.match(text, mark.start())
        if found and (slot := kind.read(found)) and slot in slots:
            yield text[position : found.start()] + escape(slot.words)
            position = found.end()
    yield text[position:]


@lru_cache(maxsize=1024)
def plain_text(text: str) -> str:
    """The words alone, on one line, with a dot between the blocks. For short passages."""
    blocks = (
        "".join(" " if "break" in token.type else token.content for token in block.children)
        if block.children
        else block.content
        for block in PARSER.parse(text)
    )
    # A link to a roll stands for a card, which has no place in a line of text.
    worded = (block for block in blocks if block and not ROLL_LINK.fullmatch(block.strip()))
    return " ".join(" · ".join(worded).split())


def _lower_headings(blocks: list[Token], top: int) -> None:
    """Fit the writer's headings under those of the page, with no level skipped."""
    headings = [block for block in blocks if block.type.startswith("heading_")]
    levels = sorted({heading.tag for heading in headings})
    for heading in headings:
        heading.tag = f"h{min(top + levels.index(heading.tag), 6)}"


class PastedLinks:
    """Turns bare addresses into links, and the first one to each roll into its card."""

    def __init__(self, campaign_id: UUID | None) -> None:
        self.campaign_id = campaign_id
        self.rolls_shown: set[str] = set()

    def linked(self, tokens: list[Token]) -> Iterator[Token]:
        inside_link = False
        for token in tokens:
            if token.type in ("link_open", "link_close"):
                inside_link = token.type == "link_open"
            if inside_link or token.type != "text":
                yield token
                continue
            position = 0
            for found in PASTED_LINK.finditer(token.content):
                yield Token("text", "", 0, content=token.content[position : found.start()])
                address = _address_in(found[0], STOPS)
                yield Token("html_inline", "", 0, content=self._html(address))
                position = found.start() + len(address)
            yield Token("text", "", 0, content=token.content[position:])

    def _html(self, address: str) -> str:
        link = format_html('<a href="{0}">{0}</a>', address)
        # Any host will do: one site has several names on a home network.
        roll = ROLL_LINK.fullmatch(address)
        if not roll or roll[1] != str(self.campaign_id):
            return link
        if roll[2] in self.rolls_shown or len(self.rolls_shown) == MOST_CARDS:
            return link
        self.rolls_shown.add(roll[2])
        card = reverse("roll_card", args=roll.groups())
        return format_html(
            '<span hx-get="{}" hx-trigger="load" hx-swap="outerHTML">{}</span>', card, link
        )
