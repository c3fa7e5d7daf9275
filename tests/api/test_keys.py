"""`Idempotency-Key` on writes that roll nothing. tests/security tries it on every one."""

import pytest
from django.test import Client

from campaigns.actions.members import member_remove
from tests.support.cast import make_cast, token_of
from tests.support.threads import race


def add_page(cast, token, key, title="The mill"):
    headers = {"Authorization": f"Token {token}", "Idempotency-Key": key}
    return Client().post(
        cast.url("api:pages"), {"title": title}, "application/json", headers=headers
    )


def test_the_same_call_gets_the_first_answer_and_another_a_conflict(d100):
    token = token_of(d100.gm)
    first, again = add_page(d100, token, "a"), add_page(d100, token, "a")
    assert (again.status_code, again.json()) == (201, first.json())

    other = add_page(d100, token, "a", title="The well")
    assert (other.status_code, other.json()["errors"][0]["code"]) == (409, "key_reused")
    assert d100.campaign.notes.count() == 1


def test_a_refused_call_leaves_its_key_unspent(d100):
    token = token_of(d100.gm)
    assert add_page(d100, token, "a", title="").status_code == 400
    assert add_page(d100, token, "a").status_code == 201


def test_a_key_belongs_to_one_account_in_one_campaign(d100):
    elsewhere = make_cast("2d10")
    senders = (d100, d100.gm), (d100, d100.player), (elsewhere, d100.gm)
    assert len({add_page(cast, token_of(who), "a").json()["id"] for cast, who in senders}) == 3


def test_a_former_member_is_not_answered_again(d100):
    token = token_of(d100.player)
    add_page(d100, token, "a")
    member_remove(actor=d100.gm, member_id=d100.player.id)
    assert add_page(d100, token, "a").status_code == 404


@pytest.mark.parametrize("key", ["", "x" * 256])
def test_a_bad_key_is_named(d100, key):
    (error,) = add_page(d100, token_of(d100.gm), key).json()["errors"]
    assert (error["field"], "1 to 255" in error["message"]) == ("Idempotency-Key", True)


@pytest.mark.django_db(transaction=True)
def test_calls_at_the_same_moment_make_one_page(d100):
    token = token_of(d100.gm)
    answers = race(*[lambda: add_page(d100, token, "a")] * 4)
    assert {answer.json()["id"] for answer in answers} == {str(d100.campaign.notes.get().id)}
