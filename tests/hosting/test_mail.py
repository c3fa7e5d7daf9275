"""A password link, through a real SMTP server that insists on TLS and a login."""

import re
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from email import message_from_bytes, policy

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.db import connections
from django.urls import reverse

from campaigns.actions.accounts import account_update
from rollbook.environment import email_server
from tests.hosting.helpers import free_port, refusing_port
from tests.support.cast import account
from tests.support.html import post_form
from tests.support.processes import site_on_test_database
from tests.support.waiting import PATIENCE

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS"),
    pytest.mark.filterwarnings("ignore:Session.login_data is deprecated"),
]

IMPLICIT, STARTTLS, PLAIN = "implicit TLS", "STARTTLS", "no TLS"
LOGIN = "gm%40example.org:p%2Fss"


class Postbox:
    def __init__(self):
        self.letters, self.logins, self.held_a_connection = [], [], []
        self.database = connections["default"]

    def check(self, server, session, envelope, mechanism, sent):
        self.logins.append(sent)
        return AuthResult(success=tuple(sent) == (b"gm@example.org", b"p/ss"), handled=False)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.held_a_connection.append(self.database.connection is not None)
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def mail_server(tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    @contextmanager
    def start(kind, certified="127.0.0.1"):
        tls, postbox = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Postbox()
        authority.issue_cert(certified).configure_cert(tls)
        server = Controller(
            postbox,
            hostname="127.0.0.1",
            port=free_port(),
            server_hostname="mail.test",
            ssl_context=tls if kind == IMPLICIT else None,
            tls_context=tls if kind == STARTTLS else None,
            authenticator=postbox.check,
            auth_required=True,
            auth_require_tls=kind == STARTTLS,  # aiosmtpd notices no other kind.
            ready_timeout=30,
        )
        server.start()
        try:
            yield postbox, server.port
        finally:
            server.stop()

    return start


@pytest.fixture
def ask_for_a_link(transactional_db, settings, monkeypatch, client):
    account_update(user=account("ada"), email="ada@example.org")
    settings.ROLLBOOK_SENDS_EMAIL, settings.ROLLBOOK_URL = True, "https://rolls.example.org"

    def ask(url, port):
        """The address is read with its usual port, which a test cannot listen on."""
        monkeypatch.setenv("EMAIL_URL", url)
        for name, value in {**email_server(), "EMAIL_PORT": port}.items():
            setattr(settings, name, value)
        form = {"email": "ada@example.org", "once": "key"}
        assert client.post(reverse("password_forgotten"), form).url == reverse("sign_in")

    return ask


@pytest.mark.parametrize(
    ("scheme", "ending", "kind"),
    [
        ("smtps", ":465", IMPLICIT),
        ("smtps", ":2465", IMPLICIT),
        ("smtps", "", IMPLICIT),
        ("smtp+ssl", ":465", IMPLICIT),
        ("smtps", ":465?EMAIL_USE_TLS=0&EMAIL_USE_SSL=1", IMPLICIT),
        ("smtp+tls", ":587", STARTTLS),
        ("smtps", ":587", STARTTLS),
        ("smtps", ":2525", STARTTLS),
        ("smtp", ":587?EMAIL_USE_TLS=1", STARTTLS),
        ("smtp", ":25", PLAIN),
    ],
)
def test_the_link_arrives(mail_server, ask_for_a_link, client, scheme, ending, kind):
    with mail_server(kind) as (postbox, port):
        ask_for_a_link(f"{scheme}://{LOGIN}@127.0.0.1{ending}", port)
    [letter] = postbox.letters
    assert letter["To"] == "ada@example.org"
    path = re.search(r"https://rolls\.example\.org(\S+)", letter.get_content())[1]
    assert client.get(path).status_code == 200
    assert postbox.held_a_connection == [False]


@pytest.mark.parametrize("ending", [":465", ":587", ":2525"])
@pytest.mark.parametrize("kind", [IMPLICIT, STARTTLS, PLAIN])
def test_the_login_goes_only_to_a_server_that_proves_its_name(
    mail_server, ask_for_a_link, settings, caplog, kind, ending
):
    settings.EMAIL_TIMEOUT = 0.5  # Each end may wait for the other to speak first.
    with mail_server(kind, certified="elsewhere.example.org") as (postbox, port):
        ask_for_a_link(f"smtps://{LOGIN}@127.0.0.1{ending}", port)
    assert postbox.logins == []
    assert "could not be sent through EMAIL_URL" in caplog.text


@pytest.mark.parametrize("login", ["gm:wrong", "gm:p%C3%A4ss"])
def test_a_refused_login_is_only_logged(mail_server, ask_for_a_link, caplog, login):
    with mail_server(IMPLICIT) as (_, port):
        ask_for_a_link(f"smtps://{login}@127.0.0.1:465", port)
    assert "could not be sent through EMAIL_URL" in caplog.text


def test_a_dead_server_is_only_logged(ask_for_a_link, caplog):
    with refusing_port() as port:
        ask_for_a_link("smtps://127.0.0.1:465", port)
    assert "Connection refused" in caplog.text


def test_a_silent_server_holds_up_nobody_else(transactional_db, settings):
    account_update(user=account("ada"), email="ada@example.org")
    crowd = settings.DATABASES["default"]["OPTIONS"]["pool"]["max_size"] + 1

    def ask(number):
        with site.client(headers={"X-Forwarded-For": f"192.0.2.{number}"}) as client:
            return post_form(client, "/password/", {"email": "ada@example.org"}).status_code

    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor(crowd) as pool:
        silent.settimeout(PATIENCE)
        mail = f"smtp+tls://127.0.0.1:{silent.getsockname()[1]}"
        with site_on_test_database("--url", "http://127.0.0.1", EMAIL_URL=mail) as site:
            answers = [pool.submit(ask, number) for number in range(crowd)]
            with ExitStack() as calls:
                for _ in answers:
                    calls.enter_context(silent.accept()[0])
                assert site.client().get("/sign-in/").status_code == 200
                assert not any(answer.done() for answer in answers)
            assert {answer.result() for answer in answers} == {302}
