"""Whoever makes the version to hand out, their own secrets change nothing in it."""

from tests.secrecy.evening import Evening, Secret
from tests.secrecy.places_review import DOWNLOADS, RECORDS
from tests.secrecy.test_matrix import assert_alike, seen

MAKERS = ("gm", "player")


def handouts(audiences):
    cards = (f"{audience} card" for audience in audiences)
    return [f"places_review: players’ {name}" for name in (*RECORDS, *DOWNLOADS, *cards)]


def test_it_has_no_trace_of_a_secret_roll(any_game):
    evening, audiences = Evening(any_game), ["private", "blind", "gm"]
    secrets, only = [Secret(each, gossip=True) for each in audiences], handouts(audiences)

    with_secrets = seen(evening, secrets, MAKERS, only=only)

    assert set(with_secrets["gm"]) == set(only)
    assert b"After" in with_secrets["gm"]["places_review: players’ session_record"]
    assert_alike(with_secrets, seen(evening, [], MAKERS, audiences=audiences, only=only))


def test_it_has_none_of_the_gms_numbers(any_game):
    evening, only = Evening(any_game), handouts(["outcome"])
    first, second = (Secret("outcome", gm_numbers=each, gossip=True) for each in (0, 1))

    assert_alike(
        seen(evening, [first], ["gm"], only=only), seen(evening, [second], ["gm"], only=only)
    )
