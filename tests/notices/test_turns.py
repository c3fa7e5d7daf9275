import pytest

from campaigns.actions.characters import character_hand_over, character_retire
from campaigns.actions.members import member_set_role
from campaigns.actions.notices import notices_catch_up
from campaigns.models import Notice
from scenes.actions.fights import entry_remove, fight_end
from scenes.actions.turns import turn_back, turn_next
from tests.notices.support import notice_queries, told, unread, who_is_told
from tests.scenes.fights.support import advance, newcomer, seen, start


@pytest.fixture
def fighting(d100):
    start(d100, d100.vex, d100.zoe, d100.guard, "Wolf")
    return d100


def end_turn(member):
    turn_next(actor=member, ending=seen(member).turn)


def test_the_notice_follows_the_turn_forward_and_back(fighting):
    assert told(fighting.player) == ["It is your turn, as Vex, in round 1."]
    advance(fighting)
    assert who_is_told(fighting) == ["other_player"]
    advance(fighting)
    assert who_is_told(fighting) == []
    turn_back(actor=fighting.gm, ending=seen(fighting.gm).turn)
    assert who_is_told(fighting) == ["other_player"]


def test_next_pays_one_query_and_only_when_the_player_changes(fighting):
    assert [notice_queries(lambda: advance(fighting)) for _ in range(4)] == [1, 1, 0, 1]


def test_a_notice_that_is_passed_on_is_news_again(fighting):
    (first,) = unread(fighting.player)
    Notice.objects.update(**dict.fromkeys(["read_at", "mailed_at", "pinged_at"], first.created_at))
    advance(fighting)
    passed = Notice.objects.get(read_at=None, mailed_at=None, pinged_at=None)
    assert passed.id != first.id
    assert passed.created_at > first.created_at


def test_the_gms_are_told_when_a_player_passes_the_turn_to_them(fighting):
    advance(fighting)
    end_turn(fighting.other_player)
    assert told(fighting.gm) == ["It is your turn, as Gate guard, in round 1."]
    advance(fighting)
    notices_catch_up()
    assert told(fighting.gm) == ["It is your turn, as Wolf, in round 1."]
    advance(fighting)
    assert who_is_told(fighting) == ["player"]


def test_an_upgraded_site_tells_of_the_turn(fighting):
    Notice.objects.all().delete()
    notices_catch_up()
    assert who_is_told(fighting) == ["player"]


def test_a_lone_player_is_told_again_in_each_round(d100):
    start(d100, d100.vex, newcomer("Lurker", hidden=True))
    (first,) = unread(d100.player)
    advance(d100, 2)
    (second,) = unread(d100.player)
    assert (second.text, second.id != first.id) == ("It is your turn, as Vex, in round 2.", True)


def test_passing_the_turn_to_oneself_is_no_news(fighting):
    character_hand_over(actor=fighting.gm, character_id=fighting.zoe.id, player_id=fighting.gm.id)
    advance(fighting)
    notices_catch_up()
    assert who_is_told(fighting) == []


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda c: fight_end(actor=c.gm), []),
        (lambda c: character_retire(actor=c.gm, character_id=c.vex.id), []),
        (lambda c: member_set_role(actor=c.gm, member_id=c.player.id, role="spectator"), []),
        (lambda c: entry_remove(actor=c.gm, entry_id=seen(c.gm).turn), ["other_player"]),
        (
            lambda c: character_hand_over(
                actor=c.gm, character_id=c.vex.id, player_id=c.other_player.id
            ),
            ["other_player"],
        ),
    ],
    ids=["ended", "retired", "spectator", "removed", "handed over"],
)
def test_it_clears_with_its_cause(fighting, change, left):
    change(fighting)
    assert who_is_told(fighting) == left
