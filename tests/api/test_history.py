"""One's own rolls across campaigns."""

import uuid

import pytest

from tests.api.calls import Caller
from tests.support.cast import client_of, make_cast
from tests.support.downloads import body
from tests.support.rolling import roll, side


@pytest.fixture
def elsewhere(d100):
    other = make_cast("2d10", name="Neon")
    for cast, label in (d100, "Wall"), (other, "Brawl"), (d100, "Tower"):
        roll(cast.player, side(cast.vex), label=label)
    roll(d100.other_player, side(d100.zoe), label="Not mine")
    roll(d100.gm, side(d100.vex), label="Secret", audience="gm")
    return other


def labels(page):
    return [each["label"] for each in page["results"]]


def test_it_is_paged_and_filtered_across_campaigns(d100, elsewhere):
    player = Caller(d100.player)
    first = player("GET", "/history/?limit=2")
    assert labels(first) == ["Tower", "Brawl"]
    assert first["results"][1]["campaign"] == str(elsewhere.campaign.id)
    rest = player("GET", first["next"].partition("/api/v1")[2])
    assert (labels(rest), rest["next"]) == (["Wall"], None)
    assert labels(player("GET", "/history/?q=tower&opposed=false&since=2020-01-01")) == ["Tower"]
    assert labels(player("GET", "/history/?opposed=true")) == []
    assert player.refused("GET", "/history/?skill=climb") == ("skill", "unknown")


def test_a_limited_token_gets_only_its_campaigns_rolls(d100, elsewhere):
    limited = Caller(d100.player, campaign_id=d100.campaign.id)
    assert labels(limited("GET", "/history/")) == ["Tower", "Wall"]
    file = body(limited.send("GET", "/history/export.csv"))
    assert (b"Tower" in file, b"Brawl" in file) == (True, False)
    beyond, made_up = (
        limited("GET", f"/history/?cursor={cursor}", status=400)
        for cursor in (elsewhere.campaign.rolls.get().id, uuid.uuid4())
    )
    assert beyond == made_up


@pytest.mark.parametrize("extension", ["csv", "jsonl"])
def test_a_download_is_the_pages(d100, elsewhere, extension):
    path = f"/history/export.{extension}?q=brawl"
    file = body(Caller(d100.player).send("GET", path))
    assert file == body(client_of(d100.player).get(path))
    assert (b"Neon" in file, b"Tower" in file) == (True, False)


def test_someone_without_a_campaign_has_an_empty_history(outsider):
    caller = Caller(outsider)
    assert caller("GET", "/history/") == {"results": [], "next": None}
    assert caller.refused("GET", f"/history/?cursor={uuid.uuid4()}")[0] == "cursor"
    assert body(caller.send("GET", "/history/export.jsonl")) == b""
    assert body(caller.send("GET", "/history/export.xlsx")).startswith(b"PK")
