from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.access.polls import get_grid, open_grids
from campaigns.actions.invitations import invite_accept, invite_create
from campaigns.actions.members import member_leave, member_set_role
from campaigns.actions.notes import note_write
from campaigns.actions.notices import notices_catch_up
from campaigns.actions.plans import session_restore
from campaigns.actions.polls import poll_choose, poll_create, poll_delete, poll_reopen, poll_update
from campaigns.actions.sessions import session_start
from campaigns.models import GameSession, Notice, Poll
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.notices.support import told, who_is_told
from tests.planning.support import FRIDAY, SATURDAY, SUNDAY, answer, answers_of, option
from tests.support.cast import account


def best(cast, poll):
    row = get_grid(cast.gm, poll.id).best
    return row and row.option.when


@pytest.mark.parametrize(
    ("gm", "player", "other", "expected"),
    [
        ("yyy", "yyy", "yyy", FRIDAY),
        ("yyy", "iyy", "yyy", SATURDAY),
        ("yyy", "yni", "nni", SUNDAY),
        ("nyy", "ynn", "ynn", SATURDAY),
        ("nnn", "yyy", "yyy", None),
        ("yyy", "---", "---", None),
    ],
)
def test_the_best_date(d100, poll, gm, player, other, expected):
    for member, letters in (d100.gm, gm), (d100.player, player), (d100.other_player, other):
        answer(member, poll, letters)
    answer(d100.spectator, poll, "nny")
    assert best(d100, poll) == expected


def test_someone_who_left_no_longer_counts_or_replies(d100, poll):
    answer(d100.player, poll, "nyn")
    answer(d100.other_player, poll, "iny")
    member_leave(actor=d100.other_player)
    session = poll_choose(actor=d100.gm, poll_id=poll.id)
    assert session.planned_for == SATURDAY
    assert {reply.member for reply in session.replies.all()} == {d100.gm, d100.player}


def test_a_date_that_has_passed_is_not_best_and_takes_no_answer_or_choice(d100, poll):
    answer(d100.player, poll, "yin")
    with time_machine.travel(FRIDAY + timedelta(minutes=1)):
        assert best(d100, poll) == SATURDAY
        with pytest.raises(ValidationError, match="has passed"):
            answer(d100.player, poll, "n--")
        with pytest.raises(ValidationError, match="has passed"):
            poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, FRIDAY))
        poll_update(actor=d100.gm, poll_id=poll.id, title="Still editable", dates=[FRIDAY])


def test_choosing_plans_one_session_with_the_answers_as_replies(d100, poll):
    answer(d100.player, poll, "i--")
    answer(d100.other_player, poll, "n--")
    session = poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, FRIDAY))
    assert (session.title, session.planned) == ("The gate", FRIDAY)
    replies = dict(session.replies.values_list("member__name", "answer"))
    assert replies == {"gm": "yes", "player": "maybe", "other": "no"}
    with pytest.raises(ValidationError, match="already been chosen"):
        poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, SATURDAY))
    assert GameSession.objects.count() == 1


def test_another_choice_after_reopening_moves_the_same_session(d100, poll):
    answer(d100.player, poll, "yny")
    first = poll_choose(actor=d100.gm, poll_id=poll.id)
    note_write(actor=d100.gm, session_id=first.id, for_gms=True, body="An ambush")
    assert poll_reopen(actor=d100.gm, poll_id=poll.id).session.cancelled_at
    second = poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, SATURDAY))
    assert (second.id, second.planned, second.is_planned) == (first.id, SATURDAY, True)
    assert second.revision > first.revision + 1
    assert second.replies.get(member=d100.player).answer == "no"
    assert second.notes.count() == 1


def test_a_session_that_was_put_back_on_is_not_doubled_by_the_next_choice(d100, poll):
    first = poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, FRIDAY))
    poll_reopen(actor=d100.gm, poll_id=poll.id)
    session_restore(actor=d100.gm, session_id=first.id)
    poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, SUNDAY))
    assert GameSession.objects.get().planned == SUNDAY


def test_a_poll_stays_closed_once_its_session_has_started(d100, poll):
    session = poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, FRIDAY))
    session_start(actor=d100.gm, session_id=session.id)
    with pytest.raises(ValidationError, match="already started"):
        poll_reopen(actor=d100.gm, poll_id=poll.id)
    poll_delete(actor=d100.gm, poll_id=poll.id)
    assert GameSession.objects.get().is_live


def test_the_dates_that_stay_keep_their_answers(d100, poll):
    answer(d100.player, poll, "yin")
    earlier, gone = FRIDAY - timedelta(days=1), [option(poll, FRIDAY), option(poll, SATURDAY)]
    poll_update(actor=d100.gm, poll_id=poll.id, dates=[earlier, SATURDAY], remove=gone)
    assert answers_of(d100.player, poll) == {earlier: None, SATURDAY: "if_need_be", SUNDAY: "no"}


