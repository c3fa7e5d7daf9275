"""Every list of names, in the order in which people look for them."""

import re

import pytest
from django.urls import reverse

from accounts.models import User
from campaigns.actions.campaigns import campaign_create
from campaigns.actions.characters import character_create
from campaigns.actions.notes import page_create
from campaigns.actions.saved_tests import saved_test_create
from campaigns.models import Role
from tests.api.calls import Caller
from tests.support.cast import account, client_of, join
from tests.support.html import text

IN_ORDER = ["alice", "Bram", "Éric", "Goblin 2", "Goblin 10", "Zoe"]
MAKERS = {
    "campaign": lambda c, name: campaign_create(user=c.gm.user, name=name, system="d100"),
    "character": lambda c, name: character_create(actor=c.gm, name=name),
    "member": lambda c, name: join(c.campaign, name, Role.PLAYER),
    "page": lambda c, name: page_create(actor=c.gm, title=name),
    "test": lambda c, name: saved_test_create(actor=c.gm, name=name, picks={"skill": "climb"}),
    "account": lambda c, name: account(name),
}


def make_all(cast, what):
    for name in sorted(IN_ORDER, reverse=True):
        MAKERS[what](cast, name)


def first_mentions(words):
    return list(dict.fromkeys(re.findall("|".join(IN_ORDER), words)))


@pytest.mark.parametrize(
    ("what", "route"),
    [
        *[("character", route) for route in ("characters", "table", "history", "statistics")],
        *[("member", "members"), ("member", "history"), ("page", "notes")],
        *[("test", "saved_tests"), ("test", "history"), ("campaign", "home"), ("account", "owner")],
    ],
)
def test_a_page(d100, what, route):
    make_all(d100, what)
    User.objects.filter(id=d100.gm.user_id).update(is_owner=True)
    url = reverse(route) if route in ("home", "owner") else d100.url(route)
    assert first_mentions(text(client_of(d100.gm).get(url))) == IN_ORDER


@pytest.mark.parametrize(
    ("what", "path"),
    [("character", "characters/"), ("member", "members/"), ("page", "pages/")],
)
def test_the_api_a_few_at_a_time(d100, what, path):
    make_all(d100, what)
    gm, rows, cursor = Caller(d100.gm), [], ""
    while found := gm("GET", f"{path}?limit=2{cursor}")["results"]:
        rows += found
        cursor = f"&cursor={found[-1]['id']}"
    assert first_mentions(" ".join(row.get("name") or row["title"] for row in rows)) == IN_ORDER
