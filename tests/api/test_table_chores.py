"""The small buttons of the table and of the members' page."""

from uuid import uuid4

from campaigns.models import Member
from tests.api.calls import Caller
from tests.log.support import LINE, listed, say, table_of
from tests.support.cast import make_cast


def test_a_gms_first_maximum_gives_the_campaign_its_health(d100):
    gm, player, path = Caller(d100.gm), Caller(d100.player), f"characters/{d100.vex.id}/health/"
    d100.campaign.counters = []
    d100.campaign.save()
    player.refused("PUT", path, {"maximum": 12})

    vex = gm("PUT", path, {"maximum": 12})
    assert (vex["counters"], vex["maximums"]) == ({"health": 12}, {"health": 12})
    assert player("PUT", path, {"maximum": None})["maximums"] == {}
    assert gm.refused("PUT", path, {"maximum": 0}) == ("maximum", "min_value")
    player.refused("PUT", f"characters/{d100.zoe.id}/health/", {"maximum": 1}, 403)


def test_numbers_for_a_fight_without_any_start_it_from_the_top(d100):
    gm = Caller(d100.gm)
    rat, wolf = gm("POST", "fight/", {"entries": [{"name": "Rat"}, {"name": "Wolf"}]}, 201)[
        "entries"
    ]
    numbers = [{"entry": rat["id"], "initiative": 3}, {"entry": wolf["id"], "initiative": 9}]
    Caller(d100.player).refused("POST", "fight/set-initiative/", {"numbers": numbers}, 403)

    fight = gm("POST", "fight/set-initiative/", {"numbers": numbers})
    assert ([each["name"] for each in fight["entries"]], fight["turn"]) == (
        ["Wolf", "Rat"],
        wolf["id"],
    )


def test_what_ended_with_the_scene_is_brought_back_or_let_go(d100):
    gm, path = Caller(d100.gm), "conditions/last-scene/"
    gm("PUT", "scene/", {"scene": "The cave"})
    dark = gm("POST", "scene/modifiers/", {"name": "Dark", "modifier": -10}, 201)
    gm("PUT", "scene/", {"scene": "The road"})
    assert (gm.results(path), gm.results("conditions/")) == ([dark], [])
    Caller(d100.player).refused("GET", path, status=403)

    assert gm("POST", f"{path}restore/")["results"] == [dark]
    gm("PUT", "scene/", {"scene": "The inn"})
    gm("DELETE", path, status=204)
    assert (gm.results(path), gm.results("conditions/")) == ([], [])


def test_a_program_moves_the_same_unread_line_as_the_table(d100):
    player = Caller(d100.player)
    first, second = say(d100.gm), say(d100.gm, "Hello, @player")
    assert player("GET", "log/unread/") == {"first": str(first.id)}
    assert player("POST", "log/read/", {"to": str(first.id)}) == {"first": str(second.id)}
    assert len(player.results("/notices/?unread=true")) == 1

    whole = {"to": str(second.id), "seen": [str(second.id)]}
    assert player("POST", "log/read/", whole) == {"first": None}
    assert player.results("/notices/?unread=true") == []
    assert LINE not in listed(table_of(d100, d100.player))


def test_a_secret_is_never_the_first_unread(d100):
    say(d100.gm, to=[d100.other_player.id])
    assert Caller(d100.player)("GET", "log/unread/") == {"first": None}


def test_reading_one_campaigns_log_leaves_anothers_notices_unread(d100):
    mention = say(make_cast("2d10").gm, "Hello, @player")
    Caller(d100.player)("POST", "log/read/", {"seen": [str(mention.id)]})
    assert len(Caller(d100.player).results("/notices/?unread=true")) == 1


def test_a_place_is_given_away_as_a_task(d100):
    Member.objects.filter(id=d100.player.id).update(user=None)
    gm, path = (
        Caller(d100.gm, campaign_id=d100.campaign.id),
        f"members/{d100.player.id}/merge/start/",
    )
    into = {"into": str(d100.other_player.id)}
    Caller(d100.other_player).refused("POST", path, into, 403)

    def outcome(body):
        return gm("GET", f"/tasks/{gm('POST', path, body, 202)['id']}/")

    assert outcome({"into": str(uuid4())})["message"] == "Choose a member who has an account."
    assert outcome(into)["state"] == "done"
    assert gm("GET", f"characters/{d100.vex.id}/")["player"] == into["into"]
