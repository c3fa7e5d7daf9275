"""Awards in an archive, and their hold on characters, counters and sessions."""

from collections.abc import Iterable, Mapping

from django.db.models import QuerySet

from campaigns import limits
from campaigns.archive.fields import BooleanField, Id, Name, Number, Reference, Text, Time
from campaigns.archive.records import Record
from campaigns.models import Campaign, Character, GameSession, Member
from campaigns.sheets.ties import CharacterTie
from scenes.models import Award, AwardShare, Line
from scenes.models.awards import AWARDS_TOOL


class AwardRecord(Record[Award]):
    model, order, tool = Award, ("created_at", "id"), AWARDS_TOOL

    id = Id()
    session = Reference(GameSession, null=True)
    author = Reference(Member)
    created_at = Time()
    counter = Text(limits.NAME_LENGTH, blank=False)
    counter_name = Name()
    amount = Number(1)
    divided = BooleanField()
    stashed = Number(0)
    reason = Text(limits.LABEL_LENGTH)
    line = Reference(Line, null=True)
    undone_at = Time(null=True)

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[AwardShare]]:
        shares = AwardShare.objects.filter(award__campaign=campaign)
        secret = shares.filter(character__is_npc=True, character__introduced=False)
        return {"An award names a secret NPC.": secret}


class AwardShareRecord(Record[AwardShare]):
    model = AwardShare

    award = Reference(Award)
    character = Reference(Character)
    amount = Number(1)


def awarded_counters(campaign: Campaign) -> Iterable[str]:
    """So that undoing never takes from a new counter that has a removed one's key."""
    if AWARDS_TOOL not in campaign.tools_used:
        return ()
    return campaign.awards.filter(undone_at=None).values_list("counter", flat=True).distinct()


def awards_release(session: GameSession) -> None:
    """Its start has been undone, so they were given between sessions."""
    session.awards.update(session=None)


def _forget_shares(character: Character) -> None:
    if AWARDS_TOOL in character.campaign.tools_used:
        AwardShare.objects.filter(character=character).delete()


AWARDS_TIE = CharacterTie(lambda _: None, lambda _: None, _forget_shares)
