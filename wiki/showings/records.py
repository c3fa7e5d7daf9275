from collections.abc import Iterator, Mapping

from django.db.models import Q, QuerySet

from campaigns import limits
from campaigns.archive.fields import BooleanField, Id, Reference, Text, Time
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, GameSession, Member, Note
from wiki.models import Picture, Showing
from wiki.models.showings import MOST_SHOWINGS, SHOWINGS_TOOL


class ShowingRecord(Record[Showing]):
    model, order, tool = Showing, ("created_at", "id"), SHOWINGS_TOOL

    id = Id()
    session = Reference(GameSession, null=True)
    scene = Text(limits.LABEL_LENGTH)
    created_at = Time()
    shown_by = Reference(Member)
    to = Reference(Member, null=True)
    page = Reference(Note, null=True)
    picture = Reference(Picture, null=True)
    caption = Text(limits.LABEL_LENGTH)
    is_on_display = BooleanField()

    def complete(self, row: Showing, campaign: Campaign, parts: Parts) -> None:
        require(bool(row.page_id) != bool(row.picture_id), "It shows a page or a picture.")
        require(not (row.is_on_display and row.to_id), "The display is for everyone.")
        campaign.clock = max(campaign.clock, row.created_at)

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "shown pages and pictures", self.stored(campaign.id).count(), MOST_SHOWINGS

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Showing]]:
        owned = Q(page__session__isnull=False) | Q(page__character__isnull=False)
        return {"A note that is no page is shown.": self.stored(campaign.id).filter(owned)}
