"""Widening the ranges of a sheet's values. A rulebook says its own, and is edited instead."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError

from campaigns.actions.checks import clean_number
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, locked
from campaigns.models import Campaign, Character, Event, Member
from campaigns.systems import SYSTEMS
from campaigns.systems.picks import clean_picks
from campaigns.systems.ranges import FURTHEST, numbered_columns
from campaigns.text import listed

MOST_NAMED = 5  # Of the sheets and saved tests that stop a range from narrowing.


def ranges_set(*, actor: Member, ranges: Mapping[str, Mapping[str, int]]) -> Campaign:
    """Each range may give a new `lowest`, a new `highest`, or both."""
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        campaign.ranges = checked_ranges(campaign, ranges)
        _check_nothing_falls_outside(campaign)
        campaign.save(update_fields=["ranges"])
        event_for(campaign, Event.Kind.PARTY).save()
        return campaign


def usual_ranges(campaign: Campaign) -> dict[str, tuple[str, range]]:
    """The ranges that a GM can widen, as they are before any widening."""
    system = SYSTEMS.get(campaign.system)
    return numbered_columns(system.kinds) if system and system.ranges_widen else {}


def checked_ranges(
    campaign: Campaign, changes: Mapping[str, Mapping[str, int]]
) -> dict[str, list[int]]:
    """All of the campaign's that differ from the usual ones, once these changes are made."""
    usual, ranges = usual_ranges(campaign), dict(campaign.ranges)
    for key, change in changes.items():
        if key not in usual:
            known = f"Choose among: {', '.join(usual)}." if usual else "These rules have none."
            raise ValidationError({"ranges": f"“{key[:40]}” is no range to widen. {known}"})
        first, last = usual[key][1][0], usual[key][1][-1]
        lowest, highest = ranges.pop(key, (first, last))
        ends = [
            clean_number(f"ranges.{key}.lowest", change.get("lowest", lowest), -FURTHEST, first),
            clean_number(f"ranges.{key}.highest", change.get("highest", highest), last, FURTHEST),
        ]
        if ends != [first, last]:
            ranges[key] = ends
    return ranges


def _check_nothing_falls_outside(campaign: Campaign) -> None:
    picks, outside = campaign.rules.side_picks(campaign.traits), []
    for character in campaign.characters.only(
        "campaign", "name", "values", "habits", "is_extra", "retired_at"
    ):
        try:
            for is_npc in (False, True):
                character.sheet_as(is_npc=is_npc).cleaned()
        except ValidationError:
            if character.is_extra and character.retired_at:
                # No list leads to its sheet, and its rolls have their own copies of the values.
                Character.objects.filter(id=character.id).update(values={})
            else:
                outside.append(character.name)
    for test in campaign.saved_tests.filter(retired_at=None):
        try:
            clean_picks(picks, test.picks)
        except ValidationError:
            outside.append(str(test))
    if outside:
        names = listed(sorted(outside), MOST_NAMED)
        raise ValidationError(f"That would leave out a value of {names}. Change those first.")
