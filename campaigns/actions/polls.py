"""Finding a date: offering some, answering them, and planning the session on one."""

from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime
from operator import attrgetter
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.polls import Grid, Row, get_grid, get_poll, polls
from campaigns.actions.checks import clean_text
from campaigns.actions.locking import ALL_MEMBERS, GMS, locked, now
from campaigns.actions.notices import notices_clear
from campaigns.actions.plans import YEARS_AHEAD, session_cancel, session_plan_on
from campaigns.actions.tools import tool_use
from campaigns.models import GameSession, Member, Poll, PollAnswer, PollOption, Reply
from campaigns.notices.polls import ask_those_awaited
from campaigns.templatetags.schedule import day_and_time

_REPLY_FOR: Mapping[str, str] = {
    PollAnswer.Answer.YES: Reply.Answer.YES,
    PollAnswer.Answer.IF_NEED_BE: Reply.Answer.MAYBE,
    PollAnswer.Answer.NO: Reply.Answer.NO,
}


def poll_create(*, actor: Member, dates: Collection[date], title: str = "") -> Poll:
    """Offer each `datetime` as a start and each `date` as a whole day. The GM says yes to all."""
    with locked(actor, GMS) as actor:
        _check_room(actor)
        tool_use(actor.campaign, Poll.TOOL)
        poll = actor.campaign.polls.create(title=_clean_title(title), created_at=now())
        _offer(actor, poll, dates)
        ask_those_awaited(get_grid(actor, poll.id))
        return poll


def poll_update(
    *,
    actor: Member,
    poll_id: UUID,
    title: str | None = None,
    dates: Collection[date] = (),
    remove: Collection[UUID] = (),
) -> Poll:
    """Offer more `dates`, and `remove` options by id. Every date that stays keeps its answers."""
    with locked(actor, GMS) as actor:
        poll = get_poll(actor, poll_id)
        _require_open(poll)
        if title is not None:
            poll.title = _clean_title(title)
            poll.save(update_fields=["title"])
        if _offer(actor, poll, dates, remove):
            notices_clear(poll.id)  # New dates are news, also to those who had read the notice.
        ask_those_awaited(get_grid(actor, poll.id))
        return poll


def poll_answer(*, actor: Member, poll_id: UUID, answers: Mapping[UUID, str | None]) -> Poll:
    """Answer some options, by id, and leave the others as they are. None takes an answer back."""
    with locked(actor, ALL_MEMBERS) as actor:
        grid = get_grid(actor, poll_id)
        _require_open(grid.poll)
        for option_id, answer in answers.items():
            _row_on_offer(grid, option_id, "answers")
            if answer not in (None, *PollAnswer.Answer.values):
                raise ValidationError({"answers": "Answer yes, if need be or no."})
        PollAnswer.objects.filter(member=actor, option__in=answers).delete()
        PollAnswer.objects.bulk_create(
            PollAnswer(option_id=option_id, member=actor, answer=answer)
            for option_id, answer in answers.items()
            if answer
        )
        ask_those_awaited(get_grid(actor, poll_id))
        return grid.poll


def poll_choose(*, actor: Member, poll_id: UUID, option_id: UUID | None = None) -> GameSession:
    """Close the poll, and plan its session on an option, or else on the best, with its replies."""
    with locked(actor, GMS) as actor:
        grid = get_grid(actor, poll_id)
        poll = grid.poll
        _require_open(poll)
        row = _row_on_offer(grid, option_id, "option") if option_id else grid.best
        if row is None:
            raise ValidationError({"option": "No date is best yet. Choose one."})
        session = poll.session = session_plan_on(
            actor=actor,
            when=row.option.when,
            title=poll.title,
            replies={member.id: _REPLY_FOR[answer] for member, answer in row.answers.items()},
            instead_of=poll.session_id,
        )
        poll.closed_at = now()
        poll.save(update_fields=["session", "closed_at"])
        notices_clear(poll.id)
        closed = polls(actor.campaign).exclude(closed_at=None).order_by("-closed_at", "id")
        Poll.objects.filter(id__in=closed.values("id")[limits.CLOSED_POLLS :]).delete()
        return session


