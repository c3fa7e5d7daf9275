from campaigns.actions.characters import character_update
from campaigns.actions.lists import counter_create
from campaigns.models import Character
from scenes.access.fights import fight_seen
from scenes.actions.fights import fight_start
from scenes.actions.turns import turn_next
from scenes.fights.joining import Newcomer


def newcomer(who, initiative=None, **fields):
    if isinstance(who, Character):
        return Newcomer(who.id, initiative=initiative, **fields)
    return Newcomer(name=who, initiative=initiative, **fields)


def start(cast, *who, roll=False):
    """Each is a character, a name or a `Newcomer`."""
    entries = [each if isinstance(each, Newcomer) else newcomer(each) for each in who]
    fight_start(actor=cast.gm, entries=entries, roll=roll)
    return seen(cast.gm)


def seen(viewer):
    viewer.campaign.refresh_from_db()
    return fight_seen(viewer)


def names(viewer):
    return [each.name for each in seen(viewer).entries]


def entry(cast, name):
    return next(each for each in seen(cast.gm).entries if each.name == name)


def turn(viewer):
    fight = seen(viewer)
    return fight.round, fight.current.name


def advance(cast, times=1):
    for _ in range(times):
        turn_next(actor=cast.gm, ending=seen(cast.gm).turn)
    return turn(cast.gm)


def set_health(cast, character_id, value, maximum=10):
    cast.campaign.refresh_from_db()
    if not cast.campaign.counters:
        counter_create(actor=cast.gm, name="Health")
    sheet = {"counters": {"health": value}, "maximums": {"health": maximum}}
    character_update(actor=cast.gm, character_id=character_id, **sheet)


def lines(cast, *, secret=False):
    written = cast.campaign.lines.filter(is_secret=secret).order_by("created_at")
    return [each.text for each in written]
