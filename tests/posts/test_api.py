from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scenes.actions.posts import post_write
from tests.api.calls import Caller, roll_body
from tests.api.test_events import missed


def test_a_post_from_writing_to_withdrawing(d100):
    player, gm, other = map(Caller, (d100.player, d100.gm, d100.other_player))
    body = {"text": "/me climbs [[1d20+5]]", "character": str(d100.vex.id)}
    post = player("POST", "posts/", body, status=201)
    path, (roll,) = f"posts/{post['id']}/", post["rolls"]
    assert (post["speaker"], post["text"], post["to"]) == ("Vex", "climbs [[1d20+5]]", None)
    assert post["is_emote"]
    assert other.results("posts/") == [other("GET", path)]

    edited = player("PATCH", path, body | {"text": "falls [[1d6]]", "to": None})
    assert (edited["text"], edited["rolls"]) == ("falls [[1d6]]", [roll])
    assert [each["text"] for each in gm.results(f"{path}versions/")] == ["climbs [[1d20+5]]"]
    player("GET", f"{path}versions/", status=403)

    player("DELETE", path, status=204)
    other("GET", path, status=404)
    assert (player("GET", path)["text"], gm("GET", path)["text"]) == ("", "falls [[1d6]]")
    assert player("POST", f"{path}restore/") == edited
    assert gm("PUT", f"{path}hidden/")["is_hidden"]
    assert other.results("posts/") == []
    assert not gm("DELETE", f"{path}hidden/")["is_hidden"]
    assert d100.campaign.rolls.count() == 1


def test_the_stream_gives_the_post_as_it_is_read(d100):
    listener = Caller(d100.other_player)
    body = {"text": "Psst [[1d6]]", "to": [str(d100.other_player.id)]}
    post = Caller(d100.player)("POST", "posts/", body, status=201)
    assert post["to"] == body["to"]
    assert "Psst" in str(missed(listener))
    assert listener("GET", f"posts/{post['id']}/")["rolls"][0]["id"] == post["rolls"][0]["id"]


def test_a_secret_npc_is_introduced_without_asking(d100):
    Caller(d100.gm)("POST", "posts/", {"text": "Halt", "character": str(d100.guard.id)}, status=201)
    (post,) = Caller(d100.player).results("posts/")
    assert (post["speaker"], post["character"]) == ("Gate guard", str(d100.guard.id))


def test_a_retry_posts_and_rolls_once(d100):
    player, body = Caller(d100.player), {"text": "/r 2d6"}
    first, again = (player("POST", "posts/", body, 201, Idempotency_Key="a") for _ in range(2))
    assert first == again
    assert first["text"] == "[[2d6]]"
    refusal = player.refused("POST", "posts/", {"text": "Other"}, 409, Idempotency_Key="a")
    assert refusal == (None, "key_reused")
    assert d100.campaign.posts.count() == d100.campaign.rolls.count() == 1


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"text": " "}, "text"),
        ({"text": "/w nobody Psst"}, "text"),
        ({"text": "Psst", "to": [str(uuid4())]}, "to"),
        ({"text": "Hello", "character": str(uuid4())}, "character"),
    ],
)
def test_a_mistake_names_its_field(d100, body, field):
    assert Caller(d100.player).refused("POST", "posts/", body)[0] == field
    assert not d100.campaign.posts.exists()


def test_past_the_limit_it_says_how_long_to_wait(d100, settings):
    settings.ROLLBOOK_POSTS_PER_MINUTE = 1
    post_write(actor=d100.player, text="One")
    answer = Caller(d100.player).send("POST", "posts/", {"text": "Two"})
    assert (answer.status_code, answer.json()["errors"][0]["code"]) == (429, "too_many_posts")
    assert 0 < int(answer["Retry-After"]) <= 60


def test_a_gm_says_who_may_post(d100):
    gm, spectator = Caller(d100.gm), Caller(d100.spectator)
    spectator("POST", "posts/", {"text": "Go on!"}, status=201)
    assert gm("PATCH", "", {"posting": "players"})["posting"] == "players"
    spectator("POST", "posts/", {"text": "Go on!"}, status=403)
    assert gm.refused("PATCH", "", {"posting": "some"})[0] == "posting"


def test_a_list_goes_on_after_a_post_that_was_withdrawn(d100):
    older, newer = (post_write(actor=d100.player, text=text) for text in ("One", "Two"))
    Caller(d100.player)("DELETE", f"posts/{newer.id}/", status=204)
    (post,) = Caller(d100.spectator).results(f"posts/?cursor={newer.id}")
    assert post["id"] == str(older.id)


def test_a_post_makes_no_more_queries_than_a_roll(d100):
    player = Caller(d100.player)

    def queries(path, body):
        player.send("POST", path, body)
        with CaptureQueriesContext(connection) as made:
            assert player.send("POST", path, body).status_code == 201
        return len(made)

    post = {"text": "Hello", "character": str(d100.vex.id)}
    assert queries("posts/", post) <= queries("rolls/", roll_body(d100))
