from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign, Character, GameSession, Note, Role, SavedTest
from tests.support.cast import client_of, join
from tests.support.html import soup
from tests.support.threads import race

NEXT_WEEK = f"{timezone.now() + timedelta(days=7):%Y-%m-%d}T19:00"


def on_a_fresh_page(client, url, typed):
    return {
        "csrfmiddlewaretoken": soup(client.get(url)).select_one("[name^=csrf]")["value"],
        **typed,
    }


@pytest.mark.parametrize(
    ("route", "typed", "model"),
    [
        ("campaign_create", {"name": "Ash", "system": "d100"}, Campaign),
        ("character_create", {"name": "Ash"}, Character),
        ("npc_create", {"name": "Goblin"}, Character),
        ("saved_test_create", {"name": "Heave", "picks.skill": "climb"}, SavedTest),
        ("page_create", {"title": "Mill"}, Note),
        ("session_plan", {"planned_for": NEXT_WEEK}, GameSession),
    ],
)
def test_one_form_makes_one_thing_and_a_fresh_form_another(d100, route, typed, model):
    client, before = client_of(d100.gm), model.objects.count()
    url = reverse(route) if model is Campaign else d100.url(route)
    sent = on_a_fresh_page(client, url, typed)

    assert client.post(url, sent).url == client.post(url, sent).url
    assert model.objects.count() == before + 1

    client.post(url, on_a_fresh_page(client, url, typed))
    assert model.objects.count() == before + 2


def test_going_back_and_changing_the_name_makes_another(d100):
    client, url = client_of(d100.gm), d100.url("npc_create")
    sent = on_a_fresh_page(client, url, {"name": "Goblin"})
    assert client.post(url, sent).url != client.post(url, sent | {"name": "Orc"}).url


def test_going_back_for_a_second_invitation_gives_a_second_link(d100):
    client, url = client_of(d100.gm), d100.url("members")
    sent = on_a_fresh_page(client, url, {"role": "player", "days": 7, "max_uses": 1})
    assert client.post(url, sent).url != client.post(url, sent).url


@pytest.mark.django_db(transaction=True)
def test_two_clicks_at_once_make_one_first_character(d100):
    newcomer, url = join(d100.campaign, "newcomer", Role.PLAYER), d100.url("character_create")
    first, second = client_of(newcomer), client_of(newcomer)
    sent = on_a_fresh_page(first, url, {"name": "Ash"})

    answers = race(lambda: first.post(url, sent), lambda: second.post(url, sent))

    assert [answer.url for answer in answers] == [d100.url("table")] * 2
    assert newcomer.characters.count() == 1
