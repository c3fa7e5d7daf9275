"""Who sees how much of a roll. Each rule is here twice: for one roll, and as a query's condition.

Change a pair together. `tests/secrecy/test_visibility.py` holds its two halves equal.
"""

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import islice
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from campaigns import limits
from campaigns.models import Campaign, Member, Role
from rolls.models import Request, RequestSide, Roll, RollNote, Side
from rolls.models.audiences import OPEN, PERSONAL, Audience


class Level(IntEnum):
    NOTHING = 0
    THAT_THEY_ROLLED = 1
    OUTCOME = 2
    ALL = 3


def onlooker(campaign: Campaign) -> Member:
    """A spectator who is nobody in particular, for a shared screen or a chat channel."""
    return Member(campaign=campaign, role=Role.SPECTATOR)


# A roll as a whole.


def level_of(viewer: Member, audience: str, told: Collection[UUID | None]) -> Level:
    if viewer.is_gm or audience == Audience.EVERYONE:
        return Level.ALL
    if audience == Audience.OUTCOME:
        return Level.OUTCOME
    if audience in PERSONAL and viewer.id in told:
        return Level.ALL if audience == Audience.PRIVATE else Level.THAT_THEY_ROLLED
    return Level.NOTHING


def sees_at_least(viewer: Member, level: Level, through: str = "") -> Q:
    """The rolls for which `level_of` is at least `level`. From sides, `through` is `roll__`."""
    if viewer.is_gm:
        return Q()

    def audiences(among: Collection[Audience]) -> Q:
        reaching = [each for each in among if level_of(viewer, each, [viewer.id]) >= level]
        return Q(**{f"{through}audience__in": reaching})

    private, blind = audiences([Audience.PRIVATE]), audiences([Audience.BLIND])
    plays = Q(**{f"{through}players__contains": [viewer.id]})
    return audiences(OPEN) | private & told_in_private(viewer, through) | blind & plays


def told_in_private(viewer: Member, through: str = "") -> Q:
    """The rolls whose `told` has the viewer while they are private."""
    plays = Q(**{f"{through}listeners": [], f"{through}players__contains": [viewer.id]})
    return plays | Q(**{f"{through}listeners__contains": [viewer.id]})


# The parts of a side. A query starts from the sides of visible rolls. Or it starts from rolls whose
# outcome the viewer sees, and `through` leads to a side. None of those rolls is blind, which is the
# only case in which a player needs `or_own` to see their own side.


def shows_name(viewer: Member, level: Level, side: Side) -> bool:
    return _shows(level, side.name_known) or side.player_id == viewer.id


def name_shown(viewer: Member, through: str = "") -> Q:
    return _shown(viewer, through, {"name_known": True}, or_own=not through)


def shows_skill(viewer: Member, level: Level, side: Side) -> bool:
    """Or whatever else it tested."""
    return _shows(level, not side.is_npc) or side.player_id == viewer.id


def skill_shown(viewer: Member, through: str = "") -> Q:
    return _shown(viewer, through, {"is_npc": False}, or_own=not through)


def shows_dice(level: Level, side: Side) -> bool:
    return _shows(level, not (side.is_npc or side.dice_veiled))


def dice_shown(viewer: Member) -> Q:
    return _shown(viewer, "", {"is_npc": False, "dice_veiled": False}, or_own=False)


def _shows(level: Level, when_veiled: bool) -> bool:
    return level is Level.ALL or (level is Level.OUTCOME and when_veiled)


def _shown(viewer: Member, through: str, when_veiled: dict[str, bool], *, or_own: bool) -> Q:
    if viewer.is_gm:
        return Q()
    roll = "" if through else "roll__"
    columns = {through + column: value for column, value in when_veiled.items()}
    veiled = sees_at_least(viewer, Level.OUTCOME, roll) & Q(**columns)
    shown = sees_at_least(viewer, Level.ALL, roll) | veiled
    return shown | Q(player=viewer.id) if or_own else shown


# A note on a roll whose outcome the viewer sees. No query asks, as a hidden one is not searched.


def knows_of_note(viewer: Member, note: RollNote) -> bool:
    return not note.hidden_at or viewer.is_gm or note.author_id == viewer.id


# The words that a search finds. They are split when the roll is stored.


def words_of(roll: Roll) -> Iterator[tuple[str, bool]]:
    """Each text, and whether everyone who knows of the roll sees it."""
    blind, veiled = roll.audience == Audience.BLIND, roll.audience == Audience.OUTCOME
    yield from ((text, True) for text in (roll.label, roll.trick, roll.scene))
    yield roll.against_name, not blind and (roll.against_known or not veiled)
    yield roll.target_name, not blind and roll.target_known
    yield roll.rules.text_of(roll.setup), not blind
    yield from ((note.text, not blind) for note in searched_notes(roll))
    for side in roll.side_list:
        if blind:
            # Between two players, each sees only their own side, so neither is open to both.
            name_open = test_open = roll.players == [side.player_id]
        else:
            name_open, test_open = side.name_known or not veiled, not (side.is_npc and veiled)
        yield from ((side.name, name_open), (side.tested, test_open))


def searched_notes(roll: Roll) -> Iterator[RollNote]:
    """Those that are not hidden, as far as there is room."""
    shown = (note for note in roll.note_list if not note.hidden_at)
    room = limits.SEARCHED_ROLL_NOTES_LENGTH
    for note in islice(shown, limits.SEARCHED_ROLL_NOTES):
        if (room := room - len(note.text)) < 0:
            return
        yield note


def word_shown(viewer: Member, word: str) -> Q:
    found = Q(search_open__contains=word)
    return found | Q(search_secret__contains=word) if viewer.is_gm else found


# A request is known to those who will know of its rolls.


def request_level(viewer: Member, request: Request) -> Level:
    return level_of(viewer, request.audience, [side.player_id for side in request.side_list])


def request_known(viewer: Member) -> Q:
    if viewer.is_gm:
        return Q()
    waits = Q(confirmed_by=None, request__cancelled=False)
    own = Q(waits, character__player=viewer) | Q(played_by=viewer) | Q(entered_by=viewer)
    has_side = Exists(RequestSide.objects.filter(own, request=OuterRef("id")))
    return Q(audience__in=OPEN) | Q(has_side, audience__in=PERSONAL)
