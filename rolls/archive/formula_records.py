"""Saved formulas in a campaign's archive."""

from collections.abc import Iterator

from campaigns import limits
from campaigns.archive.fields import Name, Reference, Text
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, Character, Member
from engine import notation
from rolls.models import Formula


class FormulaRecord(Record[Formula]):
    model, order = Formula, ("name", "dice", "character__created_at", "member__joined_at")

    character = Reference(Character, null=True)
    member = Reference(Member, null=True)
    name = Name()
    dice = Text(notation.MAX_LENGTH, blank=False)

    def complete(self, row: Formula, campaign: Campaign, parts: Parts) -> None:
        has_one_owner = (row.character_id is None) != (row.member_id is None)
        require(has_one_owner, "A formula is a character’s or a member’s.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        """Merged members keep all of theirs, so only the sum of everyone's allowance holds."""
        owners = campaign.characters.count() + campaign.members.count()
        yield "saved formulas", campaign.formulas.count(), owners * limits.FORMULAS
