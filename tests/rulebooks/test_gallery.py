"""Choosing a new campaign's game."""

from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import ProgrammingError, transaction
from django.urls import reverse

from campaigns.models import Campaign, RulebookVersion
from engine.rulebooks import games
from tests.api.calls import Caller
from tests.support.cast import client_of, make_cast
from tests.support.html import soup, text

OWN = (Path(__file__).parents[1] / "engine/rulebooks/lantern_street.toml").read_text()


def start(user, content=None, **fields):
    if content is not None:
        fields["rulebook"] = SimpleUploadedFile("mine.toml", content)
    return client_of(user).post(reverse("campaign_create"), {"name": "Salt Roads", **fields})


def test_the_gallery_has_the_built_in_systems_and_then_each_game_with_a_card(outsider):
    *shown, own = soup(client_of(outsider).get(reverse("campaign_create"))).select(".game")
    assert [game.input["value"] for game in shown] == ["d100", "2d10", *games.GAMES]
    assert "Just dice" in [game.strong.text for game in shown]
    for game in shown:
        assert game.select_one("[id$=-summary]").text.endswith(".")
        assert game.select(".card .die"), game.strong.text
        assert game.select_one(".card .outcome").text.strip()
    assert own.select_one("[type=file]")


@pytest.mark.parametrize("key", games.GAMES)
def test_a_game_starts_with_its_own_copy_a_sheet_and_health(outsider, key):
    response = start(outsider, system=key)
    campaign = Campaign.objects.get()
    assert (campaign.system, campaign.rulebook.number) == (key, 1)
    assert campaign.rulebook.text == games.text(key)
    assert campaign.counters == [{"key": "health", "name": "Health"}]
    assert campaign.traits.of("skill")
    assert client_of(outsider).get(response.url).status_code == 200


@pytest.mark.parametrize("chosen", [{"system": "rulebook"}, {}])
def test_a_file_starts_a_campaign_however_it_was_saved(outsider, chosen):
    start(outsider, OWN.replace("\n", "\r\n").encode("utf-16"), **chosen)
    campaign = Campaign.objects.get()
    assert (campaign.system, campaign.rulebook.text) == ("rulebook", OWN)
    assert [trait.name for trait in campaign.traits] == ["Sneak", "Bluff", "Scrap"]


@pytest.mark.parametrize(
    ("content", "chosen", "field", "cause"),
    [
        (None, {}, "system", "Choose the game"),
        (None, {"system": "rulebook"}, "rulebook", "Give the rulebook"),
        (OWN, {"system": "d20"}, "system", "and a file too"),
        (OWN.replace("highest(pool)", "highest(poll)"), {}, "rulebook", "Line "),
    ],
    ids=["nothing", "no file", "both", "mistake"],
)
def test_a_refusal_names_its_cause_and_keeps_the_name(outsider, content, chosen, field, cause):
    response = start(outsider, content and content.encode(), **chosen)
    assert cause in text(response, f"#id_{field}_error")
    assert field != "rulebook" or cause in text(response, ".gallery > .notice")
    assert soup(response).select_one("[name=name]")["value"] == "Salt Roads"
    assert not Campaign.objects.exists()


def test_a_program_names_a_game_or_gives_a_rulebook(outsider):
    api = Caller(outsider)
    assert api("POST", "campaigns/", {"name": "A", "system": "fudge"}, 201)["system"] == "fudge"
    own = {"name": "B", "system": "rulebook", "rulebook": OWN}
    assert Campaign.objects.get(id=api("POST", "campaigns/", own, 201)["id"]).rulebook.text == OWN
    for wrong in ({"system": "d20"}, {"rulebook": OWN.replace("format = 1", "format = 9")}):
        assert api.refused("POST", "campaigns/", own | wrong)[0] == "rulebook"


def test_the_database_refuses_to_change_or_delete_a_version(db):
    make_cast("d20")
    versions = RulebookVersion.objects.all()
    for change in (lambda: versions.update(text=""), lambda: versions._raw_delete("default")):
        with pytest.raises(ProgrammingError, match="Cannot"), transaction.atomic():
            change()
