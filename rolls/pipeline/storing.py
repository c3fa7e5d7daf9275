"""The last step of every action that rolls. The caller holds the campaign's lock."""

from collections.abc import Sequence
from datetime import timedelta

from campaigns import sql
from campaigns.actions.events import event_for, event_store_once
from campaigns.models import Event, Member
from campaigns.systems.base import draw_die
from rolls.access.loading import link_to_earlier
from rolls.effects.following import follow_new_rolls
from rolls.effects.kinds import EFFECT_KINDS
from rolls.models import Audience, Effect, Roll
from rolls.models.audiences import OPEN, PERSONAL, UNVEILED
from rolls.pipeline.dice_checks import refusing_the_impossible
from rolls.pipeline.results import settle
from rolls.pipeline.standing import spend_help
from rolls.pipeline.verdicts import verdict_announce


def throw_and_store(actor: Member, rolls: Sequence[Roll]) -> None:
    """Draw the dice that were not typed, and store the rolls before anyone can see them."""
    for index, roll in enumerate(rolls):
        roll.created_at = actor.campaign.clock + timedelta(microseconds=index)
        with refusing_the_impossible(veiled=not actor.is_gm and roll.audience not in UNVEILED):
            for side in roll.side_list:
                if side.carried_from:
                    side.dice = side.carried_from.dice
                elif not (side.typed or side.dice):  # A random table draws its own.
                    side.dice = roll.rules.draw_side(roll.setup, side.terms)
            settle(roll, draw_die)
        introduce_npcs(roll)
    sides = [side for roll in rolls for side in roll.side_list]
    sql.insert(rolls, sides, [roll_event(roll, Event.Kind.ROLL) for roll in rolls])
    link_to_earlier(rolls)
    spend_help(actor, rolls)
    follow_new_rolls(actor, rolls)
    for request_id in filter(None, {roll.request_id for roll in rolls}):
        verdict_announce(actor.campaign, request_id)


def introduce_npcs(roll: Roll) -> None:
    """A roll in the open has told everyone the names of its NPCs.

    An extra is known only while players see it in the fight, which a roll does not change.
    """
    if roll.audience != Audience.EVERYONE:
        return
    for character in (roll.against, *(side.character for side in roll.side_list)):
        if character and not (character.is_known or character.is_extra):
            character.introduced = True
            character.save(update_fields=["introduced"])
            event_store_once(event_for(roll.campaign, Event.Kind.PARTY))


def roll_event(roll: Roll, kind: Event.Kind) -> Event:
    """An unsaved event for those who can now see the roll."""
    return event_for(
        roll.campaign,
        kind,
        subject=roll.id,
        public=roll.audience in OPEN,
        members=roll.told if roll.audience in PERSONAL else (),
    )


def result_event(roll: Roll, *, gms_only: bool = False) -> Event:
    """The same for a change that the player of a blind roll would not be able to see."""
    event = roll_event(roll, Event.Kind.ROLL_CHANGE)
    if gms_only or roll.audience == Audience.BLIND:
        event.is_public, event.members = False, []
    return event


def effect_event(roll: Roll, effect: Effect) -> Event:
    """The same for something that was applied from its card, or undone."""
    return result_event(roll, gms_only=not EFFECT_KINDS[effect.kind].is_open(effect))


def remember_habits(rolls: Sequence[Roll]) -> None:
    """Keep what each skill was rolled with. A secret roll leaves no habit to be noticed."""
    # A saved test's picks are its own, and nobody's habit.
    for roll in (each for each in rolls if not each.saved_test_id):
        for side in roll.side_list:
            character = side.character
            if not character or not side.skill:
                continue
            habit = roll.campaign.rules.habit(side.picks)
            skill = roll.campaign.traits.by_key[side.skill]
            is_new = (
                not habit.items() <= roll.campaign.rules.usual_picks(character.sheet, skill).items()
            )
            if is_new and (character.is_npc or roll.audience in OPEN):
                character.habits[side.skill] = habit
                character.save(update_fields=["habits"])
