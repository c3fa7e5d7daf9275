from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from django import template

from rollbook.database.address import is_embedded
from rollbook.database.backups import Backup, Failure, backup_failure, backup_list
from rollbook.folders import DataFolder

register = template.Library()


@dataclass(frozen=True)
class Status:
    folder: Path
    latest: Backup | None
    failure: Failure | None

    @property
    def is_overdue(self) -> bool:
        return self.latest is not None and self.latest.age > timedelta(days=2)


@register.simple_tag
def backup_status() -> Status | None:
    """None for an external database, whose backups are its host's to arrange."""
    if not is_embedded():
        return None
    folder = DataFolder.from_environment()
    return Status(folder.backups, max(backup_list(folder), default=None), backup_failure(folder))
