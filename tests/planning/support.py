from datetime import UTC, date, datetime

from campaigns.access.polls import get_grid
from campaigns.actions.polls import poll_answer
from tests.support.cast import client_of

FRIDAY, SATURDAY = (datetime(2031, 3, day, 19, tzinfo=UTC) for day in (7, 8))
SUNDAY = date(2031, 3, 9)
LETTERS = {"y": "yes", "i": "if_need_be", "n": "no"}


def living_in(zone, member):
    member.user.time_zone = zone
    member.user.save()
    return client_of(member)


def option(poll, when):
    return next(each.id for each in poll.options.all() if each.when == when)


def answer(member, poll, letters):
    """A letter for each date in order, or a dash to leave it."""
    pairs = zip(get_grid(member, poll.id).rows, letters, strict=True)
    answers = {row.option.id: LETTERS[letter] for row, letter in pairs if letter != "-"}
    poll_answer(actor=member, poll_id=poll.id, answers=answers)


def answers_of(member, poll):
    return {row.option.when: row.answers.get(member) for row in get_grid(member, poll.id).rows}