def poll_reopen(*, actor: Member, poll_id: UUID) -> Poll:
    """Take the choice back, which cancels its session."""
    with locked(actor, GMS) as actor:
        poll = get_poll(actor, poll_id)
        if not (poll.closed_at and poll.session):
            raise ValidationError("This poll is already open.")
        _check_room(actor)
        if not poll.session.cancelled_at:
            poll.session = session_cancel(actor=actor, session_id=poll.session.id)
        poll.closed_at = None
        poll.save(update_fields=["closed_at"])
        ask_those_awaited(get_grid(actor, poll_id))
        return poll


def poll_delete(*, actor: Member, poll_id: UUID) -> None:
    """A session that was planned from it stays."""
    with locked(actor, GMS) as actor:
        get_poll(actor, poll_id).delete()
        notices_clear(poll_id)


def _offer(
    actor: Member, poll: Poll, dates: Collection[date], remove: Collection[UUID] = ()
) -> list[PollOption]:
    """Returns the options that are new."""
    wanted, offered = set(map(_clean_date, dates)), list(poll.options.all())
    kept = {each.when: each for each in offered if each.id not in remove or each.when in wanted}
    count = len(wanted | kept.keys())
    if not count:
        raise ValidationError({"dates": "Offer at least one date."})
    if count > limits.POLL_OPTIONS:
        problem = f"A poll offers at most {limits.POLL_OPTIONS} dates; this would have {count:,}."
        raise ValidationError({"dates": problem})
    batch = max((each.batch for each in offered), default=-1) + 1
    new = [_option(poll, when, batch) for when in wanted - kept.keys()]
    first = min(new, key=attrgetter("passes_at"), default=None)
    if first and first.passes_at <= now():
        raise ValidationError({"dates": f"{day_and_time(first.when)} has passed."})
    poll.options.exclude(id__in=[each.id for each in kept.values()]).delete()
    PollOption.objects.bulk_create(new)
    PollAnswer.objects.bulk_create(
        PollAnswer(option=each, member=actor, answer=PollAnswer.Answer.YES) for each in new
    )
    return new


def _option(poll: Poll, when: date, batch: int) -> PollOption:
    if isinstance(when, datetime):
        return PollOption(poll=poll, batch=batch, starts_at=when)
    return PollOption(poll=poll, batch=batch, day=when)


def _clean_date(when: date) -> date:
    """To the minute, as pages show it, so that no two options look the same."""
    today = now().date()
    day = when.date() if isinstance(when, datetime) else when
    if abs((day - today).days) >= 366 * YEARS_AHEAD:
        raise ValidationError({"dates": f"Offer dates within the next {YEARS_AHEAD} years."})
    if isinstance(when, datetime):
        return when.astimezone(UTC).replace(second=0, microsecond=0)
    return when


def _clean_title(title: str) -> str:
    return clean_text("title", title, limits.NAME_LENGTH)


def _row_on_offer(grid: Grid, option_id: UUID, field: str) -> Row:
    row = next((row for row in grid.rows if row.option.id == option_id), None)
    if row is None:
        raise ValidationError({field: "That date is no longer on offer."})
    if row.is_past:
        raise ValidationError({field: f"{day_and_time(row.option.when)} has passed."})
    return row


def _require_open(poll: Poll) -> None:
    if poll.closed_at:
        raise ValidationError("A date has already been chosen, so this poll is closed.")


def _check_room(actor: Member) -> None:
    if polls(actor.campaign).filter(closed_at=None).count() >= limits.OPEN_POLLS:
        raise ValidationError(
            f"A campaign has at most {limits.OPEN_POLLS} open polls. Settle or delete one first."
        )
