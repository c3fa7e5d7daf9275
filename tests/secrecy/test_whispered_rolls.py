"""A whisper's rolls are for exactly its readers, wherever a roll shows."""

from uuid import UUID

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.members import member_set_role
from campaigns.actions.merging import member_merge
from campaigns.models import Role
from rolls.access.rolls import visible_rolls
from rolls.actions.audiences import roll_set_audience
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.overruling import roll_reroll
from rolls.actions.rolling import roll_repeat
from scenes.actions.posts import post_hide, post_withdraw
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.posts.cards import card_of, chips, post_with, rolls_of
from tests.secrecy.evening import AUDIENCES, LABEL, Evening, Secret, SecretIds
from tests.secrecy.test_matrix import assert_alike, seen
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.rolling import drawing


class WhisperingEvening(Evening):
    """The GM whispers to Zoë's player as Vex, whose own player is not told."""

    def _keep(self, secret):
        cast, step = self.cast, 10 * AUDIENCES.index(secret.audience) + 2
        said = f"[[1d100+@Climb # {LABEL}]] [[1d6]] [[1d8 vs 4]]"
        whispered = {"character_id": cast.vex.id, "to": [cast.other_player.id]}
        with self._step(step):
            made = rolls_of(post_with(cast.gm, said, 9 + secret.own_dice, 2, 3, **whispered))
        with self._step(step + 1), drawing(4, 5):
            roll_note_add(actor=cast.other_player, roll_id=made[0].id, text="Poisoned")
            roll_reroll(actor=cast.gm, roll_id=made[1].id)
            roll_repeat(actor=cast.gm, roll_id=made[2].id)
        return SecretIds([each.id for each in made], UUID(int=0))


def test_others_find_no_trace(d100):
    evening, names = WhisperingEvening(d100), ["player", "spectator"]
    with_whisper = seen(evening, [Secret("private")], names)
    assert_alike(with_whisper, seen(evening, [], names, audiences=["private"]))


def test_a_listener_sees_them_everywhere(d100):
    only = {
        *(f"places_table: {place}" for place in ("table", "stream", "private roll 0")),
        "places_api: private rolls_list",
        "places_review: history",
        "places_statistics: fairness of campaign",
    }
    first, second = (
        seen(WhisperingEvening(d100), [secret], ["other_player"], only=only)["other_player"]
        for secret in (Secret("private"), Secret("private", own_dice=1))
    )
    assert {place for place in only if first[place] != second[place]} == only


def readers(roll):
    members = roll.campaign.members.filter(left_at=None)
    return {each.name for each in members if roll in visible_rolls(each)}


@pytest.fixture
def whispered(d100):
    (roll,) = rolls_of(post_with(d100.player, "/w other [[1d6 # Wyvern]]", 3))
    return roll


def test_again_and_a_reroll_keep_the_readers(d100, whispered):
    (again,) = roll_repeat(actor=d100.player, roll_id=whispered.id)
    (reroll,) = roll_reroll(actor=d100.gm, roll_id=whispered.id)
    assert readers(again) == readers(reroll) == {"gm", "player", "other"}


def test_it_is_not_a_listeners_own(d100, whispered):
    client, by_listener = client_of(d100.other_player), {"player": d100.other_player.id}
    assert "Whispered" in text(client.get(d100.url("history")), ".card")
    assert not text(client.get(d100.url("history"), by_listener), ".card")
    with pytest.raises(PermissionDenied):
        roll_repeat(actor=d100.other_player, roll_id=whispered.id)
    with pytest.raises(PermissionDenied):
        roll_set_audience(actor=d100.other_player, roll_id=whispered.id, audience="everyone")


def test_a_listener_cannot_reveal_what_a_gm_whispered_as_their_character(d100):
    post = post_with(d100.gm, "/w Vex [[1d6]]", 3, character_id=d100.vex.id)
    with pytest.raises(PermissionDenied):
        roll_set_audience(actor=d100.player, roll_id=rolls_of(post)[0].id, audience="everyone")


def test_revealing_it_leaves_the_whisper_unknown(d100, whispered):
    roll_set_audience(actor=d100.player, roll_id=whispered.id, audience="everyone")
    client = client_of(d100.spectator)
    for address in d100.url("table"), whispered.get_absolute_url():
        page = text(client.get(address), ".card, .post, #amendments")
        assert "Wyvern" in page
        assert "Whisper" not in page
    roll_set_audience(actor=d100.gm, roll_id=whispered.id, audience="private")
    assert readers(whispered) == {"gm", "player", "other"}


def test_a_listeners_place_keeps_it_through_an_archive_and_a_merge(d100, whispered):
    gm = imported(d100.gm.user, exported(d100.gm))
    roll = gm.campaign.rolls.get()
    assert readers(roll) >= {"player", "other"}
    assert "spectator" not in readers(roll)
    heir = gm.campaign.members.create(user=d100.spectator.user, name="heir", role=Role.PLAYER)
    member_merge(actor=gm, member_id=gm.campaign.members.get(name="other").id, into_id=heir.id)
    assert "heir" in readers(roll)


def test_an_npcs_sheet_stays_with_the_gms_until_they_share_it(d100):
    post = post_with(d100.gm, "/w Vex [[1d20+@Notice]] [[1d6]]", 7, 2, character_id=d100.guard.id)
    assert chips(card_of(d100, d100.player, post)) == ["1d20+@Notice hidden", "1d6 2"]
    of_the_sheet = rolls_of(post)[0]
    for roll in of_the_sheet, *roll_repeat(actor=d100.gm, roll_id=of_the_sheet.id):
        assert readers(roll) == {"gm"}
        roll_set_audience(actor=d100.gm, roll_id=roll.id, audience="private")
        assert readers(roll) == {"gm", "player"}


def test_a_listener_gets_a_secret_npcs_name_and_not_their_id(d100):
    post_with(d100.gm, "/w Vex [[1d6]]", 2, character_id=d100.guard.id)
    for path in "posts/", "rolls/", "log/":
        heard, whole = (str(Caller(each).results(path)) for each in (d100.player, d100.gm))
        assert "Gate guard" in heard
        assert str(d100.guard.id) not in heard
        assert str(d100.guard.id) in whole


def test_taking_a_whisper_back_leaves_its_rolls_with_its_readers(d100, whispered):
    post_id = d100.campaign.posts.get().id
    post_withdraw(actor=d100.player, post_id=post_id)
    post_hide(actor=d100.gm, post_id=post_id)
    assert readers(whispered) == {"gm", "player", "other"}


def test_a_former_gm_no_longer_reads_what_was_whispered_to_the_gms(d100):
    (roll,) = rolls_of(post_with(d100.player, "/w gm [[1d6]]", 3))
    member_set_role(actor=d100.gm, member_id=d100.other_player.id, role="gm")
    member_set_role(actor=d100.other_player, member_id=d100.gm.id, role="player")
    assert readers(roll) == {"player", "other"}
    assert Caller(d100.gm).results("log/") == []
