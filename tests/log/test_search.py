"""Search, on its page and in the API."""

from uuid import uuid4

import pytest
from django.db import connection

from campaigns.actions.locking import GMS, locked
from campaigns.text_index import holds_words
from rolls.actions.free_dice import roll_free
from scenes.actions.lines import line_write
from scenes.actions.posts import post_edit
from scenes.models import Post
from tests.api.calls import Caller
from tests.log.support import chatter, entries, ids, log_of, say
from tests.performance.test_search_index import WORDS
from tests.support.cast import client_of
from tests.support.html import soup, text


def line(gm, words):
    with locked(gm, GMS) as actor:
        return line_write(actor, words)


def test_it_finds_posts_rolls_and_lines_in_any_case_and_without_accents(d100):
    words = "Zoë’s ÆTHER straße, 100%"
    made = [say(d100.gm, words), *roll_free(actor=d100.gm, dice="d6", label=words)]
    made.append(line(d100.gm, words))
    say(d100.gm, "Zoë alone, 1000")
    for query in "zoe's aether", "STRASSE zo", "100%":
        assert entries(log_of(d100, d100.player, q=query)) == ids(*reversed(made))
    assert entries(log_of(d100, d100.player, q="aether", only="rolls")) == ids(made[1])


def test_it_finds_a_post_by_its_speaker_and_its_present_text(d100):
    post = say(d100.player, "The lantern", character_id=d100.vex.id)
    post_edit(actor=d100.player, post_id=post.id, text="The ledger")
    page = log_of(d100, d100.other_player, q="vex ledger")
    assert entries(page) == ids(post)
    assert soup(page).select_one(".found > a")["href"] == post.get_absolute_url()
    assert "Nothing has all of those words" in text(log_of(d100, d100.gm, q="lantern"))


def test_older_results_keep_the_search(d100):
    say(d100.gm, "Something else")
    first, *_ = chatter(d100.gm, 21)
    older = soup(log_of(d100, d100.gm, q="remark")).select_one("#older")["href"]
    assert entries(client_of(d100.gm).get(older)) == ids(first)


@pytest.mark.parametrize(("query", "cause"), [("x" * 201, "200"), ("a\0", "Null")])
def test_a_bad_search_is_refused_with_its_cause(d100, query, cause):
    page = log_of(d100, d100.gm, q=query)
    assert page.status_code == 400
    assert cause in text(page)


@pytest.mark.parametrize("word", WORDS)
def test_the_index_alone_rules_other_posts_out(d100, word):
    wanted = say(d100.gm, f"a{word}b")
    say(d100.gm, "Climb the old wall, by night")
    found = Post.objects.filter(holds_words("search", word))
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL enable_seqscan = off")
        cursor.execute("DROP INDEX post_search")
    plan = found.explain(analyze=True)
    assert list(found) == [wanted]
    assert "post_search_short" in plan
    assert "Rows Removed" not in plan


def test_the_api_lists_each_kind_with_its_own_fields(d100):
    post = say(d100.gm, "A ferry comes")
    (roll,) = roll_free(actor=d100.gm, dice="d6", label="Ferry")
    heading = line(d100.gm, "Round 1")
    call = Caller(d100.player)
    first, second, third = call.results("log/")
    assert (first["kind"], first["id"], first["text"]) == ("line", str(heading.id), "Round 1")
    assert second == {"kind": "roll", **call("GET", f"rolls/{roll.id}/")}
    assert third == {"kind": "post", **call("GET", f"posts/{post.id}/")}
    assert call.results("log/?q=ferry") == [second, third]
    assert call.results("log/?only=story") == [first, third]


def test_the_api_pages_across_kinds(d100):
    made = [say(d100.gm), *roll_free(actor=d100.gm, dice="d6"), say(d100.gm)]
    call = Caller(d100.player)
    page = call("GET", "log/?limit=2")
    last = call("GET", page["next"].partition("/api/v1")[2])
    assert [each["id"] for each in page["results"] + last["results"]] == [
        str(each.id) for each in reversed(made)
    ]
    assert last["next"] is None
    assert call.refused("GET", f"log/?cursor={uuid4()}")[0] == "cursor"