@pytest.mark.parametrize(
    ("dates", "problem"),
    [
        ([], "at least one"),
        ([date(2031, 2, 27)], "Thu 27 Feb, all day has passed"),
        ([date.max], "5 years"),
        ([datetime.min.replace(tzinfo=UTC)], "5 years"),
        ([SUNDAY + timedelta(days=n) for n in range(41)], "at most 40 dates"),
    ],
)
def test_dates_that_cannot_be_offered(d100, dates, problem):
    with pytest.raises(ValidationError, match=problem):
        poll_create(actor=d100.gm, dates=dates)
    assert not Poll.objects.exists()


def test_open_polls_are_limited_and_old_closed_ones_dropped(d100, poll, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_POLLS", 1)
    monkeypatch.setattr(limits, "CLOSED_POLLS", 1)
    with pytest.raises(ValidationError, match="at most 1 open"):
        poll_create(actor=d100.gm, dates=[SUNDAY])
    poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, FRIDAY))
    later = poll_create(actor=d100.gm, dates=[SUNDAY])
    with pytest.raises(ValidationError, match="at most 1 open"):
        poll_reopen(actor=d100.gm, poll_id=poll.id)
    poll_choose(actor=d100.gm, poll_id=later.id, option_id=option(later, SUNDAY))
    assert (Poll.objects.get(), GameSession.objects.count()) == (later, 2)


@pytest.mark.parametrize("action", [poll_update, poll_choose, poll_reopen, poll_delete])
def test_only_a_gm_runs_a_poll(d100, poll, action):
    with pytest.raises(PermissionDenied):
        action(actor=d100.player, poll_id=poll.id)


def test_a_notice_waits_until_one_has_answered_the_latest_dates(d100, poll):
    assert told(d100.player) == ["When can you play “The gate”?"]
    answer(d100.player, poll, "y--")
    assert who_is_told(d100) == ["other_player"]
    poll_update(actor=d100.gm, poll_id=poll.id, dates=[date(2031, 4, 1)])
    assert who_is_told(d100) == ["player", "other_player"]
    poll_update(actor=d100.gm, poll_id=poll.id, remove=[option(poll, date(2031, 4, 1))])
    assert who_is_told(d100) == ["other_player"]
    member_set_role(actor=d100.gm, member_id=d100.other_player.id, role="spectator")
    assert who_is_told(d100) == []
    newcomer = invite_accept(user=account("new"), code=invite_create(actor=d100.gm).code)
    assert len(told(newcomer)) == 1


def test_choosing_deleting_and_time_each_clear_the_notice(d100, poll):
    waiting = Notice.objects.filter(kind="poll")
    poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, FRIDAY))
    assert not waiting.exists()
    poll_reopen(actor=d100.gm, poll_id=poll.id)
    assert waiting.count() == 2
    with time_machine.travel(SATURDAY + timedelta(days=3)):
        assert who_is_told(d100) == []
        notices_catch_up()
        assert not waiting.exists()
    notices_catch_up()
    assert waiting.count() == 2
    poll_delete(actor=d100.gm, poll_id=poll.id)
    assert not waiting.exists()


def test_polls_cost_no_query_until_used_and_then_four(d100, django_assert_num_queries):
    with django_assert_num_queries(0):
        open_grids(d100.campaign)
    for _ in range(3):
        poll_create(actor=d100.gm, dates=[FRIDAY, SUNDAY])
    d100.campaign.refresh_from_db()
    with django_assert_num_queries(4):
        assert [grid.best for grid in open_grids(d100.campaign)] == [None] * 3


def test_polls_and_whole_days_move_with_the_archive(d100, poll):
    answer(d100.player, poll, "niy")
    poll_choose(actor=d100.gm, poll_id=poll.id)
    poll_create(actor=d100.gm, dates=[FRIDAY])
    archive = exported(d100.gm)
    gm = imported(account("elsewhere"), archive)
    copy = gm.campaign.polls.get(title="The gate")
    assert copy.session.planned == SUNDAY
    player = gm.campaign.members.get(name="player")
    assert answers_of(player, copy) == answers_of(d100.player, poll)
    gm.campaign.refresh_from_db()
    assert len(open_grids(gm.campaign)) == 1


def test_a_poll_through_the_api(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    poll = gm("POST", "polls/", {"dates": ["2031-03-09", "2031-03-07T20:00+01:00"]}, 201)
    here, (evening, day) = f"polls/{poll['id']}/", poll["options"]
    assert (evening["starts_at"], day["day"]) == ("2031-03-07T19:00:00Z", "2031-03-09")
    assert gm.refused("POST", f"{here}choose/", {})[0] == "option"
    assert gm.refused("PATCH", here, {"add": ["2030-01-01"]})[0] == "add"
    answers = [{"option": day["id"], "can_come": "if_need_be"}]
    assert player("POST", f"{here}answers/", {"answers": answers})["best"] == day["id"]
    edited = gm("PATCH", here, {"add": ["2031-03-10"], "remove": [evening["id"]]})
    assert [len(each["answers"]) for each in edited["options"]] == [2, 1]
    session = gm("POST", f"{here}choose/", {}, 201)
    assert (session["planned_day"], player("GET", here)["session"]) == ("2031-03-09", session["id"])
    assert gm("POST", f"{here}reopen/")["closed_at"] is None
    assert len(player.results("polls/")) == 1
    gm("DELETE", here, status=204)
    assert player.results("polls/") == []
