"""The limits that keep a campaign's imported logs within what its archive can hold."""

from django.core.exceptions import ValidationError
from django.db.models import Func, IntegerField, Sum, TextField
from django.db.models.functions import Cast

from bridges.logs.storing.tally import POST_BYTES, Tally
from campaigns.models import Campaign
from scenes.models.batches import BATCHES
from scenes.models.posts import IMPORTED

# What an archive's 2 GB leave beside a full gigabyte of pictures. The largest log fits.
IMPORTED_MEGABYTES = 600


def check_room(campaign: Campaign, tally: Tally) -> None:
    if not tally.total.new:
        return
    batches = campaign.batches.count()
    if batches >= BATCHES:
        problem = f"A campaign holds at most {BATCHES} imported logs. Delete one first."
        raise ValidationError({"file": problem})
    megabytes = (tally.new_bytes + (_stored_bytes(campaign) if batches else 0)) / 2**20
    if megabytes > IMPORTED_MEGABYTES:
        problem = (
            f"A campaign’s imported logs take at most {IMPORTED_MEGABYTES} MB of its archive, and "
            f"with this one they would take {megabytes:,.0f} MB. Delete one, or import less."
        )
        raise ValidationError({"file": problem})


def _stored_bytes(campaign: Campaign) -> int:
    text, rolls = (
        Func(Cast(column, TextField()), function="octet_length", output_field=IntegerField())
        for column in ("text", "told_rolls")
    )
    sizes = campaign.posts.filter(IMPORTED).aggregate(all=Sum(text + rolls + POST_BYTES, default=0))
    return int(sizes["all"])
