"""How conditions reach a roll."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q

from campaigns.models import Campaign, Member
from campaigns.systems.values import Term
from rolls.pipeline.standing import CONDITION, HELP, SCENE, Standing, StandingSource
from scenes.conditions.changing import changing, end
from scenes.models.conditions import CONDITIONS_TOOL, Ending, Lasts

UNNAMED = "Secret"  # A roll in the open shows its number, as it does an NPC's sheet.
ONE_WRITE = timedelta(milliseconds=1)  # Of the campaign's clock.
COLUMNS = ("id", "character", "name", "modifier", "skills", "lasts", "is_secret")


class StandingConditions(StandingSource):
    def read(
        self, campaign: Campaign, character_ids: Collection[UUID], at: datetime | None
    ) -> Iterator[Standing]:
        if CONDITIONS_TOOL not in campaign.tools_used:
            return
        standing = Q(ending="")
        if at:  # What a roll has itself ended still stood for it.
            standing = Q(standing | Q(ended_at__gt=at - ONE_WRITE), created_at__lt=at)
        theirs = Q(character=None) | Q(character__in=character_ids)
        found = campaign.conditions.filter(standing, theirs).exclude(modifier=0)
        rows = found.order_by("created_at").values_list(*COLUMNS)
        for key, owner, name, value, skills, lasts, is_secret in rows:
            kind = HELP if lasts == Lasts.ROLL else CONDITION if owner else SCENE
            term = Term(label=UNNAMED if is_secret else name, value=value, kind=kind)
            yield Standing(key, name, term, owner, skills)

    def spend(self, actor: Member, ids: Collection[UUID]) -> None:
        campaign = actor.campaign
        with changing(campaign):
            end(campaign, campaign.conditions.filter(id__in=ids), Ending.OVER)
