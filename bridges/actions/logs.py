"""Importing a log from another tool as a batch of posts, and deleting a batch.

Either can take a minute. Nobody sees its work until it commits, so it works without the campaign's
lock, and takes that only at the end, to check what others may have changed meanwhile.
"""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import DatabaseError, connection, transaction
from django.shortcuts import get_object_or_404
from django.template.defaultfilters import pluralize
from psycopg.errors import DeadlockDetected, ForeignKeyViolation

from accounts.locks import claim
from accounts.tasks.kinds import Progress, part_of
from bridges.logs.events import log_announce
from bridges.logs.fitting import one_line
from bridges.logs.reading import Log
from bridges.logs.storing import posts
from bridges.logs.storing import sessions as past_sessions
from bridges.logs.storing.matches import Match, checked_matches, suggested_matches
from bridges.logs.storing.room import check_room
from bridges.logs.storing.sessions import Calendar, Sitting
from bridges.logs.storing.tally import Tally
from campaigns import limits
from campaigns.access.roles import require_importer
from campaigns.actions.locking import GMS, locked, now
from campaigns.actions.tools import tool_use
from campaigns.indexing import indexes_catch_up
from campaigns.models import Campaign, GameSession, Member
from scenes.models import Batch, BatchSpeaker, Post
from scenes.models.batches import BATCHES_TOOL
from scenes.models.posts import POSTS_TOOL
from scenes.posts.imported.counts import speakers_count

WAIT_SECONDS = 0.1
# How far each step takes an import's progress, of 100.
COUNTING, STORING = (0, 10), (10, 95)


@dataclass(frozen=True)
class Imported:
    batch: Batch | None  # None if nothing was new.
    new: int
    already_here: int
    made_private: int
    unreadable_count: int
    unreadable: Sequence[str]
    sessions_made: int = 0
    renumbered: Mapping[int, int] = field(default_factory=dict)

    @property
    def message(self) -> str:
        if self.new:
            made = f" and {_some(self.sessions_made, 'past session')}" if self.sessions_made else ""
            said = [f"Imported {_some(self.new, 'message')}{made}."]
        else:
            said = ["This log has no new message, so nothing was imported."]
        if self.new and (count := self.already_here):
            said.append(f"{count:,} {pluralize(count, 'was,were')} here already.")
        if count := self.made_private:
            said.append(
                f"{count:,} that players could read {pluralize(count, 'is,are')} now private."
            )
        if count := self.unreadable_count:
            said.append(f"{count:,} could not be read.")
        if self.renumbered:
            old, new = min(self.renumbered.items())
            others = ", and the later ones follow it" if len(self.renumbered) > 1 else ""
            said.append(f"Session {old} is now Session {new}{others}.")
        return " ".join(said)


def _unwatched(done: int, total: int) -> None:
    pass


@contextmanager
def _all_or_nothing(field: str) -> Iterator[None]:
    """Work without the lock gives way to whoever removed a row that it needs, or is waiting to.

    An error under `speakers` sends an upload back to its preview.
    """
    try:
        with transaction.atomic():
            yield
    except DatabaseError as error:
        if not isinstance(error.__cause__, ForeignKeyViolation | DeadlockDetected):
            raise
        raise ValidationError({field: past_sessions.OVERTAKEN}) from None


