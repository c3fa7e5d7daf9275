from uuid import UUID

from campaigns.models import Member
from rolls.history.log import place_in_log
from rolls.models import ReadMark


def log_mark_read(*, actor: Member, entry_id: UUID) -> None:
    """They have read the log as far as this entry. The mark never moves back.

    It is theirs alone, so it waits for no lock, and an archived campaign takes it too. An entry
    that has gone since they saw it moves nothing.
    """
    if not (place := place_in_log(actor, entry_id)):
        return
    read_to, _ = place
    behind = ReadMark.objects.filter(member=actor, read_to__lt=read_to)
    if not behind.update(read_to=read_to):
        ReadMark.objects.bulk_create(
            [ReadMark(member=actor, read_to=read_to)], ignore_conflicts=True
        )
