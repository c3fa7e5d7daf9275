"""What lets a page of any filter or search skip the rest of a long history."""

from django.contrib.postgres.indexes import GinIndex, OpClass
from django.db import models
from django.db.models import Q
from django.db.models.functions import Concat

from campaigns.text_index import spelt_out

SPELT_SEARCH_TEXT = spelt_out(Concat("search_open", "search_secret"))

IN_ORDER = ["campaign", "created_at", "id"]

OF_ROLLS = [
    models.Index(fields=IN_ORDER, name="roll_order"),
    models.Index(fields=IN_ORDER, condition=Q(opposed=True), name="roll_opposed"),
    models.Index(fields=IN_ORDER, condition=Q(revision__gt=0), name="roll_amended"),
    models.Index(fields=IN_ORDER, condition=Q(voided=True), name="roll_voided"),
    models.Index(fields=["session", "created_at", "id"], name="roll_session_order"),
    models.Index(fields=["campaign", "outcome"], name="roll_outcome"),
    models.Index(fields=["campaign", "dice_outcome"], name="roll_dice_outcome"),
    GinIndex(fields=["players"], name="roll_players"),
    GinIndex(fields=["search_open"], opclasses=["gin_trgm_ops"], name="roll_search_open"),
    GinIndex(fields=["search_secret"], opclasses=["gin_trgm_ops"], name="roll_search_secret"),
    GinIndex(OpClass(SPELT_SEARCH_TEXT, "gin_trgm_ops"), name="roll_search_short"),
    # The statistics count from this alone.
    models.Index(
        fields=["campaign"],
        include=[
            *("id", "opposed", "system", "rules_version", "odds_key"),
            *("dice_outcome", "outcome", "audience", "players", "listeners"),
        ],
        condition=Q(voided=False),
        name="roll_tally",
    ),
]

OF_SIDES = [
    models.Index(fields=["campaign", "skill", "character"], name="side_skill"),
    models.Index(fields=["campaign", "kind"], name="side_kind"),
    models.Index(fields=["campaign"], condition=Q(typed=True), name="side_typed"),
    # These two are for the statistics.
    models.Index(
        fields=["campaign", "position"],
        include=[
            *("id", "roll", "carried_from"),
            *("character", "name", "name_known", "skill", "is_npc"),
        ],
        name="side_tally",
    ),
    models.Index(
        fields=["campaign"],
        include=["id", "roll", "position", "carried_from"],
        condition=Q(carried_from__isnull=False),
        name="side_carried",
    ),
]
