"""Names and links in a campaign's archive.

Most follow from the titles and the texts, and are left out. It carries those whose age or mark
decides where a link leads.
"""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db.models import Count, Max, Q, QuerySet

from campaigns.archive.fields import BooleanField, Id, Pattern, Reference, Text, Time
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, Character, GameSession, Note
from wiki.links.names import Target, names_follow
from wiki.links.syntax import LONGEST_NAME, key_of
from wiki.models import Link, Name
from wiki.models.links import LINKS_TOOL, MARK_LENGTH
from wiki.texts import batched, every_text, texts_follow

MARK = f"[0-9a-f]{{{MARK_LENGTH}}}"


def _contested(campaign_id: UUID) -> Q:
    names = Name.objects.filter(campaign=campaign_id).values("key")
    counted = names.alias(holders=Count("id"), former=Count("until"))
    marked = Link.objects.filter(campaign=campaign_id).exclude(mark="").values("key")
    return Q(key__in=counted.filter(Q(holders__gt=1) | Q(former__gt=0))) | Q(key__in=marked)


class NameRecord(Record[Name]):
    model, order = Name, ("since", "spelling", "mark")

    page = Reference(Note, null=True)
    character = Reference(Character, null=True)
    session = Reference(GameSession, null=True)
    spelling = Text(LONGEST_NAME, blank=False)
    mark = Pattern(MARK)
    since = Time()
    until = Time(null=True)

    def stored(self, campaign_id: UUID) -> QuerySet[Name]:
        return super().stored(campaign_id).filter(_contested(campaign_id))

    def complete(self, row: Name, campaign: Campaign, parts: Parts) -> None:
        targets = sum(map(bool, (row.page_id, row.character_id, row.session_id)))
        require(targets == 1, "A name is of a page, a character or a session, and only one.")
        row.key = key_of(row.spelling)

    def derive(self, campaign: Campaign) -> None:
        # The other site's clock may have been ahead, and what is made here must come later.
        names = Name.objects.filter(campaign=campaign).aggregate(Max("since"), Max("until"))
        links = Link.objects.filter(campaign=campaign).aggregate(Max("made_at"))
        campaign.clock = max([campaign.clock, *filter(None, (names | links).values())])
        every_kind: list[QuerySet[Target]] = [
            campaign.characters.only("campaign", "name", "is_extra"),
            campaign.sessions.all(),
            campaign.notes.filter(session=None, character=None).only("campaign", "title"),
        ]
        for targets in every_kind:
            for batch in batched(targets.iterator()):
                names_follow(campaign, batch)

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        names = Name.objects.filter(campaign=campaign)
        return {"A name is of a note that is not a page.": names.filter(page__title="")}


class LinkRecord(Record[Link]):
    model, order, tool = Link, ("made_at", "spelling", "mark", "is_secret", "id"), LINKS_TOOL

    note = Reference(Note, null=True)
    entry_id = Id(allow_null=True)
    is_secret = BooleanField()
    spelling = Text(LONGEST_NAME, blank=False)
    mark = Pattern(f"({MARK})?")
    made_at = Time()

    def stored(self, campaign_id: UUID) -> QuerySet[Link]:
        return super().stored(campaign_id).filter(_contested(campaign_id))

    def complete(self, row: Link, campaign: Campaign, parts: Parts) -> None:
        require(bool(row.note_id) != bool(row.entry_id), "A link stands in one text.")
        row.key = key_of(row.spelling)

    def derive(self, campaign: Campaign) -> None:
        texts_follow(campaign, None, every_text(campaign))
