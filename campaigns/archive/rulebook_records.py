"""The versions of a rulebook, by which an archive's later records are checked."""

from campaigns import limits
from campaigns.archive.fields import Number, Reference, Text, Time
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, Member, RulebookVersion
from campaigns.rulebooks.reading import checked_rulebook
from campaigns.systems import SYSTEMS
from engine.rulebooks.limits import FILE_SIZE


class RulebookVersionRecord(Record[RulebookVersion]):
    model, order = RulebookVersion, ("number",)

    number = Number(1, limits.RULEBOOK_VERSIONS)
    text = Text(FILE_SIZE)
    author = Reference(Member)
    created_at = Time()

    def complete(self, row: RulebookVersion, campaign: Campaign, parts: Parts) -> None:
        require(campaign.system not in SYSTEMS, "This campaign’s system has no rulebook.")
        due = campaign.rulebook.number + 1 if campaign.rulebook else 1
        require(row.number == due, f"Version {due} comes next.")
        checked_rulebook(row.text, "text")
        campaign.rulebook = row


def check_rules(campaign: Campaign) -> None:
    """Whether its lists fit its rules. It waits for the rulebook, which follows the campaign."""
    require(campaign.rulebook or campaign.system in SYSTEMS, "Its rulebook is missing.")
    kinds, traits = campaign.rules.kinds, campaign.traits
    for trait in traits:
        require(trait.kind in kinds, f"{trait.name} is in a list that these rules lack.")
        used = tuple(traits.by_key[key].kind for key in trait.uses if key in traits.by_key)
        fits = used == kinds[trait.kind].uses and len(used) == len(trait.uses)
        require(fits, f"{trait.name} cannot be rolled with what it says it uses.")
    for kind in kinds.values():
        fixed = [trait for trait in campaign.rules.starting_traits if trait.kind == kind.key]
        require(kind.editable or traits.of(kind.key) == fixed, f"{kind.label} was changed.")
