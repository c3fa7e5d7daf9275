"""A post in the download of a session's record.

Its Markdown is written afresh from what the site made of it, inside a quotation. So in any other
program it holds no HTML, picture or heading, and nothing that could pass for a roll of the record.
"""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent

from django.utils import timezone
from markdown_it.tree import SyntaxTreeNode

from rolls.history.exports.markdown import MARKUP, escaped
from scenes.access.posts import SeenPost
from scenes.models import Voice
from scenes.posts import markup
from scenes.posts.cards import Card, listeners_of
from scenes.posts.chips import Chip
from scenes.posts.imported.portable import imported_markdown

EMPHASIS = {"em": "*", "strong": "**", "s": "~~"}
# An underline would make a heading, and a `!` before a link a picture.
MORE_MARKUP = re.compile(r"^\s*=|!\Z")


def as_markdown(card: Card) -> str:
    post = card.post
    remarks = "; ".join(escaped(note) for note, applies in _notes(post).items() if applies)
    head = f"- {timezone.localtime(post.created_at):%H:%M} **{escaped(post.speaker)}**"
    head += f" ({remarks})\n" if remarks else "\n"
    text = imported_markdown(post) if post.imported else post.text and _written(card)
    return f"{head}{indent(_quoted(text), '  ')}\n" if text else head


def _notes(post: SeenPost) -> dict[str, bool]:
    hidden = {"hidden by a GM": post.is_hidden}
    if post.imported:
        return {f"imported from {post.imported.tool}": True, "GMs only": post.is_whisper, **hidden}
    return {
        "out of character": post.voice == Voice.SELF,
        f"whisper to {listeners_of(post)}": post.is_whisper,
        "edited": post.edited_at is not None,
        "withdrawn": post.is_withdrawn,
        **hidden,
    }


def _written(card: Card) -> str:
    post = card.post
    tree = SyntaxTreeNode(markup.PARSER.parse(post.text))
    text = Writer(card.chips).blocks(tree)
    if post.is_emote:
        runs_on = tree.children and tree.children[0].type == "paragraph"
        text = escaped(post.speaker) + (" " if runs_on else "\n\n") + text
    if card.edited_out:
        text += f"\n\nAlso rolled, and since edited out: {' '.join(map(_chip, card.edited_out))}"
    return text


class Writer:
    def __init__(self, chips: Sequence[Chip]) -> None:
        self.chips = iter(chips)

    def blocks(self, parent: SyntaxTreeNode) -> str:
        return "\n\n".join(map(self._block, parent.children))

    def _block(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "paragraph":
                return self._words(node)
            case "heading":
                return f"**{words}**" if (words := self._words(node)) else ""
            case "blockquote":
                return _quoted(self.blocks(node))
            case "bullet_list" | "ordered_list":
                return "\n".join(map(self._item, node.children))
            case "table":
                return "\n".join(self._rows(node))
            case "hr":
                return "* * *"
        fence = _longer_than_any_in(node.content, at_least=3)
        return f"{fence}\n{node.content.rstrip()}\n{fence}"

    def _item(self, item: SyntaxTreeNode) -> str:
        marker = f"{item.info}{item.markup} "
        return marker + _prefixed(self.blocks(item), " " * len(marker))[len(marker) :]

    def _rows(self, table: SyntaxTreeNode) -> Iterator[str]:
        for place, row in enumerate(row for part in table.children for row in part.children):
            cells = (re.sub(r"(?<!\\)\|", r"\\|", self._words(cell)) for cell in row.children)
            yield f"| {' | '.join(cells)} |"
            if place == 0:
                yield "|" + " --- |" * len(row.children)

    def _words(self, parent: SyntaxTreeNode) -> str:
        return "".join(map(self._inline, parent.children))

    def _inline(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "text" | "slot":
                text = MARKUP.sub(r"\\\g<0>", re.sub(r"\s", " ", node.content))
                return MORE_MARKUP.sub(lambda found: f"\\{found[0][-1]}", text)
            case "softbreak" | "hardbreak":
                return "  \n"
            case "code_inline":
                ticks = _longer_than_any_in(node.content, at_least=1)
                return f"{ticks} {node.content} {ticks}"
            case "html_inline":
                return _chip(next(self.chips))
            case "link":
                return f"[{self._words(node)}](<{node.attrs['href']}>)"
        mark = EMPHASIS.get(node.type, "")
        return f"{mark}{self._words(node)}{mark}"


def _chip(chip: Chip) -> str:
    result = f": **{escaped(f'{chip.total} {chip.outcome}')}**" if not chip.is_blank else ""
    return rf"\[{escaped(chip.source)}{result}{f', {chip.note}' if chip.note else ''}\]"


def _quoted(text: str) -> str:
    return _prefixed(text, "> ")


def _prefixed(text: str, prefix: str) -> str:
    return "\n".join(prefix + line if line else prefix.rstrip() for line in text.splitlines())


def _longer_than_any_in(code: str, *, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", code))])
