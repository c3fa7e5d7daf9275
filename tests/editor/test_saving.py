"""What a new version does to its campaign."""

from unittest import mock

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.actions import rulebooks
from campaigns.actions.characters import character_create, character_update
from campaigns.actions.lists import counter_remove, trait_create, trait_remove, trait_update
from campaigns.actions.rulebooks import rulebook_save
from campaigns.actions.saved_tests import saved_test_create
from campaigns.rulebooks import reading
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_rule
from rolls.actions.requests import request_open
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller
from tests.editor.support import LANTERN_STREET, changed, fresh, save
from tests.support.rolling import roll, side, spec

START = '["Sneak", "Bluff", "Scrap"]'
GEAR = '[[lists]]\nkey = "gear"\nlabel = "Tool"\nrange = [0, 3]\nstart = ["Rope"]\n\n[[outcomes]]'
WITH_HEALTH = "format = 1", 'format = 1\ncounters = ["Health"]'


def names(cast):
    return [trait.name for trait in fresh(cast).traits]


def give(cast, character, **values):
    rows = {key: {"value": value} for key, value in values.items()}
    character_update(actor=cast.gm, character_id=character.id, values=rows)


def value(cast, character, key):
    sheet = fresh(cast).characters.get(id=character.id).sheet
    return sheet.value(sheet.traits.by_key[key])


def refusal(cast, *pairs):
    before = fresh(cast)
    with pytest.raises(ValidationError) as error:
        save(cast, *pairs)
    assert (fresh(cast).rulebook, fresh(cast).lists) == (before.rulebook, before.lists)
    return " ".join(error.value.messages)


def test_a_save_adds_a_version_that_only_new_rolls_use(lantern):
    old = roll(lantern.gm, side("Rat", 1, dice=[7]))
    events = lantern.campaign.events.filter(kind="party").count()
    saved = save(lantern, "difficulty + 2", "difficulty + 3")
    new = roll(lantern.gm, side("Rat", 1, dice=[7]))

    assert (saved.rulebook.number, saved.rulebook.author, saved.is_new) == (2, lantern.gm, True)
    assert (old.outcome, new.outcome) == ("clean", "messy")
    assert lantern.campaign.rulebook_versions.get(number=1).text == LANTERN_STREET
    assert lantern.campaign.events.filter(kind="party").count() == events + 1
    assert [problems for _, problems in checked_rolls()] == [[], []]


def test_the_same_text_adds_none_even_from_windows_and_from_a_stale_page(lantern):
    text = "\ufeff" + LANTERN_STREET.rstrip().replace("\n", "\r\n")
    saved = rulebook_save(actor=lantern.gm, text=text, version=7)
    assert (saved.rulebook.number, saved.is_new) == (1, False)


def test_no_text_is_read_under_the_lock(lantern):
    saved_test_create(actor=lantern.gm, name="Creep", picks={"skill": "sneak"})
    reading.book_in.cache_clear()
    calls = mock.Mock(read=mock.Mock(wraps=reading.read), lock=mock.Mock(wraps=rulebooks.locked))
    with (
        mock.patch.object(reading, "read", calls.read),
        mock.patch.object(rulebooks, "locked", calls.lock),
    ):
        save(lantern, "Lantern Street", "Candle Lane")
    assert [call[0] for call in calls.mock_calls] == ["read", "read", "lock"]


def test_only_a_gm_saves_and_only_in_a_campaign_with_a_rulebook(lantern, d100):
    with pytest.raises(PermissionDenied):
        rulebook_save(actor=lantern.player, text=LANTERN_STREET)
    with pytest.raises(ValidationError, match="d100, which is built in"):
        rulebook_save(actor=d100.gm, text=LANTERN_STREET)


def test_versions_have_a_limit(lantern):
    with mock.patch.object(limits, "RULEBOOK_VERSIONS", 2):
        save(lantern, "Nerve", "Guts")
        assert "at most 2 versions" in refusal(lantern, "Guts", "Grit")


def test_new_starting_names_join_the_lists_and_the_counters_once(lantern):
    trait_create(actor=lantern.gm, kind="skill", name="swim")
    saved = save(
        lantern, START, '["Sneak", "Bluff", "Scrap", "Swim", "Лазать", "Плыть"]', *WITH_HEALTH
    )
    assert names(lantern) == ["Sneak", "Bluff", "Scrap", "swim", "Лазать", "Плыть"]
    assert lantern.campaign.counters == [{"key": "health", "name": "Health"}]
    assert saved.notices == ["Added to Talents: Лазать, Плыть.", "Added to the counters: Health."]


def test_what_the_gm_renamed_or_removed_does_not_come_back(lantern):
    save(lantern, *WITH_HEALTH)
    trait_update(actor=lantern.gm, key="sneak", name="Stealth")
    trait_remove(actor=lantern.gm, key="bluff")
    counter_remove(actor=lantern.gm, key="health")
    save(lantern, '"Sneak", ', "")
    saved = save(lantern, '"Scrap"]', '"Scrap", "Sneak"]')
    assert (names(lantern), lantern.campaign.counters) == (["Stealth", "Scrap"], [])
    assert saved.notices == ["Sneak is in Talents already, renamed to Stealth."]


