"""The skills that an address can name. A removed one lives on in its rolls."""

from django.forms import BaseForm

from campaigns.models import Member
from campaigns.systems.sheets import SKILL, Trait
from rolls.access.visibility import Level, sees_at_least, skill_shown


def skills_with(viewer: Member, *keys: str) -> dict[str, Trait]:
    """The campaign's skills, then those of `keys` that the viewer has seen rolled."""
    skills = {each.key: each for each in viewer.campaign.traits.of(SKILL)}
    if not (removed := [key for key in keys if key and key.isprintable() and key not in skills]):
        return skills
    is_seen = sees_at_least(viewer, Level.THAT_THEY_ROLLED, "roll__") & skill_shown(viewer)
    sides = viewer.campaign.sides.filter(is_seen, skill__in=removed)
    latest = sides.order_by("skill", "-roll__created_at").distinct("skill")
    for key, name in latest.values_list("skill", "tested"):
        skills[key] = Trait(key, SKILL, f"{name} (removed)")
    return skills


def lacks_only_its_skill(viewer: Member, form: BaseForm) -> bool:
    """Whether its address was a good one until a skill was removed, for all the viewer can tell.

    Nothing is kept of a skill that nobody rolled, and one rolled in secret must look the same.
    """
    is_listed = form.data.get("skill") in viewer.campaign.traits.by_key
    return form.errors.keys() == {"skill"} and not is_listed
