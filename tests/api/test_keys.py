"""`Idempotency-Key` on writes that roll nothing. tests/security tries it on every one."""

from unittest import mock

import pytest
from django.test import Client

from accounts.models import Guess, SpentKey
from campaigns.actions.members import member_remove, member_set_role
from campaigns.actions.notes import page_create
from campaigns.api.notes import NoteSerializer
from campaigns.models import Role
from tests.api.calls import Caller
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


def test_a_former_gm_is_not_shown_a_gms_answer_again(d100):
    page = page_create(actor=d100.gm, title="Plot", body="The butler", for_gms=True)
    api, call = Caller(d100.gm), ("PATCH", f"pages/{page.id}/", {"title": "Twist"})
    assert api(*call, Idempotency_Key="a")["body"] == "The butler"
    heir = member_set_role(actor=d100.gm, member_id=d100.player.id, role=Role.GM)
    member_set_role(actor=heir, member_id=d100.gm.id, role=Role.PLAYER)

    again = api.send(*call, Idempotency_Key="a")
    assert (again.status_code, "went through" in again.text) == (403, True)
    assert "butler" not in again.text


def test_a_call_that_fails_after_its_write_is_done_once_by_the_retry(d100):
    token = token_of(d100.gm)
    failing = mock.patch.object(NoteSerializer, "to_representation", side_effect=MemoryError)
    with failing, pytest.raises(MemoryError):
        add_page(d100, token, "a")
    assert add_page(d100, token, "a").status_code == 201
    assert d100.campaign.notes.count() == 1


def test_a_wrong_guess_counts_though_it_came_with_a_key(outsider):
    Caller(outsider)("POST", "/invitations/nonsense/accept/", status=404, Idempotency_Key="a")
    assert (Guess.objects.count(), SpentKey.objects.count()) == (1, 0)
