"""Giving and ending conditions, a scene's modifiers, and help."""

from collections.abc import Sequence
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q

from campaigns.access.characters import get_controlled_character, readable_characters
from campaigns.actions.checks import clean_name
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.models import Member
from scenes.access.conditions import get_own_condition
from scenes.actions.lines import line_write
from scenes.conditions.changing import changing, end, revive
from scenes.conditions.giving import clean_duration, clean_modifier, clean_skills, give
from scenes.models.conditions import CONDITIONS_TOOL, Condition, Ending, Lasts


def condition_give(
    *,
    actor: Member,
    character_id: UUID,
    name: str,
    modifier: int = 0,
    rounds: int | None = None,
    lasts: str = "",
    skills: Sequence[str] = (),
    secret: bool = False,
) -> Condition:
    """A GM gives anyone one, and a player their own character. It renews one of the same name.

    Without `lasts`, it lasts for its `rounds`, or else until it is removed.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        if secret and not character.is_npc:
            raise ValidationError({"secret": "Only an NPC’s condition can be secret."})
        condition = _checked(actor, name, modifier, skills)
        condition.character, condition.is_secret = character, secret
        condition.lasts, condition.rounds = clean_duration(lasts, rounds, Lasts.REMOVED)
        return give(condition)


def scene_modifier_add(
    *,
    actor: Member,
    name: str,
    modifier: int,
    rounds: int | None = None,
    lasts: str = "",
    skills: Sequence[str] = (),
) -> Condition:
    """It counts for everyone who rolls, and unless told otherwise until the scene ends."""
    with locked(actor, GMS) as actor:
        condition = _checked(actor, name, _needed(modifier), skills)
        condition.lasts, condition.rounds = clean_duration(lasts, rounds, Lasts.SCENE)
        return give(condition)


def help_give(
    *, actor: Member, helper_id: UUID, character_id: UUID, modifier: int | None = None
) -> Condition:
    """One of the actor's characters adds to another's next test. A player helps only the party."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        campaign, helper = actor.campaign, get_controlled_character(actor, helper_id)
        if helper.retired_at:
            raise ValidationError(f"{helper} is no longer in play.")
        others = readable_characters(actor).filter(retired_at=None).exclude(id=helper.id)
        if not (helped := others.filter(id=character_id).first()):
            raise ValidationError({"character": "Choose another character who is in play."})
        modifier = campaign.rules.usual_help if modifier is None else _needed(modifier)
        if modifier < 0:
            raise ValidationError({"modifier": "Help adds to a roll, so it is at least +1."})
        name = f"Help from {helper if helper.is_known or helped.is_npc else 'someone'}"
        given = Condition(campaign=campaign, character=helped, name=name, lasts=Lasts.ROLL)
        given.modifier = clean_modifier(modifier)
        given.is_secret = helped.is_npc and not helper.is_known  # An open roll would name them.
        give(given)
        line_write(actor, f"{helper} helps {helped}.", secret=helper.is_npc or helped.is_npc)
        return given


def condition_end(*, actor: Member, condition_id: UUID) -> None:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        campaign, condition = actor.campaign, get_own_condition(actor, condition_id)
        with changing(campaign):
            if not end(campaign, campaign.conditions.filter(id=condition.id), Ending.HAND):
                raise ValidationError(f"{condition} has already ended.")


def condition_restore(*, actor: Member, condition_id: UUID) -> Condition:
    """Bring back one that was ended by hand, or with the last scene."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        condition = get_own_condition(actor, condition_id)
        if condition.ending not in ("", Ending.HAND, Ending.SCENE):
            raise ValidationError(f"{condition} has run its course. Give it again.")
        with changing(actor.campaign):
            if problem := revive(condition):
                raise ValidationError(problem)
        return condition


def last_scene_settle(*, actor: Member, restore: bool) -> None:
    """Bring back all that ended with the last scene, or let it go."""
    with locked(actor, GMS) as actor, changing(actor.campaign):
        ended = actor.campaign.conditions.filter(ending=Ending.SCENE)
        for condition in ended.select_related("character") if restore else ():
            revive(condition)
        ended.update(ending=Ending.HAND)


def conditions_end_with_scene(actor: Member) -> None:
    """So do help, and rounds that no fight is counting. The caller holds the lock."""
    campaign = actor.campaign
    if CONDITIONS_TOOL not in campaign.tools_used:
        return
    uncounted = Q(lasts=Lasts.ROUNDS, counts_turns_of=None)
    passing = campaign.conditions.filter(Q(lasts__in=(Lasts.SCENE, Lasts.ROLL)) | uncounted)
    with changing(campaign):
        # A title may take two tries to mend, so the earlier offer stands until there is a new one.
        if passing.filter(ending="").exists():
            campaign.conditions.filter(ending=Ending.SCENE).update(ending=Ending.HAND)
            end(campaign, passing, Ending.SCENE)


def _checked(actor: Member, name: str, modifier: int, skills: Sequence[str]) -> Condition:
    return Condition(
        campaign=actor.campaign,
        name=clean_name(name),
        modifier=clean_modifier(modifier),
        skills=clean_skills(actor.campaign, skills),
    )


def _needed(modifier: int) -> int:
    if not modifier:
        raise ValidationError({"modifier": "Give it a number other than 0, such as +2 or −1."})
    return modifier
