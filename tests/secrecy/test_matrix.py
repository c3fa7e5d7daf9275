from difflib import unified_diff

import pytest

from tests.secrecy.evening import LABEL, Evening, Secret

BYSTANDERS = ("other_player", "spectator")


def seen(evening, secret, names):
    with evening.played(secret):
        return {name: evening.seen_by(getattr(evening.cast, name)) for name in names}


def assert_alike(first, second):
    for name, places in first.items():
        for place, content in places.items():
            lines = (
                each.decode(errors="replace").splitlines()
                for each in (content, second[name][place])
            )
            difference = "\n".join(unified_diff(*lines, lineterm="", n=1))
            assert content == second[name][place], (
                f"{name} can tell in {place}:\n{difference[:3000]}"
            )


def test_those_who_see_nothing_find_no_trace(cast):
    evening = Evening(cast)
    everyone = ("player", *BYSTANDERS)
    for audience, names in ("private", BYSTANDERS), ("blind", BYSTANDERS), ("gm", everyone):
        with_secret = seen(evening, Secret(audience, gossip=True), names)
        assert_alike(with_secret, seen(evening, None, names))


def test_the_player_of_a_blind_roll_learns_only_that_they_rolled(cast):
    evening = Evening(cast)
    first = seen(evening, Secret("blind"), ["player"])
    assert LABEL.encode() in first["player"]["places_table: stream"]
    other = Secret("blind", gm_numbers=1, own_dice=1, gossip=True)
    assert_alike(first, seen(evening, other, ["player"]))


def test_hidden_numbers_change_nothing_but_the_outcome(cast):
    evening, names = Evening(cast), ("player", *BYSTANDERS)
    first = seen(evening, Secret("outcome", gossip=True), names)
    assert all(b'class="outcome"' in first[name]["places_table: card 0"] for name in names)
    assert_alike(first, seen(evening, Secret("outcome", gm_numbers=1, gossip=True), names))


@pytest.mark.parametrize(
    ("audience", "names"),
    [("everyone", ("player", *BYSTANDERS)), ("private", ["player"]), ("gm", ["gm"])],
)
def test_those_who_see_all_can_tell_the_versions_apart(two_d10, audience, names):
    """Without this, the tests above would pass on pages that show nothing."""
    evening = Evening(two_d10)
    first = seen(evening, Secret(audience), names)
    second = seen(evening, Secret(audience, gm_numbers=1), names)
    for name in names:
        differing = {place for place in first[name] if first[name][place] != second[name][place]}
        assert {f"places_table: {p}" for p in ("table", "stream", "roll 1", "card 2")} <= differing
        # Every file of places fetches something that shows the roll.
        assert {p.partition(":")[0] for p in differing} == {
            p.partition(":")[0] for p in first[name]
        }


def test_a_shared_display_shows_its_gm_no_secret(cast):
    evening = Evening(cast)
    with_secret, without = seen(evening, Secret("gm"), ["gm"]), seen(evening, None, ["gm"])
    for place in ("places_table: table_display", "places_table: display's stream"):
        assert with_secret["gm"][place] == without["gm"][place]
        assert b"After" in without["gm"][place]
