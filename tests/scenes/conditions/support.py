from campaigns.models import Member
from rolls.pipeline.standing import KINDS
from scenes.access.conditions import conditions_seen
from scenes.actions.conditions import condition_give


def give(cast, character, name, modifier=0, **more):
    return condition_give(
        actor=cast.gm, character_id=character.id, name=name, modifier=modifier, **more
    )


def afresh(member):
    """With the campaign as it is now, as a request would have it."""
    return Member.objects.select_related("campaign").get(id=member.id)


def known_to(member):
    return [each.name for each in conditions_seen(afresh(member)).in_force]


def standing(roll, position=0):
    terms = roll.side_list[position].terms
    return [(term["label"], term["value"]) for term in terms if term["kind"] in KINDS]