def log_import(
    *,
    actor: Member,
    log: Log,
    file_name: str,
    speakers: Mapping[str, Match] | None = None,
    suggest_matches: bool = False,
    sessions: bool | Collection[datetime] = False,
    progress: Progress | None = None,
) -> Imported:
    """Add what is new in a log: all of it, or nothing.

    A speaker who is not in `speakers` is left as a name, or with `suggest_matches` is matched as
    `survey` suggests. `sessions` accepts all of its past sessions, or those with these starts.
    """
    speakers, progress = speakers or {}, progress or _unwatched
    require_importer(actor)
    checked_matches(actor.campaign, speakers)
    with _all_or_nothing("speakers"):
        # Only one at a time can tell what is new. Asked in turns, so that it can be cancelled.
        while not claim(actor.campaign_id):
            progress(COUNTING[0], 100)
            time.sleep(WAIT_SECONDS)
        campaign = actor.campaign
        tally = Tally(log, campaign, part_of(progress, *COUNTING))
        check_room(campaign, tally)
        matches = suggested_matches(campaign, tally.names) if suggest_matches else {}
        matches |= {name: speakers[name] for name in tally.names if name in speakers}
        sittings = past_sessions.accepted_sittings(campaign, tally, sessions)
        made = [each.session for each in sittings if each.is_new]
        batch = _batch(actor, tally, file_name, made) if tally.total.new else None
        if batch:
            _store(batch, tally, matches, sittings, part_of(progress, *STORING))
        # So late, because a GM who hid one of these would wait for it, and with the lock.
        hushed = posts.posts_make_private(campaign, tally)
        progress(STORING[1], 100)
        with locked(actor, GMS) as actor:
            renumbered = _settle(actor.campaign, batch, matches, sittings) if batch else {}
            if hushed:
                speakers_count(BatchSpeaker.objects.filter(id__in=hushed))
            if batch or hushed:
                public = bool(tally.new_public or hushed or made)
                log_announce(actor.campaign, public=public, renumbered=bool(renumbered))
        return Imported(
            batch,
            tally.total.new,
            tally.already_here,
            tally.made_private,
            log.unreadable_count,
            [str(each) for each in log.unreadable],
            len(made),
            renumbered,
        )


@_all_or_nothing(NON_FIELD_ERRORS)
def log_delete(*, actor: Member, batch_id: UUID, progress: Progress | None = None) -> Batch:
    """Remove a batch's posts, and those of its sessions that hold nothing else."""
    require_importer(actor)
    if not claim(actor.campaign_id):
        raise ValidationError("A log is being imported or deleted here. Try again after that.")
    batch = get_object_or_404(Batch, id=batch_id, campaign=actor.campaign_id)
    public = batch.speakers.filter(counts__is_open=True).exists()
    posts.posts_remove(batch, progress or _unwatched)
    connection.check_constraints()  # Left for later, this would run under the lock.
    with locked(actor, GMS) as actor:
        Batch.objects.filter(id=batch.id).delete()
        renumbered = past_sessions.sessions_remove(actor, batch)
        log_announce(actor.campaign, public=public, renumbered=bool(renumbered))
    return batch


def _batch(actor: Member, tally: Tally, file_name: str, made: Sequence[GameSession]) -> Batch:
    return Batch.objects.create(
        campaign=actor.campaign,
        tool=tally.log.tool,
        imported_by=actor,
        created_at=now(),
        sessions=[session.id for session in made],
        file_name=one_line(file_name, limits.LABEL_LENGTH),
        unreadable_count=tally.log.unreadable_count,
        unreadable=[str(each) for each in tally.log.unreadable],
    )


def _store(
    batch: Batch,
    tally: Tally,
    matches: Mapping[str, Match],
    sittings: Sequence[Sitting],
    progress: Progress,
) -> None:
    matched = checked_matches(batch.campaign, matches)
    # They get their numbers under the lock.
    GameSession.objects.bulk_create(each.session for each in sittings if each.is_new)
    posts.posts_store(batch, tally, matched, Calendar(sittings), progress)
    indexes_catch_up(Post, tally.total.new)
    speakers_count(batch.speakers.all())
    if tally.already_here:
        past_sessions.sessions_take_in(batch.campaign, sittings)
    # Left for later, this would run under the lock. Done sooner, it would hold the rows that it
    # checks for longer: no roll waits for that, but deleting a character does, and with the lock.
    connection.check_constraints()


def _settle(
    campaign: Campaign, batch: Batch, matches: Mapping[str, Match], sittings: Sequence[Sitting]
) -> dict[int, int]:
    """Under the lock. Gives the numbers of sessions that moved."""
    posts.speakers_seat(batch, checked_matches(campaign, matches))
    for tool in POSTS_TOOL, BATCHES_TOOL:
        tool_use(campaign, tool)
    # What is written next must come after every imported post, whichever machine dated that.
    if latest := campaign.posts.filter(created_at__gt=campaign.clock).order_by("created_at").last():
        campaign.clock = latest.created_at
        campaign.save(update_fields=["clock"])
    return past_sessions.sessions_settle(campaign, sittings)


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{pluralize(count)}"