def test_a_name_that_leaves_the_start_stays_on_the_sheets(lantern):
    give(lantern, lantern.vex, scrap=3)
    saved = save(lantern, ', "Scrap"', "")
    assert value(lantern, lantern.vex, "scrap") == 3
    assert saved.notices == [
        "Still in Talents, unless removed on the campaign’s lists page: Scrap."
    ]


def test_the_lists_keep_their_limit(lantern):
    trait_create(actor=lantern.gm, kind="skill", name="Swim")
    many = ", ".join(f'"Lore {n}"' for n in range(197))
    assert "at most 200 entries" in refusal(lantern, '"Scrap"', f'"Scrap", {many}')


def test_a_narrowed_range_keeps_values_and_names_them(lantern):
    give(lantern, lantern.vex, sneak=4, bluff=2)
    saved = save(lantern, "[0, 4]", "[0, 2]")
    assert saved.notices == ["Outside 0 to 2, and kept until someone edits them: Vex’s Sneak 4."]
    give(lantern, lantern.vex, bluff=1)
    assert value(lantern, lantern.vex, "sneak") == 4


def test_a_new_default_changes_no_sheet(lantern):
    give(lantern, lantern.vex, sneak=4)
    save(lantern, "default = 0", "default = 1", '"Scrap"]', '"Scrap", "Swim"]')
    newcomer = character_create(actor=lantern.gm, name="Ash")
    assert [value(lantern, lantern.zoe, key) for key in ("sneak", "swim")] == [0, 1]
    assert [value(lantern, who, "sneak") for who in (lantern.vex, newcomer)] == [4, 1]


def test_a_list_goes_only_once_no_sheet_has_a_value_in_it(lantern):
    save(lantern, "[[outcomes]]", GEAR)
    give(lantern, lantern.guard, rope=2)
    assert "would be lost: Gate guard’s Rope 2." in refusal(lantern, GEAR, "[[outcomes]]")
    give(lantern, lantern.guard, rope=0)
    saved = save(lantern, GEAR, "[[outcomes]]")
    assert saved.notices == ["Taken off every sheet with the list of Tools: Rope."]
    assert "Rope" not in names(lantern)
    give(lantern, lantern.guard, sneak=1)


def test_an_outcome_that_was_rolled_can_be_relabelled_or_retired_but_not_removed(lantern):
    roll(lantern.gm, side("Rat", 1, dice=[8]))
    assert "retired = true" in refusal(lantern, *['"clean"', '"neat"'] * 3)
    results = ['outcome = "clean"', 'outcome = "messy"'] * 2
    save(lantern, 'label = "Clean"', 'label = "Neat"\nretired = true', *results)
    assert lantern.campaign.rules.every_outcome["clean"].label == "Neat"


def test_an_outcome_that_a_gm_once_ruled_stays_too(lantern):
    made = roll(lantern.gm, side("Rat", 1, dice=[8]))
    for outcome in "messy", "caught":
        roll_rule(actor=lantern.gm, roll_id=made.id, outcome=outcome, reason="Because")
        assert "“Messy” has been rolled" in refusal(lantern, *['"messy"', '"close"'] * 4)


def test_an_outcome_that_only_free_dice_had_can_go(lantern):
    save(lantern, *['"clean"', '"success"'] * 3)
    roll_free(actor=lantern.gm, dice="1d6 vs 1")
    assert lantern.campaign.rolls.get().outcome == "success"
    assert save(lantern, *['"success"', '"clean"'] * 3).is_new


def test_saved_tests_and_open_requests_that_no_longer_fit_are_named(lantern):
    for name, difficulty in ("Vault", "8"), ("Shed", "3"):
        options = {"difficulty": difficulty}
        saved_test_create(actor=lantern.gm, name=name, picks={"skill": "sneak"}, options=options)
        asked = spec(lantern.gm, side(lantern.vex, skill="sneak"), options=options, label=name)
        request_open(actor=lantern.gm, spec=asked)
    assert save(lantern, "[2, 8]", "[2, 7]").notices == [
        "The saved test “Vault” no longer fits, so edit it. Difficulty can no longer be 8.",
        "The open request “Vault” for Vex no longer fits. Cancel it, and ask again.",
    ]


def test_a_stale_version_is_refused(lantern):
    save(lantern, "Nerve", "Guts")
    with pytest.raises(ValidationError, match="now at version 2"):
        rulebook_save(actor=lantern.gm, text=changed(LANTERN_STREET, "Nerve", "Grit"), version=1)


def test_a_program_gets_its_409_even_with_the_text_in_play_unless_a_key_shows_a_retry(lantern):
    gm, body = Caller(lantern.gm), {"text": changed(LANTERN_STREET, "Nerve", "Guts"), "version": 1}
    saved = gm("PUT", "rulebook/", body, Idempotency_Key="guts")
    assert gm.refused("PUT", "rulebook/", body, 409) == ("version", "stale")
    assert gm("PUT", "rulebook/", body, Idempotency_Key="guts") == saved
    assert gm("PUT", "rulebook/", body | {"version": 2}) == saved
