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
    backups: list[Backup]
    failure: Failure | None
    is_automatic: bool  # An external database's daily backups are its host's to arrange.

    @property
    def is_overdue(self) -> bool:
        return self.is_automatic and bool(self.backups) and self.backups[0].age > timedelta(days=2)


@register.simple_tag
def backup_status() -> Status:
    folder = DataFolder.from_environment()
    return Status(folder.backups, backup_list(folder), backup_failure(folder), is_embedded())
