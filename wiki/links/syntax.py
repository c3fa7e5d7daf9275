"""How a link is written: `[[name~mark#heading|words]]`, of which only the name is needed."""

import re
import unicodedata
from typing import NamedTuple

from markdown_it.common.utils import unescapeAll

from campaigns.slots import Slot
from campaigns.text import fold
from wiki.models.links import MARK_LENGTH

LINK = "link"
LONGEST_NAME = 200  # More than any title, with a session's number before it.
LONGEST_KEY = 400  # Folding can lengthen a name, and an index holds only so much.

# Single brackets may stand within it in pairs, or after a backslash.
BRACKETED = re.compile(r"\[\[((?:\\.|[^\[\]\\\n]|\[[^\[\]\n]*+\]){1,1000}+)\]\]")
BAR = re.compile(r"\\?\|")  # In a table it takes a backslash.
# A `#` beside a space is part of the name, as in `Room #3` and `C# minor`.
HEADING = re.compile(r"(?<![\\\s&])#(?=\S)")
MARK = re.compile(rf"(?<=[^\\])~([0-9a-f]{{{MARK_LENGTH}}})\Z")
AWKWARD = re.compile(rf"[\\\[\]`]|(?<!\s)#(?=\S)|&(?=#?\w+;)|~(?=[0-9a-f]{{{MARK_LENGTH}}}\Z)")

# A die, with nothing before it but arithmetic. It is cheap, and mistaken dice match it too.
DICE_LIKE = re.compile(
    r"""
    (?: \s*[/!.]r(?:oll)? )?
    (?: [\W\d] (?<![@\[]) | (?<=[\d\s])[xх] | @\w++ | @["“„”][^"“”]++["“”] | \[[^\]]*+\]
      | (?![dwкд][\d(])[^\W\d]++(?=\() )*+
    (?: [dwкд] \s* (?: [\d%(] | f(?:\b|(?=[kd][hl\d])) ) | (?<=\d) d \s* (?: [-+@] | \Z ) )
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Address(NamedTuple):
    spelling: str  # Empty for a heading of the same page.
    mark: str = ""
    heading: str = ""

    @property
    def key(self) -> str:
        return key_of(self.spelling)


def tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def key_of(name: str) -> str:
    """The same in any case, accents or spacing."""
    return " ".join(fold(name).split())[:LONGEST_KEY]


def read_link(inside: str) -> Slot | None:
    """From what stands between the brackets. The slot's values are an `Address`."""
    name, heading, words = _parts(inside)
    name, mark = (name[: found.start()], found[1]) if (found := MARK.search(name)) else (name, "")
    name, heading, words = (tidied(unescapeAll(part)) for part in (name, heading, words))
    if not (name or heading) or len(name) > LONGEST_NAME:
        return None
    return Slot(words or " › ".join(filter(None, [name, heading])), (name, mark, heading))


def reads_as_dice(inside: str) -> bool:
    """In a post. A mark makes a link of a name such as `D20 Inn`."""
    return bool(DICE_LIKE.match(inside)) and not MARK.search(_parts(inside)[0])


def written(name: str, mark: str = "") -> str:
    """A link that is read as this name, in a table too."""
    escaped = AWKWARD.sub(r"\\\g<0>", name).replace("|", "&vert;")
    return f"[[{escaped}~{mark}]]" if mark else f"[[{escaped}]]"


def _parts(inside: str) -> tuple[str, str, str]:
    target, words, *_ = *BAR.split(inside, maxsplit=1), ""
    name, heading, *_ = *HEADING.split(target.strip(), maxsplit=1), ""
    return name, heading, words
