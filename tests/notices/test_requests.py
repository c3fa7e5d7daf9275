import pytest

from campaigns.actions.campaigns import campaign_delete, campaign_set_archived
from campaigns.actions.characters import character_hand_over
from campaigns.actions.invitations import invite_accept, invite_create
from campaigns.actions.members import member_leave, member_set_role
from campaigns.actions.merging import member_merge
from campaigns.actions.newcomers import character_take
from campaigns.actions.notices import notices_catch_up, notices_read
from campaigns.models import Member, Notice
from campaigns.notices.kinds import waiting_kinds
from rolls.actions.requests import request_cancel
from tests.archive.support import exported, imported
from tests.notices.support import notice_queries, told, unread, who_is_told
from tests.support.asking import answer, ask
from tests.support.cast import make_cast
from tests.support.rolling import roll, rolls, side


@pytest.fixture
def asked(d100):
    return ask(d100.gm, side(d100.vex), label="Hold on")


def test_each_player_is_told_until_they_answer(cast):
    request = ask(cast.gm, side(cast.vex), side(cast.zoe), opposed=False, label="Hold on")
    assert told(cast.player) == ["gm asks Vex for a roll: Hold on"]
    assert who_is_told(cast) == ["player", "other_player"]
    answer(cast.player, request)
    assert who_is_told(cast) == ["other_player"]
    answer(cast.gm, request, 1)
    assert not Notice.objects.exists()


def test_a_player_of_two_sides_has_one_notice_until_both_are_answered(d100):
    character_hand_over(actor=d100.gm, character_id=d100.zoe.id, player_id=d100.player.id)
    request = ask(d100.gm, side(d100.vex), side(d100.zoe), opposed=False, label="Run")
    assert told(d100.player) == ["gm asks Vex, Zoë for a roll: Run"]
    answer(d100.player, request)
    assert told(d100.player) == ["gm asks Zoë for a roll: Run"]


def test_a_challenge_tells_the_opponents_and_every_gm_for_a_side_that_nobody_plays(d100):
    request = ask(d100.player, side(d100.vex), side(d100.zoe), side("Dog"), label="Race")
    assert told(d100.gm) == ["Vex vs Zoë, Dog waits for your roll: Race"]
    member_set_role(actor=d100.gm, member_id=d100.spectator.id, role="gm")
    assert who_is_told(d100) == ["gm", "other_player", "spectator"]
    answer(d100.other_player, request, 1)
    assert who_is_told(d100) == ["gm", "spectator"]
    member_set_role(actor=d100.gm, member_id=d100.spectator.id, role="player")
    assert who_is_told(d100) == ["gm"]


def test_asking_oneself_is_no_news(d100):
    character_hand_over(actor=d100.gm, character_id=d100.vex.id, player_id=d100.gm.id)
    ask(d100.gm, side(d100.vex))
    notices_catch_up()
    assert who_is_told(d100) == []


@pytest.mark.parametrize(
    "end",
    [
        lambda c, request: request_cancel(actor=c.gm, request_id=request.id),
        lambda c, _: character_hand_over(actor=c.gm, character_id=c.vex.id, player_id=None),
        lambda c, _: member_set_role(actor=c.gm, member_id=c.player.id, role="spectator"),
        lambda c, _: member_leave(actor=c.player),
        lambda c, _: campaign_set_archived(actor=c.gm, archived=True),
        lambda c, _: campaign_delete(actor=c.gm, name=c.campaign.name),
    ],
    ids=["cancelled", "unplayed", "spectator", "left", "archived", "deleted"],
)
def test_it_clears_with_its_cause(d100, asked, end):
    assert who_is_told(d100) == ["player"]
    end(d100, asked)
    assert who_is_told(d100) == []


def test_it_goes_with_the_character(d100, asked):
    character_hand_over(actor=d100.gm, character_id=d100.vex.id, player_id=d100.other_player.id)
    assert who_is_told(d100) == ["other_player"]
    member_leave(actor=d100.other_player)
    character_take(actor=d100.player, character_id=d100.vex.id)
    assert who_is_told(d100) == ["player"]


def test_a_contest_falls_to_the_gms_when_its_player_leaves(d100, outsider):
    ask(d100.player, side(d100.vex), side(d100.zoe))
    member_leave(actor=d100.other_player)
    assert who_is_told(d100) == ["gm"]
    code = invite_create(actor=d100.gm, role="gm").code
    assert len(unread(invite_accept(user=outsider, code=code))) == 1


def test_whoever_is_given_a_place_gets_its_notices(d100, asked):
    Member.objects.filter(id=d100.player.id).update(user=None)
    member_merge(actor=d100.gm, member_id=d100.player.id, into_id=d100.spectator.id)
    assert who_is_told(d100) == ["spectator"]


def test_an_upgraded_site_catches_up_once(d100, asked):
    Notice.objects.all().delete()
    notices_catch_up()
    assert who_is_told(d100) == ["player"]
    notices_read(user=d100.player.user, subjects=[asked.id])
    notices_catch_up()
    assert who_is_told(d100) == []


def test_an_archived_campaign_is_caught_up_for_its_return(d100, asked):
    campaign_set_archived(actor=d100.gm, archived=True)
    Notice.objects.all().delete()
    notices_catch_up()
    campaign_set_archived(actor=d100.gm, archived=False)
    assert who_is_told(d100) == ["player"]


def test_catching_up_passes_over_campaigns_where_nothing_waits(
    d100, asked, django_assert_num_queries
):
    answer(d100.player, asked)
    make_cast("2d10")
    with django_assert_num_queries(1 + len(waiting_kinds())):
        notices_catch_up()


def test_an_imported_campaign_tells_of_what_waits_in_it(d100, outsider):
    ask(d100.player, side(d100.vex), side("Dog"), label="Race")
    gm = imported(outsider, exported(d100.gm))
    assert told(gm) == ["Vex vs Dog waits for your roll: Race"]


def test_a_roll_pays_nothing_and_an_answer_one_query(d100, asked):
    assert notice_queries(lambda: roll(d100.player, side(d100.vex))) == 0
    assert notice_queries(lambda: rolls(d100.gm, side(d100.vex), side("A"), side("B"))) == 0
    assert notice_queries(lambda: answer(d100.player, asked)) == 1
