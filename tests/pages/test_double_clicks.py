"""A form that is sent twice. tests/security/test_second_use.py tries that on every route."""

from datetime import timedelta

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import SpentKey
from accounts.once.keys import spent_keys_prune
from accounts.once.pages import ALREADY
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create
from campaigns.models import Campaign, Character, GameSession, Invitation, Note, Role, SavedTest
from tests.archive.support import KEPT
from tests.stories.steps import press
from tests.support.cast import client_of, join
from tests.support.html import soup, text
from tests.support.threads import race

NEXT_WEEK = f"{timezone.now() + timedelta(days=7):%Y-%m-%d}T19:00"
MAKERS = [
    ("campaign_create", {"name": "Ash", "system": "d100"}, Campaign),
    ("character_create", {"name": "Ash"}, Character),
    ("npc_create", {"name": "Goblin"}, Character),
    ("saved_test_create", {"name": "Heave", "picks.skill": "climb"}, SavedTest),
    ("page_create", {"title": "Mill"}, Note),
    ("session_plan", {"planned_for": NEXT_WEEK}, GameSession),
]


def on_a_fresh_page(client, url, typed, key="once"):
    return {key: soup(client.get(url)).select_one(f"main [name={key}]")["value"], **typed}


@pytest.mark.parametrize(
    ("key", "route", "typed", "model"),
    [
        # A program written against 0.1.0 sends the token alone.
        *((key, *maker) for key in ("once", "csrfmiddlewaretoken") for maker in MAKERS),
        ("once", "members", {"role": "player", "days": 7, "max_uses": 1}, Invitation),
    ],
)
def test_one_form_makes_one_thing_and_a_fresh_form_another(d100, key, route, typed, model):
    client, before = client_of(d100.gm), model.objects.count()
    url = reverse(route) if model is Campaign else d100.url(route)
    sent = on_a_fresh_page(client, url, typed, key)

    assert client.post(url, sent).url == client.post(url, sent).url
    assert model.objects.count() == before + 1

    client.post(url, on_a_fresh_page(client, url, typed, key))
    assert model.objects.count() == before + 2


def test_the_second_sending_says_that_the_first_went_through(d100):
    client, url = client_of(d100.gm), d100.url("character_copy", d100.guard.id)
    client.post(url, {"once": "a"}, follow=True)
    assert ALREADY in text(client.post(url, {"once": "a"}, follow=True), ".notice")
    assert d100.campaign.characters.filter(is_npc=True).count() == 2


def test_going_back_and_changing_the_name_makes_another(d100):
    client, url = client_of(d100.gm), d100.url("npc_create")
    sent = on_a_fresh_page(client, url, {"name": "Goblin"})
    assert client.post(url, sent).url != client.post(url, sent | {"name": "Orc"}).url


def test_a_refused_form_can_be_sent_again(d100):
    client, url = client_of(d100.player), d100.url("npc_create")
    sent = {"once": "a", "name": "Goblin"}
    assert client.post(url, sent).status_code == 403
    d100.campaign.members.update(role=Role.GM)
    assert client.post(url, sent).status_code == 302
    assert d100.campaign.characters.filter(name="Goblin").count() == 1


def test_one_persons_key_is_nothing_to_another(d100):
    for member in d100.player, d100.other_player:
        client_of(member).post(d100.url("page_create"), {"once": "a", "title": "Diary"})
    assert d100.campaign.notes.count() == 2


def test_an_archive_is_imported_once_and_another_file_too(d100):
    client = client_of(d100.gm)
    for name in "v1-d100.rollbook", "v1-d100.rollbook", "v1-2d10.rollbook":
        file = SimpleUploadedFile("old.rollbook", (KEPT / name).read_bytes())
        assert client.post(reverse("campaign_import"), {"once": "a", "file": file}).url
    assert Campaign.objects.count() == 3


def test_reloading_a_new_token_makes_no_second_one(d100):
    client, sent = client_of(d100.gm), {"once": "a", "name": "Bot"}
    secret = soup(client.post(reverse("token_create"), sent)).select_one("[readonly]")["value"]
    reloaded = client.post(reverse("token_create"), sent, follow=True)
    assert d100.gm.user.tokens.count() == 1
    assert "shown only once" in text(reloaded, ".notice")
    assert secret not in reloaded.text + SpentKey.objects.get().answer


def test_keys_are_kept_for_a_week(d100):
    client_of(d100.gm).post(d100.url("page_create"), {"once": "a", "title": "Mill"})
    for days, left in (6, 1), (8, 0):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            spent_keys_prune()
        assert SpentKey.objects.count() == left


@pytest.mark.django_db(transaction=True)
def test_two_clicks_at_once_make_one_first_character(d100):
    newcomer, url = join(d100.campaign, "newcomer", Role.PLAYER), d100.url("character_create")
    first, second = client_of(newcomer), client_of(newcomer)
    sent = on_a_fresh_page(first, url, {"name": "Ash"})

    answers = race(lambda: first.post(url, sent), lambda: second.post(url, sent))

    assert [answer.url for answer in answers] == [d100.url("table")] * 2
    assert newcomer.characters.count() == 1


def test_taking_five_again_after_a_lost_answer_takes_five(d100, open_page):
    counter_create(actor=d100.gm, name="Health")
    d100.gm.refresh_from_db()
    counter_adjust(actor=d100.gm, character_id=d100.vex.id, key="health", amount=12)
    page = open_page(d100.player, d100.vex.get_absolute_url())

    def lose_the_answer(route):
        route.fetch(max_redirects=0)
        route.abort()

    page.route(f"**{d100.url('counter_step', d100.vex.id, 'health')}", lose_the_answer, times=1)
    page.get_by_label("How much Health").fill("5")
    press(page, "Take from Health")
    expect(page.locator("#toast")).to_contain_text("try again")

    press(page, "Take from Health")
    expect(page.locator("#count-health")).to_have_text("7")
    press(page, "Take from Health")
    expect(page.locator("#count-health")).to_have_text("2")


def test_going_back_for_a_second_invitation_gives_a_second_link(d100, open_page):
    page = open_page(d100.gm, d100.url("members"))
    for _ in range(2):
        page.locator("main form button.primary").click()
        expect(page.get_by_label("Invitation link", exact=True)).to_be_visible()
        page.go_back()
    assert d100.campaign.invitations.count() == 2


def test_a_double_click_grants_one_point_and_a_later_click_another(two_d10, open_page):
    two_d10.campaign.characters.update(luck=0)
    page = open_page(two_d10.gm, two_d10.zoe.get_absolute_url())
    grant = page.get_by_role("button", name="Grant one")
    grant.dblclick(delay=300)
    expect(page.locator("#luck")).to_have_text("1")
    grant.click()
    expect(page.locator("#luck")).to_have_text("2")
    page.wait_for_load_state("networkidle")
    two_d10.zoe.refresh_from_db()
    assert two_d10.zoe.luck == 2
