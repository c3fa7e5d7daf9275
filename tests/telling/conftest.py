from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions.accounts import account_update
from campaigns.actions.notice_choices import notice_choice_set
from campaigns.notices.mailing import mail_notices
from scenes.actions.posts import post_write

SITE = "https://rolls.example.org"


def subscribe(member):
    account_update(user=member.user, email=f"{member.user.username}@example.org")
    notice_choice_set(actor=member, by_email=True)


def mention(cast, name="player"):
    return post_write(actor=cast.gm, text=f"Over to you, @{name}")


@pytest.fixture
def mailing(settings):
    settings.ROLLBOOK_SENDS_EMAIL, settings.ROLLBOOK_URL = True, SITE


@pytest.fixture
def table(two_d10, mailing):
    """A campaign whose `player` has asked for email."""
    subscribe(two_d10.player)
    return two_d10


@pytest.fixture
def after(time_machine):
    """Let minutes pass on a stopped clock, and run the job."""
    time_machine.move_to(timezone.now() + timedelta(seconds=1), tick=False)

    def after(minutes):
        time_machine.shift(timedelta(minutes=minutes))
        mail_notices()

    return after
