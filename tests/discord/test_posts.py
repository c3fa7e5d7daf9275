import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from bridges.actions.discord import webhook_set
from bridges.discord.posting import post_to_discord
from campaigns.actions.plans import session_cancel, session_plan, session_plan_on, session_update
from campaigns.models import Campaign
from rolls.actions.audiences import roll_set_audience
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.notes_and_stars import roll_star
from rolls.actions.overruling import roll_void
from rolls.actions.requests import request_cancel, request_open
from tests.discord.stand_in import NUMBER, TOKEN, address, unescaped
from tests.support.rolling import drawing, roll, side, spec


def test_a_roll_is_posted_once_with_its_working_and_a_link(table, discord):
    made = roll(table.player, side(table.vex, dice=[5, 6]), label="Break the door")
    assert discord.calls == []

    post_to_discord()
    post_to_discord()

    (call,) = discord.calls
    assert call.path == f"/webhooks/{NUMBER}/{TOKEN}?wait=true"
    assert unescaped(call.texts[0]).splitlines() == [
        "**Vex** · Break the door",
        "5 + 6 + Strength 2 + Brawl 2 = 15 (real dice)",
        "Against Moderate",
        "**Success** · It works.",
        f"[Open the roll](http://rolls.test{made.get_absolute_url()})",
    ]


def test_free_dice_are_posted_and_links_prefer_the_public_address(table, discord, settings):
    settings.ROLLBOOK_URL = "https://public.test"
    with drawing(3, 4):
        roll_free(actor=table.player, dice="2d6")
    post_to_discord()
    assert "2d6 = 7\n[Open the roll](https://public.test/c/" in unescaped(discord.channel[0])


def test_a_backlog_arrives_in_order_within_the_limits(table, discord):
    for index in range(23):
        roll(table.player, side(table.vex), label=f"Try {index}")
    for _ in range(3):
        post_to_discord()

    assert [len(call.texts) for call in discord.calls] == [10, 10, 3]
    assert [int(re.search(r"Try (\d+)", text)[1]) for text in discord.channel] == [*range(23)]


@pytest.mark.parametrize("letter", ["*", "🎲"])
def test_the_longest_rolls_fit(table, discord, letter):
    long_side = side(letter * 100, *[(letter * 100, 1)] * 20)
    for _ in range(5):
        roll(table.gm, long_side, long_side, label=letter * 200)
    for _ in range(5):
        post_to_discord()
    assert len(discord.channel) == 5 > len(discord.calls) > 1


def test_peoples_words_ping_nobody_and_format_nothing(table, discord):
    label = "@everyone <@1> **x** _y_ ||z|| `c` [a](https://b.test) \\ # -"
    roll(table.player, side(table.vex), label=label)
    post_to_discord()

    (call,) = discord.calls
    written = call.texts[0].splitlines()[0].removeprefix("**Vex** · ")
    assert call.message["allowed_mentions"] == {"parse": []}
    assert unescaped(written) == label
    assert re.fullmatch(r"(\\.|[a-z0-9 ])+", written)


@pytest.mark.parametrize("audience", ["private", "blind", "gm"])
def test_a_secret_roll_is_posted_only_once_revealed(table, discord, audience):
    made = roll(table.gm, side(table.vex), audience=audience)
    post_to_discord()
    assert discord.calls == []

    roll_set_audience(actor=table.gm, roll_id=made.id, audience="everyone")
    post_to_discord()
    (text,) = discord.channel
    assert "Shown to the table" in text


def test_the_gms_numbers_stay_hidden(table, discord):
    guard = side(table.guard, ("Ambush", 7), dice=[9, 8])
    roll(table.gm, side(table.vex, dice=[1, 2]), guard, audience="outcome", label="Slip by")
    post_to_discord()
    assert unescaped(discord.channel[0]).splitlines()[:-1] == [
        "**Vex vs Someone** · Slip by",
        "Vex: 1 + 2 + Strength 2 + Brawl 2 = 7 (real dice)",
        "**Glitch** · It fails, and something goes wrong.",
    ]


def test_a_roll_hidden_before_it_was_sent_is_never_posted(table, discord):
    made = roll(table.gm, side(table.vex))
    roll_set_audience(actor=table.gm, roll_id=made.id, audience="gm")
    post_to_discord()
    assert discord.calls == []


