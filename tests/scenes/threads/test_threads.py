import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.rulebooks import RulebookError, read
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll, roll_rule, roll_void
from rolls.actions.undoing import effect_undo
from scenes.actions import threads
from scenes.actions.threads import thread_note, thread_update
from scenes.models import Thread
from tests.api.calls import Caller
from tests.api.test_events import missed
from tests.archive.support import exported, imported
from tests.editor.support import LANTERN_STREET, Tab, changed, fresh
from tests.scenes.prices.support import DICE
from tests.support.cast import client_of, make_cast
from tests.support.html import HTMX, filled, soup, text
from tests.support.rolling import roll, side


def rolled(cast, outcome="glitch", **fields):
    return roll(cast.player, side(cast.vex, dice=DICE[outcome]), label="The lock", **fields)


def noted(cast, words="An alarm", **fields):
    return thread_note(actor=cast.gm, roll_id=rolled(cast).id, text=words, **fields)


def card(who, made):
    return text(client_of(who).get(made.get_absolute_url()), ".card")


def listed(cast, who, query=""):
    return text(client_of(who).get(cast.url("threads") + query), ".thread")


@pytest.mark.parametrize(
    ("outcome", "invitations"),
    [
        ("glitch", ["Note the complication…"]),
        ("fade", ["Note the complication…"]),
        ("success", []),
        ("cool_success", ["Note the benefit…"]),
    ],
)
def test_only_the_gms_card_invites(two_d10, outcome, invitations):
    url = rolled(two_d10, outcome).get_absolute_url()
    for who, expected in (two_d10.gm, invitations), (two_d10.player, []):
        assert [a.text for a in soup(client_of(who).get(url)).select(".offer.quiet")] == expected


def test_a_thread_is_listed_with_its_roll_until_it_is_settled(two_d10):
    made, client = rolled(two_d10), client_of(two_d10.gm)
    url = two_d10.url("roll_thread", made.id)
    client.post(url, filled(client.get(url)) | {"text": "An <i>alarm</i>"})
    assert "Complication: An <i>alarm</i>" in card(two_d10.gm, made)
    assert "Note the" not in card(two_d10.gm, made)
    for page in two_d10.url("threads"), two_d10.url("screen") + "?section=threads":
        link = soup(client.get(page)).select_one("#open-threads a")
        assert (link["href"], link.text) == (made.get_absolute_url(), "Vex: The lock")

    thread = Thread.objects.get()
    for _ in range(2):
        client.post(two_d10.url("thread_settle", thread.id))
    assert two_d10.campaign.events.filter(kind="thread").count() == 2
    assert listed(two_d10, two_d10.gm) == ""
    assert "alarm" in listed(two_d10, two_d10.gm, "?settled")
    client.post(two_d10.url("thread_reopen", thread.id))
    assert "alarm" in listed(two_d10, two_d10.gm)


def test_a_gm_rewords_and_shares_one_and_undoing_removes_it(two_d10):
    thread, client = noted(two_d10), client_of(two_d10.gm)
    url = two_d10.url("thread_edit", thread.id)
    client.post(url, filled(client.get(url)) | {"text": "A siren", "shared": "on"})
    assert "A siren" in card(two_d10.gm, thread.roll)
    assert "A siren" in listed(two_d10, two_d10.spectator)
    assert "Settle" not in listed(two_d10, two_d10.player)
    effect_undo(actor=two_d10.gm, roll_id=thread.roll_id, number=1)
    assert not Thread.objects.exists()
    assert "Note the complication" in card(two_d10.gm, thread.roll)


def test_it_outlasts_its_roll_and_says_what_became_of_that(two_d10):
    gm, thread = two_d10.gm, noted(two_d10)
    luck_spend(actor=two_d10.player, roll_id=thread.roll_id, position=0, use="save")
    assert "The outcome is now Fade" in listed(two_d10, gm)
    assert "Note the" not in card(gm, thread.roll)
    roll_rule(actor=gm, roll_id=thread.roll_id, outcome="cool_success")
    assert "Note the benefit" in card(gm, thread.roll)
    roll_reroll(actor=gm, roll_id=thread.roll_id, reason="Cocked")
    assert "The roll is void" in listed(two_d10, gm)


