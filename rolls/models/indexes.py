"""What lets a page of any filter or search skip the rest of a long history."""

from string import punctuation

from django.contrib.postgres.indexes import GinIndex, OpClass
from django.db import models
from django.db.models import Expression, F, Func, Q, TextField, Value
from django.db.models.functions import Concat

STAND_INS = "".join(chr(ord("¡") + place) for place in range(len(punctuation)))


def spelt_out(text: Expression | F) -> Expression:
    """The text in a form in which any one character makes a trigram.

    Two letters make none, so `ab` becomes `xaxbx`. PostgreSQL skips punctuation and, in the C
    locale, all that is not ASCII, so such a character becomes the numbers of its bytes.
    """
    steps = {
        "regexp_replace": ("", "x", "g"),
        "translate": (punctuation, STAND_INS),
        "decode": ("escape",),
        "encode": ("escape",),
    }
    for function, arguments in steps.items():
        text = Func(text, *map(Value, arguments), function=function, output_field=TextField())
    assert isinstance(text, Func)
    return text


def search_indexes(column: str, name: str) -> list[GinIndex]:
    """What `rolls.log.words.holds_words` needs of a column of folded text."""
    return [
        GinIndex(fields=[column], opclasses=["gin_trgm_ops"], name=name),
        GinIndex(OpClass(spelt_out(F(column)), "gin_trgm_ops"), name=f"{name}_short"),
    ]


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
