"""Checking an archive's records, and storing them as a new campaign."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.db.models import Max, Model
from django.utils import timezone
from rest_framework import serializers

from accounts.actions.accounts import account_lock
from accounts.models import User
from accounts.tasks.kinds import Progress
from campaigns.actions.events import event_for
from campaigns.actions.notices import notices_review
from campaigns.actions.tools import tool_use
from campaigns.archive.ids import NewIds
from campaigns.archive.records import RECORDS, Json, Record
from campaigns.archive.rulebook_records import check_rules
from campaigns.models import Campaign, Event, Member, Role
from rollbook.api.errors import errors_in
from rollbook.archive.format import MOST_BYTES, VERSION, ArchiveError, check_header, read_records

BATCH_BYTES = 2**18
PARTS_HELD = 50  # Of one record, which can have any number.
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
    loader = Loader(check_header(file))
    for line, size, values in read_records(file, progress, most_bytes):
        loader.add(line, size, values)
    campaign = loader.finish()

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
    """Checks records and stores them, holding only one batch at a time."""

    def __init__(self, version: int = VERSION) -> None:
        self.ids = NewIds()
        context = {"ids": self.ids, "version": version}
        self.records = {name: each(context=context) for name, each in RECORDS.items()}
        self.campaign: Campaign | None = None
        self.has_rules = False
        self.batch: dict[type[Model], list[Model]] = defaultdict(list)
        self.batch_bytes = 0
        self.lines: list[tuple[int, str, Model]] = []  # The batch's, with their types and rows.

    def add(self, line: int, size: int, values: Json) -> None:
        self.ids.line = line
        name = str(values.pop("type", None))
        if name not in self.records:
            raise ArchiveError(f"There is no record of type “{name}”.", line)
        if (name == "campaign") != (self.campaign is None):
            raise ArchiveError("The campaign comes first, and only once.", line)
        if self.campaign is None:
            self.ids.old_campaign = str(values.get("id"))
        elif name not in BEFORE_THE_RULES:
            self._take_up_rules(self.campaign)
        elif name == "rulebook_version" and self.has_rules:
            raise ArchiveError("A rulebook comes right after the members.", line)
        record = self.records[name]
        with _errors_at(line, name):
            rows = record.unsaved(record.run_validation(values), self.campaign or Campaign())
            row = next(rows)
            self.batch[type(row)].append(row)
            for count, part in enumerate(rows, start=1):
                self.batch[type(part)].append(part)
                if count % PARTS_HELD == 0:
                    self._store()
        self.lines.append((line, name, row))
        if isinstance(row, Campaign):
            self.campaign = row
        self.batch_bytes += size
        if self.batch_bytes > BATCH_BYTES:
            self._store()

    def finish(self) -> Campaign:
        if self.campaign is None:
            raise ArchiveError("This archive has no campaign in it.")
        self._take_up_rules(self.campaign)
        self._store()
        for record in self.records.values():
            if record.tool and record.stored(self.campaign.id).exists():
                tool_use(self.campaign, record.tool)
        for record in self.records.values():
            _check_as_a_whole(record, self.campaign)
        return self.campaign

    def _take_up_rules(self, campaign: Campaign) -> None:
        if self.has_rules:
            return
        self._store()
        campaign.save(update_fields=["rulebook"])
        with _errors_at(CAMPAIGN_LINE, "campaign"):
            check_rules(campaign)
        self.has_rules = True

    def _store(self) -> None:
        self._insert()
        self._check_references()
        for line, name, row in self.lines:
            with _errors_at(line, name):
                self.records[name].check_stored(row)
        for held in (self.batch, self.lines, self.ids.wanted):
            held.clear()
        self.batch_bytes = 0

    def _insert(self) -> None:
        for model, rows in self.batch.items():
            try:
                model._base_manager.bulk_create(rows, batch_size=500)
            except IntegrityError:
                raise _inconsistent(f"It has the same {model._meta.verbose_name} twice.") from None
            except DataError:
                problem = f"A {model._meta.verbose_name} holds a value that cannot be stored."
                raise _inconsistent(problem) from None

    def _check_references(self) -> None:
        """PostgreSQL would refuse these too, but only at the end, and could not say where."""
        for model, wanted in self.ids.wanted.items():
            found: set[UUID] = set(
                model._base_manager.filter(pk__in=wanted).values_list("pk", flat=True)
            )
            if missing := wanted.keys() - found:
                line, field = min(wanted[each] for each in missing)
                raise ArchiveError(f"Its “{field}” is not on an earlier line.", line)


def _inconsistent(problem: str) -> ArchiveError:
    return ArchiveError(f"This archive is inconsistent. {problem}")


@contextmanager
def _errors_at(line: int, name: str) -> Iterator[None]:
    try:
        yield
    except ArchiveError:
        raise
    except RecursionError:
        raise ArchiveError("It is nested too deeply.", line) from None
    except (serializers.ValidationError, ValidationError) as error:
        first = next(errors_in(serializers.as_serializer_error(error), (name,)))
        raise ArchiveError(f"{first['field']}: {first['message']}", line) from None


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
