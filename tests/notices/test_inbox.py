from functools import partial

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import NoticeChoice
from campaigns.views.notices import PAGE_SIZE
from rolls.actions.requests import request_cancel
from tests.api.calls import Caller
from tests.notices.support import notice_queries, plan, told, unread
from tests.support.asking import ask
from tests.support.cast import client_of, make_cast
from tests.support.html import HTMX, form_data, soup, text
from tests.support.rolling import side

INBOX = "/notices/"


def test_the_count_is_in_the_header_the_title_and_each_campaign(d100):
    other = make_cast("2d10", name="Zenith")
    client = client_of(d100.player)
    assert text(client.get("/"), "title") == "My campaigns · Rollbook"
    ask(d100.gm, side(d100.vex))
    plan(d100)
    plan(other)
    home = client.get("/")
    assert text(home, "title") == "(3) My campaigns · Rollbook"
    assert text(home, "#notices") == "Notices 3 unread"
    assert text(home, ".unread-link") == "2 unread in The Long Dark 1 unread in Zenith"
    assert len(soup(client.get(INBOX)).select(".unread li")) == 3


def test_a_page_pays_one_query_and_a_fragment_none(d100):
    client = client_of(d100.player)
    ask(d100.gm, side(d100.vex))
    for address in "/", d100.url("table"), d100.url("characters"):
        assert notice_queries(partial(client.get, address)) == 1
    tab = partial(client.get, d100.url("table"), {"panel": "dice"}, headers=HTMX)
    assert (tab().status_code, notice_queries(tab)) == (200, 0)


def test_more_notices_take_no_more_queries(d100):
    client, counts = client_of(d100.player), []
    for _ in range(3):
        ask(d100.gm, side(d100.vex))
        plan(d100)
        with CaptureQueriesContext(connection) as queries:
            client.get(INBOX)
        counts.append(len(queries))
    assert len(set(counts)) == 1


def test_opening_a_notice_reads_it_and_leads_to_its_cause(d100):
    session, client = plan(d100), client_of(d100.player)
    form = soup(client.get(INBOX)).select_one(".unread li form")
    assert client_of(d100.other_player).post(form["action"]).status_code == 404
    assert client.post(form["action"], form_data(form)).url == session.get_absolute_url()
    assert "A session is planned" in text(client.get(INBOX), ".read")
    assert (len(unread(d100.player)), len(unread(d100.other_player))) == (0, 1)


def test_opening_one_that_has_cleared_says_so_in_the_inbox(d100):
    request, client = ask(d100.gm, side(d100.vex)), client_of(d100.player)
    form = soup(client.get(INBOX)).select_one(".unread li form")
    request_cancel(actor=d100.gm, request_id=request.id)
    page = client.post(
        form["action"], form_data(form), headers={"Origin": "http://testserver"}, follow=True
    )
    assert text(page, ".notice.warning")
    assert text(page, ".empty h2") == "Nothing is waiting for you"


def test_marking_all_covers_every_page_and_spares_what_came_since(d100):
    client = client_of(d100.player)
    for _ in range(PAGE_SIZE + 1):
        plan(d100)
    assert len(soup(client.get(INBOX, {"page": 2})).select(".unread li")) == 1
    form = soup(client.get(INBOX)).select_one(f"form[action='{reverse('notices_read')}']")
    ask(d100.gm, side(d100.vex), label="Late")
    client.post(form["action"], form_data(form))
    assert told(d100.player) == ["gm asks Vex for a roll: Late"]


def test_the_poll_gives_the_counts_and_the_newest(d100):
    client, poll = client_of(d100.player), reverse("notices_poll")
    assert notice_queries(lambda: client.get(poll)) == 1
    ask(d100.gm, side(d100.vex))
    (notice,) = unread(d100.player)
    assert client.get(poll).json() == {
        "count": 1,
        "campaigns": {str(d100.campaign.id): 1},
        "newest": [str(notice.id)],
        "announce": [],
    }
    NoticeChoice.objects.create(member=d100.player, by_browser=True)
    listed = {"id": str(notice.id), "campaign": "The Long Dark", "text": notice.text}
    assert client.get(poll).json()["announce"] == [listed | {"url": d100.url("table")}]


def test_the_poll_neither_prolongs_a_sign_in_nor_logs_its_end(d100, caplog):
    client, poll = client_of(d100.player), reverse("notices_poll")
    ends = list(Session.objects.values_list("expire_date"))
    assert settings.SESSION_COOKIE_NAME not in client.get(poll).cookies
    assert list(Session.objects.values_list("expire_date")) == ends
    Session.objects.all().delete()
    assert client.get(poll).status_code == 302
    assert (Session.objects.exists(), caplog.records) == (False, [])


def test_a_request_refused_before_its_account_is_known_gets_its_error_page(d100):
    page = client_of(d100.player).get("/", headers={"Host": "not a host"})
    assert (page.status_code, text(page, "title")) == (400, "That made no sense · Rollbook")


def test_the_api_lists_and_marks_them(d100):
    session, request = plan(d100), ask(d100.gm, side(d100.vex))
    api = Caller(d100.player.user)
    first = api("GET", "/notices/?limit=1")
    (newest,), (older,) = first["results"], api.results(first["next"].partition("/api/v1")[2])
    assert (newest["kind"], newest["subject"]) == ("request", str(request.id))
    assert (older["kind"], older["subject"]) == ("session_planned", str(session.id))

    api("POST", "/notices/read/", {"ids": []}, 204)
    Caller(d100.gm.user)("POST", "/notices/read/", {"ids": [older["id"]]}, 204)
    api("POST", "/notices/read/", {"ids": [newest["id"]]}, 204)
    assert [each["is_read"] for each in api.results("/notices/")] == [True, False]
    assert api.results("/notices/?unread=true") == [older]


def test_a_token_for_one_campaign_reaches_only_its_notices(d100):
    other = make_cast("2d10")
    plan(d100)
    plan(other)
    api = Caller(d100.player.user, campaign_id=d100.campaign.id)
    assert [each["campaign"] for each in api.results("/notices/")] == [str(d100.campaign.id)]
    api("POST", "/notices/read/", {}, 204)
    assert [each.campaign for each in unread(d100.player)] == [other.campaign]
