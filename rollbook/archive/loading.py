"""Checking an archive's records, and storing them as a new campaign."""

from collections.abc import Iterable
from typing import IO, Any
from uuid import UUID

import psycopg
from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.db.models import Max, Model
from django.utils import timezone

from accounts.actions.accounts import account_lock
from accounts.models import User
from accounts.tasks.kinds import Progress
from campaigns.actions.events import event_for
from campaigns.actions.notices import notices_review
from campaigns.actions.tools import tool_use
from campaigns.archive.ids import NewIds
from campaigns.archive.records import RECORDS, Json, Record
from campaigns.archive.rulebook_records import check_rules
from campaigns.archive.shapes import first_fault
from campaigns.inserting import Inserter, inserting
from campaigns.models import Campaign, Event, Member, Role
from rollbook.archive.format import MOST_BYTES, ArchiveError, check_header, read_records

BATCH_BYTES = 2**20
BEFORE_THE_RULES = ("campaign", "member", "rulebook_version")  # The rest are checked by them.
CAMPAIGN_LINE = 2  # The first is the header.


@transaction.atomic
def campaign_load(
    *,
    user: User,
    file: IO[bytes],
    progress: Progress | None = None,
    most_bytes: int | None = MOST_BYTES,
) -> Member:
    """Make a new campaign from an archive, or nothing at all. Returns the user's place as GM."""
    with inserting() as inserter:
        loader = Loader(inserter, check_header(file))
        campaign = loader.load(read_records(file, progress, most_bytes))

    campaign.live_session = campaign.sessions.exclude(started_at=None).filter(ended_at=None).first()
    # The other site's clock may have been ahead, and a new roll must come after the old ones.
    written = (campaign.rolls, campaign.requests)
    latest = (rows.aggregate(at=Max("created_at"))["at"] for rows in written)
    campaign.clock = max([timezone.now(), campaign.clock, *filter(None, latest)])
    campaign.save(update_fields=["live_session", "clock"])
    event_for(campaign, Event.Kind.SESSION).save()
    gm = _seat_as_gm(account_lock(user), campaign)
    notices_review(campaign)
    return gm


class Loader:
    """Checks one batch of records while PostgreSQL stores the one before."""

    def __init__(self, inserter: Inserter, version: int) -> None:
        self.inserter, self.ids = inserter, NewIds()
        context = {"ids": self.ids, "version": version}
        self.records = {name: each(context=context) for name, each in RECORDS.items()}
        self.campaign: Campaign | None = None
        self.has_rules = False
        # A batch has one type of record, so that a query sees all those of earlier types.
        self.batch_type = self.sent_type = "campaign"
        self.batch: set[tuple[type[Model], object]] = set()  # Its rows' models and ids.

    def load(self, lines: Iterable[tuple[int, Json]]) -> Campaign:
        try:
            try:
                for line, values in lines:
                    self._add(line, values)
            except ArchiveError:
                self._store_all()  # A fault that only this shows would be the earlier one.
                raise
            self._store_all()
        except IntegrityError as error:
            raise _inconsistent(f"It has the same {_row_refused(error)} twice.") from None
        except DataError:
            what = self.records[self.sent_type].model._meta.verbose_name
            raise _inconsistent(f"A {what} holds a value that cannot be stored.") from None
        return self._finish()

    def _add(self, line: int, values: Json) -> None:
        self.ids.line = line
        name = str(values.pop("type", None))
        if name not in self.records:
            raise ArchiveError(f"There is no record of type “{name}”.", line)
        if (name == "campaign") != (self.campaign is None):
            raise ArchiveError("The campaign comes first, and only once.", line)
        if name != self.batch_type:
            self._send()
            self.batch_type = name
        if self.campaign is None:
            self.ids.old_campaign = str(values.get("id"))
        elif name not in BEFORE_THE_RULES:
            self._take_up_rules(self.campaign)
        elif name == "rulebook_version" and self.has_rules:
            raise ArchiveError("A rulebook comes right after the members.", line)
        try:
            for row in self.records[name].unsaved(values, self.campaign or Campaign()):
                self._hold(row)
        except RecursionError:
            raise ArchiveError("It is nested too deeply.", line) from None
        except ValidationError as error:
            raise _refusal(error, line, name) from None

    def _hold(self, row: Model) -> None:
        if isinstance(row, Campaign):
            self.campaign = row
        if self.inserter.held_bytes > BATCH_BYTES:
            self._send()
        self.inserter.add(row)
        self.batch.add((type(row), row.pk))

    def _take_up_rules(self, campaign: Campaign) -> None:
        if self.has_rules:
            return
        campaign.save(update_fields=["rulebook"])
        try:
            check_rules(campaign)
        except ValidationError as error:
            raise _refusal(error, CAMPAIGN_LINE, "campaign") from None
        self.has_rules = True

    def _send(self) -> None:
        self.inserter.wait()
        self._check_references()
        self.sent_type = self.batch_type
        self.inserter.send(check_keys=True)
        self.batch.clear()
        self.ids.wanted.clear()

    def _store_all(self) -> None:
        self._send()
        self.inserter.wait()

    def _check_references(self) -> None:
        """PostgreSQL would refuse most of these too, but could not say where."""
        for model, all_wanted in self.ids.wanted.items():
            wanted = [each for each in all_wanted.values() if (model, each.id) not in self.batch]
            rows = model._base_manager.filter(pk__in=[each.id for each in wanted])
            found: set[UUID] = set(rows.values_list("pk", flat=True))
            if missing := [each for each in wanted if each.id not in found]:
                line, field, _ = min(missing)
                raise ArchiveError(f"Its “{field}” is not on an earlier line.", line)

    def _finish(self) -> Campaign:
        if self.campaign is None:
            raise ArchiveError("This archive has no campaign in it.")
        self._take_up_rules(self.campaign)
        for record in self.records.values():
            if record.tool and record.stored(self.campaign.id).exists():
                tool_use(self.campaign, record.tool)
        for record in self.records.values():
            _check_as_a_whole(record, self.campaign)
        return self.campaign


def _inconsistent(problem: str) -> ArchiveError:
    return ArchiveError(f"This archive is inconsistent. {problem}")


def _refusal(error: ValidationError, line: int, name: str) -> ArchiveError:
    if isinstance(error, ArchiveError):
        return error
    return ArchiveError(": ".join(first_fault(error, name)), line)


def _row_refused(error: IntegrityError) -> str:
    assert isinstance(error.__cause__, psycopg.Error)
    names = {each._meta.db_table: each._meta.verbose_name for each in apps.get_models()}
    return str(names[str(error.__cause__.diag.table_name)])


def _check_as_a_whole(record: Record[Any], campaign: Campaign) -> None:
    try:
        record.derive(campaign)
    except ValidationError as error:
        raise _inconsistent(" ".join(error.messages)) from None
    for what, count, most in record.counts(campaign):
        if count > most:
            raise ArchiveError(f"A campaign holds at most {most:,} {what}, and this has {count:,}.")
    for problem, rows in record.faults(campaign).items():
        if rows.exists():
            raise _inconsistent(problem)


def _seat_as_gm(user: User, campaign: Campaign) -> Member:
    """A GM moving their own campaign gets their old place. Anyone else gets a new one.

    They get it even in a full campaign, since every other place is someone's to claim.
    """
    own = campaign.members.filter(role=Role.GM, left_at=None, name=str(user)).first()
    gm = own or Member(campaign=campaign, name=str(user), role=Role.GM, joined_at=campaign.clock)
    gm.user = user
    gm.save()
    return gm
