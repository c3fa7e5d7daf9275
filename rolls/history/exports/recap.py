"""A recap as Markdown that reads elsewhere as it does on the site."""

import re
from collections.abc import Callable
from itertools import islice

from campaigns.markdown import ID, MOST_CARDS, TIMES_SIGN
from campaigns.models import Member
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all, visible_rolls, with_record

ROLL_LINK = (
    rf"(?P<opening>\]\(|[<\[])?(?P<host>https?://[^/\s]+)?"
    rf"(?P<path>/c/{ID}/rolls/(?P<id>{ID})/?(?:[?#][\w=&-]+)?)"
)
# Code and other addresses are matched only so that nothing inside them is.
PARTS = re.compile(rf"`[^`]*`|{ROLL_LINK}|https?://\S+|(?P<times>{TIMES_SIGN.pattern})")


def portable(recap: str, viewer: Member, origin: str, words_for: Callable[[SeenRoll], str]) -> str:
    """Where the page shows a roll's card, a link says what the viewer may see of it."""
    linked = dict.fromkeys(part["id"] for part in PARTS.finditer(recap) if part["id"])
    rolls = with_record(visible_rolls(viewer).filter(id__in=list(islice(linked, MOST_CARDS))))
    words = {str(roll.id): words_for(roll) for roll in see_all(rolls, viewer)}

    def rewritten(part: re.Match[str]) -> str:
        if not part["id"]:
            return r"\*" if part["times"] else part[0]
        address = (part["host"] or origin) + part["path"]
        if part["opening"]:
            return part["opening"] + address
        return f"[{words[part['id']]}]({address})" if part["id"] in words else f"<{address}>"

    return PARTS.sub(rewritten, recap)
