from datetime import timedelta

import pytest
from django.utils import timezone

from bridges.discord.posting import post_to_discord
from bridges.models import DiscordUser
from campaigns.actions.members import member_remove
from campaigns.actions.notice_choices import notice_choice_set
from campaigns.actions.notices import notices_read
from campaigns.actions.plans import session_plan
from campaigns.models import Member, Notice
from rolls.actions.requests import request_open
from scenes.actions.posts import post_withdraw, post_write
from scenes.actions.turns import turn_next
from tests.discord.conftest import status
from tests.discord.stand_in import error, unescaped
from tests.scenes.fights.support import newcomer, seen, start
from tests.support.cast import make_cast
from tests.support.rolling import roll, side, spec

PLAYER, OTHER = "500000000000000001", "500000000000000002"


@pytest.fixture
def table(table):
    """Both players have linked Discord, and asked to be mentioned."""
    for member, number in (table.player, PLAYER), (table.other_player, OTHER):
        DiscordUser.objects.create(user=member.user, number=number, name=member.name)
        notice_choice_set(actor=member, by_discord=True)
    return table


def mention(cast):
    return post_write(actor=cast.gm, text="Over to you, @player")


def pings(discord):
    return [call for call in discord.calls if call.content]


def test_a_notice_pings_that_person_alone_and_once(table, discord):
    Member.objects.filter(id=table.gm.id).update(name=f"@everyone <@{OTHER}>")
    post = mention(table)
    post_to_discord()
    post_to_discord()

    (call,) = discord.calls
    assert call.message["allowed_mentions"] == {"users": [PLAYER]}
    assert call.content.startswith(f"<@{PLAYER}> ")
    assert call.content.endswith(f" <http://rolls.test{post.get_absolute_url()}>")
    assert f"<@{OTHER}>" not in call.content
    assert Notice.objects.get().read_at is None


def test_each_person_gets_a_message_of_their_own_and_rolls_do_not_wait(table, discord):
    session_plan(actor=table.gm, planned_for=timezone.now() + timedelta(days=3))
    for _ in range(2):
        roll(table.player, side(table.vex))
        post_to_discord()
    assert [bool(call.texts) for call in discord.calls] == [True, False, True, False]
    assert sorted(number for call in pings(discord) for number in call.pinged) == [PLAYER, OTHER]


@pytest.mark.parametrize("site", ["https://a.test", f"https://{'a.' * 124}test"], ids=len)
def test_a_backlog_is_one_message_within_the_limit(table, discord, settings, site):
    settings.ROLLBOOK_URL = site
    for _ in range(12):
        mention(table)
    post_to_discord()
    post_to_discord()
    (call,) = discord.calls
    *lines, rest = unescaped(call.content).splitlines()
    assert rest == f"And {12 - len(lines)} more."
    assert not call.is_too_large


CHANGES = {
    "read": lambda cast, post: notices_read(user=cast.player.user, subjects=[post.id]),
    "withdrawn": lambda cast, post: post_withdraw(actor=cast.gm, post_id=post.id),
    "turned off": lambda cast, post: notice_choice_set(actor=cast.player, by_discord=False),
    "unlinked": lambda cast, post: DiscordUser.objects.filter(number=PLAYER).delete(),
    "removed": lambda cast, post: member_remove(actor=cast.gm, member_id=cast.player.id),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_is_read_as_at_the_moment_of_sending(table, discord, change):
    CHANGES[change](table, mention(table))
    post_to_discord()
    assert discord.calls == []


def test_another_campaigns_notices_stay_out(table, discord):
    elsewhere = make_cast("d100", "Elsewhere")
    notice_choice_set(actor=elsewhere.player, by_discord=True)
    mention(elsewhere)
    post_to_discord()
    assert discord.calls == []


def test_a_whisper_pings_nobody_and_holds_nothing_up(table, discord):
    post_write(actor=table.gm, text="Keep it from @other, @player", to=[table.player.id])
    post_to_discord()
    assert discord.calls == []

    mention(table)
    post_to_discord()
    (call,) = discord.calls
    assert len(call.content.splitlines()) == 1


@pytest.mark.parametrize("audience", ["everyone", "private", "blind"])
def test_a_request_pings_only_if_the_table_sees_it(table, discord, audience):
    request_open(actor=table.gm, spec=spec(table.gm, side(table.vex), audience=audience))
    post_to_discord()
    assert Notice.objects.filter(member=table.player).exists()
    assert [call.pinged for call in pings(discord)] == [{PLAYER}] * (audience == "everyone")


def test_a_hidden_turn_pings_nobody(table, discord):
    DiscordUser.objects.create(user=table.gm.user, number="500000000000000003", name="gm")
    notice_choice_set(actor=table.gm, by_discord=True)
    start(table, table.vex, newcomer("Lurker", hidden=True), table.zoe)
    post_to_discord()
    turn_next(actor=table.player, ending=seen(table.player).turn)
    post_to_discord()
    assert Notice.objects.filter(member=table.gm).exists()
    assert [call.pinged for call in pings(discord)] == [{PLAYER}]


def test_a_ping_is_tried_again_like_any_post(table, discord, after):
    discord.answers += [error(429, 0, retry_after=30), (502, {})]
    mention(table)
    after(0)
    after(29)
    assert len(discord.calls) == 1
    after(1)
    assert "Posting is failing" in status(table)
    after(10)
    after(600)
    assert [call.pinged for call in discord.calls] == [{PLAYER}] * 3


def test_yesterdays_notice_pings_nobody(table, discord, after):
    mention(table)
    after(25 * 60 * 60)
    assert discord.calls == []
