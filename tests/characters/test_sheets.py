import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.lists import counter_create
from campaigns.models import Character
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.support.rolling import roll, side


def test_a_skill_shows_its_working(d100):
    sheet = client_of(d100.player).get(d100.vex.get_absolute_url())
    assert text(sheet, "button[value=climb]") == "Climb 65 Might 20 + Grit 15 + Climb 30"


def test_a_skill_shows_the_target_that_it_is_held_at(d100):
    d100.vex.values = {"might": {"value": 60}, "climb": {"value": 90}}
    d100.vex.save()
    sheet = client_of(d100.player).get(d100.vex.get_absolute_url())
    assert text(sheet, "button[value=climb] .skill-total") == "150"
    assert text(sheet, "button[value=climb]").endswith("Climb 90 = 165, held at 150")


def test_a_skills_own_pair_of_attributes_is_shown_and_can_be_reset(d100):
    roll(d100.player, side(d100.vex, skill="climb", first="wits", second="grit"))
    sheet = client_of(d100.player).get(d100.vex.get_absolute_url())
    assert text(sheet, "#habits li") == "Climb uses Wits + Grit Reset Climb to Might + Grit"
    reset = soup(sheet).select_one("#habits form")["action"]
    assert client_of(d100.other_player).post(reset).status_code == 403
    sheet = client_of(d100.player).post(reset, follow=True)
    assert "Might 20 + Grit 15" in text(sheet, "button[value=climb]")
    assert not soup(sheet).select("#habits")


@pytest.mark.parametrize(
    ("name", "initial"),
    [
        ("The Widow", "W"),
        ("a stranger", "S"),
        ("Theodora", "T"),
        ("The", "T"),
        ('"Doc" Holliday', "D"),
        ("éric", "É"),
        ("???", "?"),
    ],
)
def test_an_initial_skips_articles_and_marks(name, initial):
    assert Character(name=name).initial == initial


def test_namesakes_are_told_apart_without_betraying_a_secret_one(d100):
    second = d100.campaign.characters.create(name="Gate guard", is_npc=True, introduced=True)
    gm, url = client_of(d100.gm), d100.url("characters")
    assert [link.text for link in soup(gm.get(url)).select(".npcs a")] == [
        "Gate guard (1 of 2)",
        "Gate guard (2 of 2)",
    ]
    assert text(gm.get(d100.url("character_delete", second.id)), "h1").endswith("(2 of 2)")
    assert text(client_of(d100.player).get(url), ".npcs") == "Gate guard"


def test_other_members_read_a_sheet_and_cannot_roll_it(two_d10, outsider):
    sheet = client_of(two_d10.spectator).get(two_d10.zoe.get_absolute_url())
    assert "Stealth Favored 8 Agility 5 + Stealth 2 + Gear 1" in text(sheet)
    assert not soup(sheet).select("button.skill, #sheet-roll")
    assert client_of(outsider).get(two_d10.zoe.get_absolute_url()).status_code == 404


def test_luck_and_its_log_are_for_the_player_and_gms(two_d10):
    grant = two_d10.url("character_luck_grant", two_d10.vex.id)
    assert client_of(two_d10.player).post(grant).status_code == 403
    client_of(two_d10.gm).post(grant)
    for page in ("character", "character_changes"):
        url = two_d10.url(page, two_d10.vex.id)
        assert "Luck granted 2 → 3" in text(client_of(two_d10.player).get(url))
        assert "Luck" not in text(client_of(two_d10.other_player).get(url))


def test_players_learn_an_npcs_name_once_introduced_and_never_more(two_d10):
    player, guard = client_of(two_d10.player), two_d10.guard
    assert b"Gate guard" not in player.get(two_d10.url("characters")).content
    client_of(two_d10.gm).post(two_d10.url("character_introduce", guard.id))
    assert text(player.get(two_d10.url("characters")), ".npcs") == "Gate guard"
    for page in ("character", "character_changes", "character_edit", "portrait"):
        assert player.get(two_d10.url(page, guard.id)).status_code == 404


def test_a_counter_steps_by_one_or_by_what_is_typed(cast):
    counter_create(actor=cast.gm, name="Health")
    client, url = client_of(cast.player), cast.url("counter_step", cast.vex.id, "health")
    client.post(url, {"direction": 1, "amount": "12"})
    sheet = client.post(url, {"direction": -1}, follow=True)
    assert text(sheet, "#count-health") == "11"
    assert "Health 12 → 11 player" in text(sheet, "#changes")
    refused = client.post(url, {"direction": 1, "amount": "lots"}, headers=HTMX)
    assert (refused.status_code, b"whole number" in refused.content) == (400, True)
    ambiguous = client.post(url, {"direction": 1, "amount": "2.000"}, headers=HTMX)
    assert "could mean 2000 or 2" in ambiguous.text
    assert client_of(cast.other_player).post(url, {"direction": 1}).status_code == 403


def test_a_gm_sets_an_attitude(two_d10):
    url = two_d10.url("attitude", two_d10.guard.id, two_d10.vex.id)
    assert client_of(two_d10.player).post(url, {"value": "friendly"}).status_code == 403
    sheet = client_of(two_d10.gm).post(url, {"value": "hostile"}, follow=True)
    assert text(sheet, "#attitudes [aria-pressed=true]") == "Hostile Neutral"


def test_copying_opens_the_copy(d100):
    copy = client_of(d100.gm).post(d100.url("character_copy", d100.guard.id), follow=True)
    assert text(copy, "h1") == "Gate guard 2"


def test_a_crowd_costs_no_more_queries_and_can_be_searched(cast):
    client, url = client_of(cast.gm), cast.url("characters")
    with CaptureQueriesContext(connection) as few:
        client.get(url)
    queries = len(few)
    for n in range(48):
        player = cast.player if n < 8 else None
        cast.campaign.characters.create(name=f"Extra {n}", player=player, is_npc=not player)
    with CaptureQueriesContext(connection) as many:
        assert len(soup(client.get(url)).select(".cast-card")) == 51
    assert len(many) == queries
    assert "Extra 9 Extra 10" in text(client.get(url), ".npcs a")
    assert text(client.get(url, {"q": "ZOE"}), "h3") == "Zoë"
