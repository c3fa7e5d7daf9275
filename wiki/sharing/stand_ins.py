"""What a visitor reads in place of members' names, such as "The GM" and "Player 2"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from campaigns.access.characters import known_characters
from campaigns.models import GameSession, Member, Role
from rolls.history.log import kinds_in_use

SOMEONE = "someone"
# What makes a name part of a longer word. Chinese and Japanese put no space around one.
LETTER = r"[^\W_\u2e80-\uffff]"
# These point at nobody, and replacing them would garble the dice or the site's own words.
SAYS_NOTHING = re.compile(r".|\d{1,3}|(the )?(gm|player|spectator)( \d+)?", re.IGNORECASE)


class StandIns:
    """Of all who are or were members. It goes by the words, so it also finds a typed name.

    A session's record has them for its aliases too.
    """

    def __init__(self, viewer: Member, session: GameSession | None = None) -> None:
        self.names: dict[str, str] = {}
        self.mentions: dict[str, str] = {}
        members = dict(_numbered(viewer))
        if session:
            for name, stand_in in _aliases(viewer, session, members):
                self._add(name, stand_in)
        for member, stand_in in members.items():
            name = _spaced(member.name)
            username = member.user.username if member.user else name
            self.mentions[name.lower()] = stand_in
            for short in name.partition(" ")[0], name.replace(" ", ""), username:
                self.mentions.setdefault(short.lower(), stand_in)
            self._add(name, stand_in)

        # A character keeps their name, even if a member's is in it.
        is_named = re.compile(_any_word(self.names)).search
        characters = map(_spaced, known_characters(viewer).values_list("name", flat=True))
        self.names |= {name: name for name in characters if is_named(name)}
        mention, named = _any_word(f"@{each}" for each in self.mentions), _any_word(self.names)
        self.pattern = re.compile(f"(?P<mention>(?i:{mention}))|{named}")

    def put_in(self, text: str) -> str:
        return self.pattern.sub(self._replacement, text)

    def for_mention(self, typed: str) -> str:
        """It may be of a name that its member has since given up."""
        return "@" + self.mentions.get(_spaced(typed).removeprefix("@").lower(), SOMEONE)

    def _add(self, name: str, stand_in: str) -> None:
        if not SAYS_NOTHING.fullmatch(name):
            # Not in lower case, or a member called Will would cost the story a verb.
            self.names |= dict.fromkeys([name, name.title(), name.upper()], stand_in)

    def _replacement(self, found: re.Match[str]) -> str:
        return self.for_mention(found[0]) if found["mention"] else self.names[_spaced(found[0])]


def _numbered(viewer: Member) -> Iterator[tuple[Member, str]]:
    """Within each role, in the order in which they joined."""
    members = viewer.campaign.members.select_related("user").order_by("joined_at", "id")
    has_one_gm = sum(member.is_gm for member in members) == 1
    counts = Counter[str]()
    for member in members:
        counts[member.role] += 1
        numbered = f"{Role(member.role).label} {counts[member.role]}"
        yield member, "The GM" if member.is_gm and has_one_gm else numbered


def _aliases(
    viewer: Member, session: GameSession, members: Mapping[Member, str]
) -> Iterator[tuple[str, str]]:
    """Nothing says whether a name that was matched to nobody is a goblin's or a former player's."""
    by_id = {member.id: stand_in for member, stand_in in members.items()}
    strangers: dict[str, str] = {}
    for kind in kinds_in_use(viewer):
        for alias in kind.aliases(viewer, session):
            name = _spaced(alias.name)
            if alias.member:
                yield name, by_id[alias.member]
            elif alias.character:
                yield name, alias.character
            else:
                yield name, strangers.setdefault(name, f"Speaker {len(strangers) + 1}")


def _any_word(words: Iterable[str]) -> str:
    """A pattern that prefers the longest, and that matches nothing if there are none."""
    longest_first = sorted(filter(None, words), key=len, reverse=True)
    choices = "|".join(r"\s+".join(map(re.escape, each.split())) for each in longest_first)
    return f"(?<!{LETTER})(?:{choices or '(?!)'})(?!{LETTER})"


def _spaced(name: str) -> str:
    return " ".join(name.split())
