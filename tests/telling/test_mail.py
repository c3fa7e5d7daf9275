import re
from zoneinfo import ZoneInfo

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from campaigns.access.notice_choices import choice_of
from campaigns.actions.accounts import account_update
from campaigns.actions.campaigns import campaign_set_archived
from campaigns.actions.members import member_remove
from campaigns.actions.notice_choices import notice_choice_set
from campaigns.actions.notices import notices_read
from campaigns.models import Campaign, Notice
from scenes.actions.posts import post_hide, post_write
from tests.support.cast import make_cast
from tests.support.html import text
from tests.telling.conftest import SITE, mention, subscribe


def listed(letter):
    return re.findall(r"^- (.*)", letter.body, re.MULTILINE)


def test_what_is_unread_after_ten_minutes_is_mailed_once(table, after, mailoutbox):
    post = mention(table)
    after(9.9)
    assert mailoutbox == []
    after(0.1)
    after(600)

    (letter,) = mailoutbox
    assert letter.to == ["player@example.org"]
    assert re.match("The Long Dark: .*mentioned you", letter.subject)
    assert f"\n  {SITE}{post.get_absolute_url()}\n" in letter.body
    assert Notice.objects.get().read_at is None


def test_one_message_gathers_every_campaign_that_was_chosen(table, after, mailoutbox):
    second, unchosen = make_cast("d100", "Second"), make_cast("d100", "Unchosen")
    subscribe(second.player)
    for cast in table, second, unchosen, table:
        mention(cast)
    after(1)
    mention(second)  # It has not had its ten minutes.
    after(9)

    (letter,) = mailoutbox
    assert (letter.subject, len(listed(letter))) == ("3 notices in 2 campaigns", 3)
    assert "Unchosen" not in letter.body


CHANGES = {
    "read": lambda cast, post: notices_read(user=cast.player.user, subjects=[post.id]),
    "hidden": lambda cast, post: post_hide(actor=cast.gm, post_id=post.id),
    "turned off": lambda cast, post: notice_choice_set(actor=cast.player, by_email=False),
    "no address": lambda cast, post: account_update(user=cast.player.user, email=""),
    "removed": lambda cast, post: member_remove(actor=cast.gm, member_id=cast.player.id),
    "archived": lambda cast, post: campaign_set_archived(actor=cast.gm, archived=True),
    "disabled": lambda cast, post: User.objects.filter(username="player").update(is_active=False),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_is_read_as_at_the_moment_of_sending(table, after, mailoutbox, change):
    CHANGES[change](table, mention(table))
    after(10)
    assert mailoutbox == []


def test_nothing_goes_until_the_host_has_set_it_up_and_then_nothing_stale(
    table, after, mailoutbox, settings
):
    settings.ROLLBOOK_SENDS_EMAIL = False
    mention(table)
    after(8 * 24 * 60)
    mention(table)
    after(10)
    assert mailoutbox == []

    settings.ROLLBOOK_SENDS_EMAIL = True
    after(1)
    assert [len(listed(letter)) for letter in mailoutbox] == [1]


def test_someone_who_stays_away_gets_a_message_an_hour(table, after, mailoutbox):
    for _ in range(28):
        mention(table)
        after(5)
    assert [len(listed(letter)) for letter in mailoutbox] == [1, 2, 12, 12]


def test_a_long_list_ends_in_a_count(table, after, mailoutbox):
    for _ in range(23):
        mention(table)
    after(10)
    after(600)

    (letter,) = mailoutbox
    assert len(listed(letter)) == 20
    assert f"And 3 more: {SITE}{reverse('notices')}" in letter.body


def test_times_are_in_the_readers_zone(table, after, mailoutbox):
    account_update(user=table.player.user, time_zone="Asia/Kathmandu")
    mention(table)
    after(10)
    there = Notice.objects.get().created_at.astimezone(ZoneInfo("Asia/Kathmandu"))
    assert listed(mailoutbox[0])[0].endswith(f"{there:%H:%M})")


def test_peoples_words_stay_text(table, after, mailoutbox):
    Campaign.objects.update(name="Q&A <b>\r\nBcc: x@example.org")
    mention(table)
    after(10)
    message = mailoutbox[0].message()
    assert message["Subject"].startswith("Q&A <b> Bcc: x@example.org: ")
    assert (message["Bcc"], message.get_content_type()) == (None, "text/plain")
    assert mailoutbox[0].body.startswith("Q&A <b> Bcc: x@example.org\n")


def test_a_whisper_is_mailed_to_its_listener_alone(table, after, mailoutbox):
    subscribe(table.other_player)
    post_write(actor=table.gm, text="Do not tell @other", to=[table.player.id])
    after(10)
    assert [letter.to for letter in mailoutbox] == [["player@example.org"]]


@pytest.fixture
def link(table, after, mailoutbox):
    mention(table)
    after(10)
    (letter,) = mailoutbox
    address = letter.extra_headers["List-Unsubscribe"].strip("<>")
    assert letter.extra_headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert address.startswith(SITE)
    assert address in letter.body
    return address.removeprefix(SITE)


def test_one_click_stops_all_mail_without_a_sign_in(table, link):
    second, stranger = make_cast("d100", "Second"), Client(enforce_csrf_checks=True)
    notice_choice_set(actor=second.player, by_email=True, by_browser=True)
    subscribe(table.other_player)

    page = stranger.get(link)
    assert text(page, "main button.primary") == "Unsubscribe"
    assert choice_of(table.player).by_email

    for _ in range(2):
        answer = stranger.post(link, {"List-Unsubscribe": "One-Click"})
        assert (answer.status_code, text(answer, "h1")) == (200, "You are unsubscribed")
    members = table.player, second.player, table.other_player
    assert [choice_of(member).ways for member in members] == [[], ["browser"], ["email"]]


def test_a_link_works_for_its_own_account_alone(table, link, client):
    subscribe(table.other_player)
    altered = link.replace(table.player.user_id.hex, table.other_player.user_id.hex)
    for path in altered, f"{link[:-5]}/":
        answer = client.post(path)
        assert (answer.status_code, text(answer, "h1")) == (404, "This link does not work")
    assert choice_of(table.player).by_email
    assert choice_of(table.other_player).by_email
