from tests.api.calls import Caller
from tests.scenes.clocks.support import GOOD, attempt, climb, make_clock


def test_a_clocks_life(any_game):
    gm, player = Caller(any_game.gm), Caller(any_game.player)
    made = gm("POST", "clocks/", {"name": "The wall", "size": 8, "tests": ["any"]}, 201)
    assert made["feeding"] == {"tests": ["any"], "rolled_by": "anyone", "worth": {}}
    path = f"clocks/{made['id']}/"
    shown, hidden = attempt(any_game, GOOD), attempt(any_game, GOOD, audience="gm")
    assert gm("POST", f"{path}rolls/", {"roll": str(hidden.id)})["filled"] == 4
    assert gm("POST", f"{path}move/", {"steps": -1})["filled"] == 3
    assert player("GET", path) == made | {"filled": 3, "feeding": None}
    moves = [(each["roll"]["id"], each["steps"]) for each in player.results(f"{path}rolls/")]
    assert moves == [(str(shown.id), 2)]
    assert gm("POST", f"{path}put-away/")["put_away"]
    assert not gm("POST", f"{path}bring-back/")["put_away"]
    player("POST", f"{path}move/", {"steps": 1}, 403)
    assert gm("PATCH", path, {"secret": True})["secret"]
    assert (player.results("clocks/"), len(gm.results("clocks/"))) == ([], 1)
    player("GET", path, status=404)
    gm("DELETE", path, status=204)
    assert gm.results("clocks/") == []


def test_its_rolls_come_a_page_at_a_time(d100):
    gm, clock = Caller(d100.gm), make_clock(d100, size=20, tests=["any"])
    ids = [climb(d100, hits).id for hits in (1, 2, 3)]
    first = gm("GET", f"clocks/{clock.id}/rolls/?limit=2")
    assert f"cursor={ids[1]}" in first["next"]
    second = gm.results(f"clocks/{clock.id}/rolls/?cursor={ids[1]}")
    assert [each["steps"] for each in first["results"] + second] == [3, 2, 1]


def test_a_mistake_names_its_field(d100):
    errors = Caller(d100.gm)("POST", "clocks/", {"name": "A", "tests": ["climb"]}, 400)["errors"]
    assert [each["field"] for each in errors] == ["tests"]


def test_the_stream_has_a_clock_as_it_now_is(d100):
    player, clock = Caller(d100.player), make_clock(d100, tests=["any"])
    climb(d100, 2)
    assert b'"filled":2' in player.send("GET", "events/?after=&once=true").content
    Caller(d100.gm)("PATCH", f"clocks/{clock.id}/", {"secret": True})
    stream = player.send("GET", "events/?after=&once=true").content
    assert (b'"clock":null' in stream, b"The wall" in stream) == (True, False)