def test_amendments_are_posted_once_and_stars_never(table, discord):
    made = roll(table.player, side(table.vex, dice=[1, 1]))
    luck_spend(actor=table.player, roll_id=made.id, position=0, use="save")
    post_to_discord()
    roll_star(actor=table.player, roll_id=made.id, starred=True)
    post_to_discord()
    roll_void(actor=table.gm, roll_id=made.id)
    post_to_discord()

    saved, voided = discord.channel
    assert "(Luck spent)" in saved
    assert "**Fade**" in saved
    assert "no longer counts" in voided


def test_only_open_requests_that_still_wait_are_posted(table, discord):
    def ask(label, **fields):
        asked = spec(
            table.gm, side(table.vex), side(table.zoe), opposed=False, label=label, **fields
        )
        return request_open(actor=table.gm, spec=asked)

    ask("Listen")
    ask("Secret", audience="blind")
    request_cancel(actor=table.gm, request_id=ask("Never mind").id)
    post_to_discord()

    assert discord.channel == [
        "**Waiting for Vex\\, Zoë**\ngm asks for a roll: Listen\n"
        f"[Open the table](http://rolls.test{table.url('table')})"
    ]


def test_a_session_is_announced_once_a_day_ahead_and_again_if_moved(table, discord, time_machine):
    starts = timezone.now() + timedelta(hours=30)
    (session,) = session_plan(actor=table.gm, planned_for=starts, title="The heist")
    (cancelled,) = session_plan(actor=table.gm, planned_for=starts)
    session_cancel(actor=table.gm, session_id=cancelled.id)
    post_to_discord()
    assert discord.calls == []

    time_machine.move_to(starts - timedelta(hours=23))
    post_to_discord()
    post_to_discord()
    (text,) = discord.channel
    assert f"**The heist**\nStarts <t:{int(starts.timestamp())}:R>" in text

    session_update(actor=table.gm, session_id=session.id, planned_for=starts - timedelta(hours=1))
    post_to_discord()
    assert len(discord.channel) == 2


def test_a_whole_day_is_announced_by_its_date_and_again_with_an_hour(table, discord, time_machine):
    time_machine.move_to(datetime(2031, 3, 8, 11, tzinfo=UTC))
    session = session_plan_on(actor=table.gm, when=date(2031, 3, 9))
    post_to_discord()
    assert discord.calls == []

    time_machine.shift(timedelta(hours=2))
    post_to_discord()
    post_to_discord()
    (text,) = discord.channel
    assert "**The next session**\nAll day on Sunday 9 March." in text

    session_update(actor=table.gm, session_id=session.id, planned_day=None)
    post_to_discord()
    assert f"Starts <t:{int(session.planned_for.timestamp())}:R>" in discord.channel[1]


def test_what_is_turned_off_is_not_posted_or_saved_up(table, discord):
    def choose(on):
        kinds = dict.fromkeys(["posts_rolls", "posts_requests", "posts_reminders"], on)
        webhook_set(actor=table.gm, site_url="http://rolls.test", **kinds)
        post_to_discord()

    roll(table.player, side(table.vex))
    request_open(actor=table.gm, spec=spec(table.gm, side(table.vex)))
    session_plan(actor=table.gm, planned_for=timezone.now() + timedelta(hours=2))
    choose(False)
    assert discord.calls == []
    choose(True)
    (text,) = discord.channel
    assert "The next session" in text


def test_a_new_channel_gets_a_greeting_and_no_history(d100, discord):
    roll(d100.player, side(d100.vex))
    webhook_set(actor=d100.gm, address=f"{address()}?thread_id={NUMBER}", site_url="http://a.test")
    post_to_discord()

    (text,) = discord.channel
    assert text.startswith("**The Long Dark** posts to this channel")
    assert discord.calls[0].path.endswith(f"&thread_id={NUMBER}")


@pytest.mark.parametrize("field", ["archived_at", "deleted_at"])
def test_a_closed_campaign_posts_nothing(table, discord, field):
    roll(table.player, side(table.vex))
    Campaign.objects.update(**{field: timezone.now()})
    post_to_discord()
    assert discord.calls == []
