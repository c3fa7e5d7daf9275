"""When the site backs itself up."""

from dataclasses import astuple
from datetime import timedelta

from accounts.models import User
from campaigns.models import Campaign
from rollbook.database.backups import Backup, Occasion, backup_list, has_room_to_spare
from rollbook.database.holdings import Holdings
from rollbook.folders import DataFolder
from rolls.models import Roll

DAY = timedelta(days=1)
GROWTH = 1.1
GROWTH_WAIT = timedelta(hours=1)


def due_backup(folder: DataFolder) -> Occasion | None:
    # One from the future, after the clock was set back, must not hold the others up.
    backups = [each for each in backup_list(folder) if each.age >= timedelta()]
    daily = next((each for each in backups if each.occasion == Occasion.DAILY), None)
    if not daily:
        return Occasion.DAILY if User.objects.exists() else None
    if daily.age >= DAY:
        return Occasion.DAILY
    latest = next(each for each in backups if each.occasion != Occasion.RESTORE)
    return Occasion.GROWTH if _is_outgrown(latest) and has_room_to_spare(folder) else None


def _is_outgrown(backup: Backup) -> bool:
    """To a young site, one evening is most of what there is to lose."""
    if not (held := backup.holdings):
        return False
    has_waited = backup.age >= GROWTH_WAIT
    if all(astuple(held)) and not has_waited:
        return False
    counts = zip(astuple(held), astuple(_site_holdings()), strict=True)
    return any(now > then * GROWTH and (has_waited or not then) for then, now in counts)


def _site_holdings() -> Holdings:
    accounts = User.objects.filter(deleted_at=None)
    return Holdings(accounts.count(), Campaign.objects.count(), Roll.objects.count())
