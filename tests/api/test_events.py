import json
from contextlib import contextmanager

import httpx

from campaigns.models import Token
from rolls.actions.audiences import roll_set_audience
from tests.api.calls import Caller, roll_body
from tests.support.cast import token_of
from tests.support.rolling import roll, side


def events_in(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, fields[name] = line.partition(": ")
        elif fields:
            if fields["event"] != "ping":
                yield fields["event"], json.loads(fields["data"]), fields.get("id")
            fields = {}


def missed(caller, query="after=&", **headers):
    response = caller.send("GET", f"events/?{query}once=true", **headers)
    return list(events_in(response.content.decode().split("\n")))


@contextmanager
def following(site, member):
    headers = {"Authorization": f"Token {token_of(member)}", "Accept": "text/event-stream"}
    address = f"{site}/api/v1/campaigns/{member.campaign_id}/events/"
    with httpx.stream("GET", address, headers=headers, timeout=60, trust_env=False) as response:
        yield events_in(response.iter_lines())


def test_a_stream_gives_open_rolls_as_they_happen_until_its_token_is_revoked(site, d100):
    gm = Caller(d100.gm)
    with following(site, d100.spectator) as events:
        assert next(events) == ("ready", {}, None)
        gm("POST", "rolls/", roll_body(d100, audience="gm"), 201)
        made = gm("POST", "rolls/", roll_body(d100, label="Two\nlines\u2028"), 201)
        kind, data, _ = next(events)
        assert (kind, data) == ("roll", {"id": made["id"], "roll": made | {"luck_offers": []}})
        Token.objects.filter(user=d100.spectator.user).delete()
        assert list(events) == [("reload", {}, None)]


def test_a_stream_resumes_after_an_id(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    cursor = missed(player)[0][2]
    session = gm("POST", "sessions/start/", {}, 201)
    request = gm("POST", "requests/", roll_body(d100, opposed=False), 201)
    gm("PATCH", f"characters/{d100.vex.id}/", {"gear": "Rope"})

    events = missed(player, "", Last_Event_ID=cursor)

    assert events == missed(player, f"after={cursor}&")
    assert [(kind, data) for kind, data, _ in events] == [
        ("session", {"live_session": session["id"], "scene": ""}),
        ("request", {"id": request["id"], "request": player.results("requests/")[0]}),
        ("party", {}),
        ("ready", {}),
    ]
    assert missed(player, "after=unknown&") == [("reload", {}, None)]


def test_a_roll_that_is_hidden_later_is_withdrawn(d100):
    made = roll(d100.gm, side(d100.vex))
    roll_set_audience(actor=d100.gm, roll_id=made.id, audience="gm")
    kind, data, _ = missed(Caller(d100.player))[-2]
    assert (kind, data) == ("roll_change", {"id": str(made.id), "roll": None})