@pytest.mark.parametrize("outcome", ["success", "cool_success", None])
def test_words_typed_for_an_outcome_that_has_gone_are_handed_back(two_d10, outcome):
    made, client = rolled(two_d10), client_of(two_d10.gm)
    url = two_d10.url("roll_thread", made.id)
    data = filled(client.get(url)) | {"text": "An alarm"}
    if outcome:
        roll_rule(actor=two_d10.gm, roll_id=made.id, outcome=outcome)
    else:
        roll_void(actor=two_d10.gm, roll_id=made.id, reason="")
    page = client.post(url, data, headers=HTMX)
    assert text(page, ".errorlist")
    assert soup(page).select_one("[name=text]")["value"] == "An alarm"
    assert not Thread.objects.exists()


def test_only_so_many_are_open(two_d10, monkeypatch):
    monkeypatch.setattr(threads, "OPEN_THREADS", 1)
    first = noted(two_d10)
    with pytest.raises(ValidationError, match="at most 1 open threads"):
        noted(two_d10)
    thread_update(actor=two_d10.gm, thread_id=first.id, settled=True)
    noted(two_d10)
    with pytest.raises(ValidationError, match="at most 1 open threads"):
        thread_update(actor=two_d10.gm, thread_id=first.id, settled=False)


def test_a_longer_list_takes_no_more_queries(two_d10):
    client, counts = client_of(two_d10.gm), []
    for more in 1, 3:
        for _ in range(more):
            noted(two_d10)
        with CaptureQueriesContext(connection) as queries:
            client.get(two_d10.url("threads"))
        counts.append(len(queries))
    assert counts[1] <= counts[0]


def test_the_api_and_its_events(two_d10):
    gm, player = Caller(two_d10.gm), Caller(two_d10.player)
    path = f"rolls/{rolled(two_d10, 'cool_success').id}/thread/"
    thread = gm("POST", path, {"text": "A friend at court", "shared": True}, 201)
    assert (thread["kind"], player.results("threads/")) == ("benefit", [thread])
    assert gm.refused("POST", path, {"text": "Another"}) == (None, "invalid")
    one = f"threads/{thread['id']}/"
    player("PATCH", one, {"settled": True}, status=403)
    settled = gm("PATCH", one, {"settled": True})
    assert (gm.results("threads/"), gm.results("threads/?settled=true")) == ([], [settled])
    assert player("GET", one) == settled
    gm("PATCH", one, {"shared": False})
    assert [data["thread"] for kind, data, _ in missed(player) if kind == "thread"][-1] is None
    assert [data["thread"] for kind, data, _ in missed(gm) if kind == "thread"][-1]["settled_at"]


def test_an_archive_keeps_it_tied_to_its_card(two_d10):
    noted(two_d10)
    gm = imported(two_d10.gm.user, exported(two_d10.gm))
    thread = gm.campaign.threads.get()
    assert (thread.text, thread.shared) == ("An alarm", False)
    effect_undo(actor=gm, roll_id=thread.roll_id, number=1)
    assert not gm.campaign.threads.exists()


def test_d100_has_no_threads_to_show(d100):
    page = client_of(d100.gm).get(d100.url("screen"))
    assert "Threads" not in text(page, "body")


def test_a_shipped_rulebook_asks_for_them(db):
    cast = make_cast("2d6")
    made = roll(cast.player, side(cast.vex, dice=[4, 4], skill="bold"))
    assert thread_note(actor=cast.gm, roll_id=made.id, text="A debt").kind == "complication"


def test_the_editor_gives_an_outcome_a_thread_and_takes_it_away(db):
    cast = make_cast("rulebook", rulebook=LANTERN_STREET)
    for thread, told in ("benefit", "now has the GM note a benefit"), ("", "opens no thread now"):
        tab = Tab(cast)
        tab["outcomes.clean.thread"] = thread
        tab.press("Save")
        assert fresh(cast).rules.outcomes["clean"].thread == thread
        assert told in text(tab.client.get(cast.url("rulebook")))


def test_a_rulebook_names_a_kind_that_there_is_not():
    with pytest.raises(RulebookError, match=r"is not a kind of thread\. .*complication"):
        read(changed(LANTERN_STREET, 'tone = "mixed"', 'tone = "mixed"\nthread = "complicaton"'))
