from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.notices import unread_notices
from campaigns.actions.campaigns import campaign_set_archived
from rolls.actions.free_dice import roll_free
from scenes.actions.posts import post_withdraw
from tests.log.support import LINE, chatter, ids, listed, log_of, report, say, table_of
from tests.support.cast import client_of, join
from tests.support.html import form_data, soup


def test_the_line_is_under_the_first_entry_past_the_mark(d100):
    read = say(d100.gm)
    assert report(d100, d100.player, to=read.id).status_code == 204
    own = say(d100.player)
    (roll,), post = roll_free(actor=d100.gm, dice="d6"), say(d100.gm)
    for _ in range(2):  # Fetching a page is not reading it.
        assert listed(table_of(d100, d100.player)) == [*ids(post, roll), LINE, *ids(own, read)]
    assert listed(table_of(d100, d100.player, only="story")) == [*ids(post), LINE, *ids(own, read)]
    assert LINE not in listed(table_of(d100, d100.player, only="rolls"))
    assert LINE not in listed(log_of(d100, d100.player, q="hello"))


def test_without_a_mark_it_is_at_the_first_post_since_they_joined(d100):
    before = say(d100.gm)
    newcomer = join(d100.campaign, "newcomer", "player")
    (roll,), post = roll_free(actor=d100.gm, dice="d6"), say(d100.gm)
    assert listed(table_of(d100, newcomer)) == [*ids(post), LINE, *ids(roll, before)]


def test_the_mark_never_moves_back_and_is_one_members(d100):
    first, second = chatter(d100.gm, 2)
    for entry_id in first.id, second.id, first.id, uuid4():
        assert report(d100, d100.player, to=entry_id).status_code == 204
    assert LINE not in listed(table_of(d100, d100.player))
    assert LINE in listed(table_of(d100, d100.other_player))


def test_a_table_that_was_out_of_sight_asks_where_the_line_now_is(d100):
    def line(**query):
        answer = client_of(d100.player).get(d100.url("log_unread"), query)
        return soup(answer).select_one("#unread-line[data-into]")

    read, unread, last = chatter(d100.gm, 3)
    report(d100, d100.player, to=read.id)
    assert read.created_at.timestamp() < float(line()["data-at"]) <= unread.created_at.timestamp()
    assert line(only="rolls") is None
    report(d100, d100.player, to=last.id)
    assert line() is None


def test_a_withdrawn_post_is_not_unread(d100):
    first, second = chatter(d100.gm, 2)
    post_withdraw(actor=d100.gm, post_id=first.id)
    assert listed(table_of(d100, d100.player)) == [*ids(second), LINE]


def test_a_link_leads_to_a_line_beyond_the_page(d100):
    first, *_ = chatter(d100.gm, 45)
    page = table_of(d100, d100.player)
    assert LINE not in listed(page)
    link = soup(page).select_one("#unread-bar:not([hidden]) a")
    there = client_of(d100.player).get(link["href"], follow=True)
    assert listed(there)[-2:] == [*ids(first), LINE]


def test_without_script_a_button_marks_what_the_page_showed_as_read(d100):
    read = say(d100.gm)
    form = soup(table_of(d100, d100.player)).select_one("#unread-bar")
    later = say(d100.gm)
    data = form_data(form) | {"to": form.button["value"]}
    page = client_of(d100.player).post(form["action"], data, follow=True)
    assert listed(page) == [*ids(later), LINE, *ids(read)]


def test_an_archived_campaign_can_be_read(d100):
    post = say(d100.gm)
    campaign_set_archived(actor=d100.gm, archived=True)
    report(d100, d100.spectator, to=post.id)
    assert listed(table_of(d100, d100.spectator)) == ids(post)


def test_a_post_that_has_been_on_the_screen_clears_its_notice(d100):
    seen, unseen = (say(d100.gm, to=[d100.player.id]) for _ in range(2))
    report(d100, d100.player, seen=[seen.id])
    assert [notice.subject for notice in unread_notices()] == [unseen.id]


def test_a_bad_report_is_refused_with_its_cause(d100):
    for data, cause in ({"to": "x"}, b"UUID"), ({"seen": [uuid4()] * 201}, b"at most 200"):
        answer = report(d100, d100.player, **data)
        assert answer.status_code == 400
        assert cause in answer.content


def test_a_group_that_only_rolls_has_no_line_and_pays_for_none(d100):
    roll_free(actor=d100.gm, dice="d6")
    with CaptureQueriesContext(connection) as queries:
        assert LINE not in listed(table_of(d100, d100.player))
    assert not [each for each in queries if "readmark" in each["sql"]]
