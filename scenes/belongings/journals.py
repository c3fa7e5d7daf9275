"""What a holder's journal and the log say of belongings. The caller holds the lock."""

from dataclasses import dataclass

from django.utils.text import capfirst

from campaigns import limits
from campaigns.actions.events import event_for, event_store_once
from campaigns.actions.sheets import character_announce, journal_write
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Member
from campaigns.sheets.causes import Cause
from scenes.access.items import Holder
from scenes.actions.lines import line_write
from scenes.models.stash import STASH_TOOL

STASH_EVENT = "stash"


def note_change(
    actor: Member,
    holder: Holder,
    label: str,
    before: int | str,
    after: int | str,
    cause: Cause | None = None,
) -> None:
    """Write a line in the holder's journal, and tell the tables of those who read it."""
    campaign = actor.campaign
    if holder:
        journal_write(actor, holder, label, before, after, cause=cause)
        character_announce(holder, public=not holder.is_npc)
        return
    tool_use(campaign, STASH_TOOL)
    campaign.stash_changes.create(
        author=actor,
        label=label,
        before=str(before),
        after=str(after),
        cause=cause.words[: limits.LABEL_LENGTH] if cause else "",
        created_at=campaign.clock,
    )
    stash_announce(campaign)


def stash_announce(campaign: Campaign) -> None:
    event_store_once(event_for(campaign, STASH_EVENT))


@dataclass(frozen=True)
class Move:
    """From one holder to another, with the cause that each one's journal gives."""

    giver: Holder
    receiver: Holder

    @property
    def for_the_giver(self) -> Cause:
        if not self.receiver:
            return Cause("Put in the stash")
        if not self.giver:
            return Cause(f"To {_openly(self.receiver)}")
        return Cause.of_character("Given to", self.receiver)

    @property
    def for_the_receiver(self) -> Cause:
        if not self.giver:
            return Cause("From the stash")
        if not self.receiver:
            return Cause(f"From {_openly(self.giver)}")
        return Cause.of_character("Given by", self.giver)

    def tell_the_log(self, actor: Member, what: str) -> None:
        """Players learn of it if they see either end."""
        ends = self.giver, self.receiver
        is_secret = all(each and each.is_npc for each in ends)
        giver, receiver = map(str if is_secret else _openly, ends)
        if not self.giver:
            text = f"{receiver} takes {what} from the stash."
        elif not self.receiver:
            text = f"{giver} puts {what} in the stash."
        else:
            text = f"{giver} gives {what} to {receiver}."
        line_write(actor, capfirst(text), secret=is_secret)


def _openly(holder: Holder) -> str:
    return holder.name if holder and holder.is_known else "someone"
