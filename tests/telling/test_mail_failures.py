"""Notices through a real SMTP server on loopback, which is made to refuse and to hang up."""

from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller

from campaigns.actions.accounts import account_update
from campaigns.models import Campaign
from tests.hosting.helpers import free_port, refusing_port
from tests.support.cast import client_of
from tests.support.html import text
from tests.telling.conftest import SITE, mention, subscribe

pytestmark = pytest.mark.slow


class Postbox:
    def __init__(self):
        self.letters, self.tries, self.unknown, self.hangs_up = [], [], set(), False

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.tries.append(address)
        if address in self.unknown:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        if self.hangs_up:
            server.transport.abort()
        return "250 OK"

    @property
    def recipients(self):
        return [letter["To"] for letter in self.letters]


@pytest.fixture
def postbox(settings):
    server = Controller(
        Postbox(), "127.0.0.1", free_port(), server_hostname="mail.test", ready_timeout=30
    )
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port
    server.start()
    yield server.handler
    server.stop()


def test_the_headers_arrive_as_a_mail_program_needs_them(table, after, postbox):
    Campaign.objects.update(name="Zoë’s 🎲")
    mention(table)
    after(10)
    (letter,) = postbox.letters
    assert letter["Subject"].strip().startswith("Zoë’s 🎲: ")
    raw = dict(letter.raw_items())["List-Unsubscribe"].strip()
    assert raw.startswith(f"<{SITE}/unsubscribe/")
    assert raw.strip("<>") in letter.get_content()


def test_a_failing_address_holds_up_nobody_and_is_tried_ever_less(table, after, postbox):
    subscribe(table.other_player)
    postbox.unknown.add("player@example.org")
    mention(table)
    mention(table, "other")
    for _ in range(30):
        after(1)
    assert postbox.recipients == ["other@example.org"]
    assert postbox.tries.count("player@example.org") == 5
    page = client_of(table.player).get(table.url("notice_choice"))
    assert "The last message to player@example.org could not be sent." in text(page)

    account_update(user=table.player.user, email="right@example.org")
    after(0)
    assert postbox.recipients[1:] == ["right@example.org"]


def test_mail_waits_for_a_server_that_is_down(table, after, postbox, settings, caplog):
    mention(table)
    port = settings.EMAIL_PORT
    with refusing_port() as settings.EMAIL_PORT:
        after(10)
    assert "Could not mail account" in caplog.text
    settings.EMAIL_PORT = port
    after(1)
    assert postbox.recipients == ["player@example.org"]


def test_a_message_whose_answer_was_lost_is_not_sent_again(table, after, postbox):
    postbox.hangs_up = True
    mention(table)
    after(10)
    after(600)
    assert postbox.recipients == ["player@example.org"]
