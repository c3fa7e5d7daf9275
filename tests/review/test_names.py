from datetime import UTC, datetime, timedelta

import pytest

from campaigns.actions.saved_tests import saved_test_create
from campaigns.models import Character
from campaigns.names import distinct_names
from campaigns.searching import search_words
from tests.support.cast import client_of
from tests.support.html import text

START = datetime(2031, 3, 7, tzinfo=UTC)


def made(day, name, is_npc=True, **fields):
    return Character(name=name, is_npc=is_npc, created_at=START + timedelta(day), **fields)


def test_namesakes_are_numbered_from_the_oldest_and_keep_their_order():
    characters = [made(2, "Goblin"), made(1, "goblin"), made(3, "Ogre")]

    assert list(distinct_names(characters).values()) == [
        "Goblin (2 of 2)",
        "goblin (1 of 2)",
        "Ogre",
    ]


def test_npcs_and_the_retired_are_marked_and_numbered_apart():
    characters = [made(1, "Kit", retired_at=START), made(2, "Kit"), made(3, "Kit")]

    assert list(distinct_names([made(0, "Kit", is_npc=False), *characters]).values()) == [
        "Kit",
        "Kit (NPC, retired)",
        "Kit (NPC, 1 of 2)",
        "Kit (NPC, 2 of 2)",
    ]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ('"Old wall"', ["old", "wall"]),
        ("“Zoë”, (‘K’thar’)…", ["zoe", "k'thar"]),
        ("« lanterne » ?", ["lanterne"]),
        ("100% +2 1.5.", ["100%", "+2", "1.5"]),
        ("?", ["?"]),
    ],
)
def test_the_words_of_a_query(query, words):
    assert search_words(query) == words


@pytest.mark.parametrize("page", ["characters", "saved_tests"])
def test_a_list_is_searched_by_words_in_any_order(d100, page):
    saved_test_create(actor=d100.gm, name="Gate guard", picks={"skill": "climb"})
    client, queries = client_of(d100.gm), ['"guard" gate.', "gate keeper"]
    found = ["Gate guard" in text(client.get(d100.url(page), {"q": q})) for q in queries]
    assert found == [True, False]


def test_a_hidden_copy_is_told_from_the_npc_whose_name_it_still_has():
    characters = [made(0, "Guard"), made(1, "Guard", is_extra=True), made(2, "Rat", is_extra=True)]
    assert list(distinct_names(characters).values()) == ["Guard", "Guard (copy)", "Rat"]
