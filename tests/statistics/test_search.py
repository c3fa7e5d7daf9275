"""The history finds a roll by what people call it today, and by nothing hidden."""

import pytest

from campaigns.actions.characters import character_introduce, character_update
from campaigns.actions.lists import trait_remove, trait_update
from rolls.actions.free_dice import roll_free
from tests.api.calls import Caller
from tests.review.helpers import card_ids, found, ids
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import roll, side


def rename(cast, character, name):
    character_update(actor=cast.gm, character_id=character.id, name=name)


@pytest.mark.parametrize("label", ["Say no to the rope", "Say “no”, to the rope."])
def test_quotes_and_stops_around_a_word_do_not_matter(d100, label):
    roll(d100.player, side(d100.vex), label=label)
    roll(d100.player, side(d100.vex), label="Climb")

    for query in "rope", '"rope"', "rope.", "“the rope”", "no", "'no'", "no.":
        assert found(d100.player, q=query) == [label], query


def test_a_player_is_found_where_their_name_heads_the_card(d100):
    roll_free(actor=d100.other_player, dice="d6", label="own")
    roll_free(actor=d100.other_player, dice="d6", label="Zoë’s", character_id=d100.zoe.id)
    roll_free(actor=d100.other_player, dice="d6", label="private", audience="private")
    roll_free(actor=d100.player, dice="d6", label="else")

    assert found(d100.player, q="other") == ["own"]
    assert found(d100.gm, q="other d6") == ["own", "private"]


def test_what_was_renamed_is_found_by_either_name(two_d10):
    c, haggle = two_d10, two_d10.campaign.saved_tests.get(name="Haggle")
    roll(c.player, side(c.vex), label="early")
    roll(c.gm, side(c.zoe, skill="persuade"), against=c.guard.id, saved_test=haggle.id, label="hag")
    rename(c, c.vex, "Márrow")
    rename(c, c.guard, "Captain")
    character_introduce(actor=c.gm, character_id=c.guard.id)
    trait_update(actor=c.gm, key="brawl", name="Fisticuffs")
    c.campaign.saved_tests.filter(id=haggle.id).update(name="Barter")
    c.campaign.refresh_from_db()
    roll(c.player, side(c.vex), label="late")

    for viewer in c.gm, c.player:
        for query in "marrow", "fisticuffs", "marrow fisticuffs":
            assert found(viewer, q=query) == ["early", "late"]
        assert found(viewer, q="vex") == found(viewer, q="marrow brawl") == ["early"]
        assert found(viewer, q="captain") == found(viewer, q="barter") == ["hag"]


def test_a_new_name_tells_nothing_that_the_card_hides(d100):
    c = d100
    roll(c.gm, side(c.vex), side(c.guard, skill="notice"), audience="outcome", label="veiled")
    roll(c.gm, side(c.vex), against=c.guard.id, audience="outcome", label="against")
    roll(c.gm, side(c.vex), side(c.zoe), against=c.guard.id, audience="blind", label="blind")
    character_introduce(actor=c.gm, character_id=c.guard.id)
    rename(c, c.guard, "Captain")
    rename(c, c.zoe, "Marrow")
    trait_update(actor=c.gm, key="notice", name="Vigilance")
    c.campaign.refresh_from_db()

    for filters in {"q": "captain"}, {"q": "marrow"}, {"q": "vigilance"}, {"character": c.guard}:
        assert found(c.gm, **filters)
        assert found(c.player, **filters) == [], filters


def test_an_unknown_npcs_new_name_finds_nothing(d100):
    roll(d100.gm, side(d100.guard), label="open")
    d100.campaign.characters.filter(id=d100.guard.id).update(name="The king", introduced=False)

    assert (found(d100.gm, q="king"), found(d100.player, q="king")) == (["open"], [])


def test_an_npc_is_in_the_rolls_against_it(two_d10):
    c = two_d10
    roll(c.gm, side(c.vex, dice=[9, 9]), against=c.guard.id, label="fooled")
    roll(c.gm, side(c.vex, skill="persuade", dice=[1, 1]), against=c.guard.id, label="unmoved")
    roll(c.gm, side(c.vex, dice=[1, 1]), side(c.guard, dice=[9, 9]), label="won")
    roll(c.gm, side(c.vex), label="alone")

    assert found(c.gm, character=c.guard) == ["fooled", "unmoved", "won"]
    assert found(c.gm, character=c.guard, success="true") == ["unmoved", "won"]
    assert found(c.gm, character=c.guard, skill="persuade") == ["unmoved"]
    assert len(Caller(c.gm).results(f"rolls/?character={c.guard.id}")) == 1


def test_a_removed_skill_keeps_its_addresses(d100):
    climbed = roll(d100.player, side(d100.vex))
    trait_remove(actor=d100.gm, key="climb")
    client = client_of(d100.player)

    assert card_ids(client.get(d100.url("history"), {"skill": "climb"})) == ids([climbed])
    assert Caller(d100.player)("GET", "statistics/?skill=climb")["tally"]["tests"] == 1
    for page in "statistics", "fairness":
        assert text(client.get(d100.url(page), {"skill": "climb"}), "h1") == "Climb (removed)"


@pytest.mark.parametrize("page", ["history", "statistics", "fairness"])
def test_a_removed_skill_without_rolls_says_so_and_hides_any_secret_ones(d100, page):
    roll(d100.gm, side(d100.guard, skill="notice"), audience="gm")
    client, texts = client_of(d100.player), set()
    for key in "notice", "lore":
        trait_remove(actor=d100.gm, key=key)
    for key in "notice", "lore":
        response = client.get(d100.url(page), {"skill": key, "character": d100.vex.id})
        assert response.status_code == 200
        assert soup(response).select_one(".empty a")["href"] == f"?character={d100.vex.id}"
        texts.add(text(response))
    assert len(texts) == 1
    assert "A GM may have removed it" in texts.pop()
