"""What follows for the record when two members become one."""

from campaigns.models import Member
from rolls.access.rolls import with_record
from rolls.models import Audience, Roll
from rolls.pipeline.results import index


def reindex_own_contests(member: Member) -> None:
    """A blind contest hid each side from the other's player, and one person now plays both."""
    own = member.campaign.rolls.filter(audience=Audience.BLIND, opposed=True, players=[member.id])
    contests = list(with_record(own))
    for roll in contests:
        index(roll)
    Roll.objects.bulk_update(contests, ["search_open", "search_secret"], batch_size=500)
