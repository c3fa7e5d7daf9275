from difflib import unified_diff

import pytest

from tests.secrecy.evening import LABEL, PLACE_FILES, Evening, Secret

BYSTANDERS = ("other_player", "spectator")


def also_in(*rulebooks):
    """Besides the built-in systems. An evening takes long, so these are among the slow tests."""
    games = (pytest.param(each, marks=pytest.mark.slow) for each in rulebooks)
    return pytest.mark.parametrize("cast", ["d100", "2d10", *games], indirect=True)


def seen(evening, secrets, names, *, audiences=None, only=None):
    audiences = audiences or [secret.audience for secret in secrets]
    with evening.played(*secrets):
        return {
            name: evening.seen_by(getattr(evening.cast, name), audiences=audiences, only=only)
            for name in names
        }


def assert_alike(first, second):
    for name, places in first.items():
        for place, content in places.items():
            other = second[name][place]
            assert content == other, f"{name} can tell in {place}:\n{difference(content, other)}"


def difference(*contents):
    lines = (each.decode(errors="replace").splitlines() for each in contents)
    return "\n".join(unified_diff(*lines, lineterm="", n=1))[:3000]


@also_in("sixes")
@pytest.mark.parametrize(
    ("audiences", "names"), [(["private", "blind", "gm"], BYSTANDERS), (["gm"], ["player"])]
)
def test_those_who_see_nothing_find_no_trace(cast, audiences, names):
    evening = Evening(cast)
    with_secrets = seen(evening, [Secret(each, gossip=True) for each in audiences], names)
    assert_alike(with_secrets, seen(evening, [], names, audiences=audiences))


@also_in("sixes")
def test_the_player_of_a_blind_roll_learns_only_that_they_rolled(cast):
    evening = Evening(cast)
    first = seen(evening, [Secret("blind")], ["player"])
    assert LABEL.encode() in first["player"]["places_table: stream"]
    other = Secret("blind", gm_numbers=1, own_dice=1, gossip=True)
    assert_alike(first, seen(evening, [other], ["player"]))


@also_in("d20", "sixes")
def test_hidden_numbers_change_nothing_but_the_outcome(cast):
    evening, names = Evening(cast), ("player", *BYSTANDERS)
    first = seen(evening, [Secret("outcome", gossip=True)], names)
    assert all(b'class="outcome"' in first[name]["places_table: outcome card 0"] for name in names)
    assert_alike(first, seen(evening, [Secret("outcome", gm_numbers=1, gossip=True)], names))


@pytest.mark.parametrize(
    ("audience", "names"),
    [("everyone", ("player", *BYSTANDERS)), ("private", ["player"]), ("gm", ["gm"])],
)
def test_those_who_see_all_can_tell_the_versions_apart(two_d10, audience, names):
    """Without this, the tests above would pass on pages that show nothing."""
    telling = {
        *(f"places_table: {place}" for place in ("table", "stream")),
        *(f"places_table: {audience} {place}" for place in ("roll 1", "card 2")),
        f"places_api: {audience} rolls_list",
        "places_review: history",
        "places_statistics: fairness of campaign",
    }
    # Every file of places fetches something that shows the roll.
    assert {place.partition(":")[0] for place in telling} == set(PLACE_FILES)
    evening = Evening(two_d10)
    first = seen(evening, [Secret(audience)], names, only=telling)
    second = seen(evening, [Secret(audience, gm_numbers=1)], names, only=telling)
    for name in names:
        assert {place for place in telling if first[name][place] != second[name][place]} == telling


@also_in("sixes")
def test_a_shared_display_shows_its_gm_no_secret(cast):
    evening, only = (
        Evening(cast),
        ("places_table: table_display", "places_table: display's stream"),
    )
    with_secret = seen(evening, [Secret("gm")], ["gm"], only=only)
    without = seen(evening, [], ["gm"], audiences=["gm"], only=only)
    for place in only:
        assert with_secret["gm"][place] == without["gm"][place]
        assert b"After" in without["gm"][place]
