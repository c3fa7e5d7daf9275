from campaigns.access.health import is_down
from campaigns.actions.characters import character_update
from campaigns.actions.counters import counter_shift
from campaigns.actions.extras import extra_dismiss, extra_make
from campaigns.actions.lists import counter_create, counter_update
from campaigns.actions.locking import GMS, locked
from campaigns.models import Character


def count_health(cast, **settings):
    """A rulebook's campaign has the counter already."""
    if not cast.campaign.counters:
        counter_create(actor=cast.gm, name="Health")
    counter_update(actor=cast.gm, key="health", **settings)
    cast.campaign.refresh_from_db()
    return cast


def give(cast, character, value=None, most=None, key="health"):
    counters = {} if value is None else {key: value}
    maximums = {} if most is None else {key: most}
    character_update(actor=cast.gm, character_id=character.id, counters=counters, maximums=maximums)
    character.refresh_from_db()


def shift(cast, character, amount, key="health"):
    with locked(cast.gm, GMS) as actor:
        return counter_shift(actor, character, key, amount)


def stored(character):
    return Character.objects.get(id=character.id)


def down(character):
    character = stored(character)
    return is_down(character.campaign, character)


def extra(cast, name, like=None, **options):
    with locked(cast.gm, GMS) as actor:
        return extra_make(actor, name, like and stored(like), **options)


def dismiss(cast, character):
    with locked(cast.gm, GMS) as actor:
        extra_dismiss(actor, stored(character))
