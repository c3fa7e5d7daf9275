"""An imported post in the download of a session's record. All of it is escaped."""

import re
from collections.abc import Iterator

from rolls.history.exports.markdown import escaped
from scenes.access.posts import SeenPost
from scenes.posts.imported.rolls import ShownRoll, shown

UNDERLINE = re.compile(r"^=")  # It would make the line above a heading.


def imported_markdown(post: SeenPost) -> str:
    """Its paragraphs, and then a line for each roll."""
    assert post.imported
    text = post.speaker + post.gap_after_name + post.text if post.is_emote else post.text
    paragraphs = ("  \n".join(_lines(each)) for each in re.split(r"\n\s*\n", text))
    rolls = "\n".join(map(_roll_line, shown(post.imported.rolls)))
    return "\n\n".join(filter(None, [*paragraphs, rolls]))


def _lines(paragraph: str) -> Iterator[str]:
    lines = (UNDERLINE.sub(r"\\=", escaped(line)) for line in paragraph.splitlines())
    return filter(None, lines)


def _roll_line(roll: ShownRoll) -> str:
    parts = [
        escaped(roll.label),
        escaped(roll.formula),
        roll.faces and f"rolled {escaped(roll.faces)}",
        roll.total and f"**Total {roll.total}**",
    ]
    return "- " + " · ".join(filter(None, parts))
