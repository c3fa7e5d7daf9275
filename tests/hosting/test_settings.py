import os
import runpy
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

import rollbook.settings
from tests.support.processes import new_site

PUBLIC = "https://rolls.example.org"
MAIL = "smtp+tls://gm:secret@mail.example.org:587"


@pytest.fixture
def settings_with(monkeypatch):
    def load(**env):
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(rollbook.settings.__file__)

    return load


def test_without_a_public_address_any_host_is_served_and_no_email_is_sent(settings_with):
    found = settings_with(EMAIL_URL=MAIL)
    assert found["ALLOWED_HOSTS"] == ["*"]
    assert not found["ROLLBOOK_SENDS_EMAIL"]
    assert "dummy" in found["EMAIL_BACKEND"]


def test_hosts_origins_cookies_and_email_follow_the_public_address(settings_with):
    found = settings_with(ROLLBOOK_URL="https://Rolls.example.org:443/", EMAIL_URL=MAIL)
    assert found["ROLLBOOK_URL"] == PUBLIC
    assert found["ALLOWED_HOSTS"] == ["rolls.example.org", "localhost", "127.0.0.1", "[::1]"]
    assert found["CSRF_TRUSTED_ORIGINS"] == [PUBLIC]
    assert found["SESSION_COOKIE_SECURE"]
    assert found["ROLLBOOK_SENDS_EMAIL"]
    assert (found["EMAIL_HOST"], found["EMAIL_USE_TLS"]) == ("mail.example.org", True)


def test_cookies_still_work_at_a_plain_http_address(settings_with):
    assert not settings_with(ROLLBOOK_URL="http://attic.local:8000").get("SESSION_COOKIE_SECURE")


def test_posts_go_to_discord_unless_the_host_names_another_address_or_none(
    settings_with, monkeypatch
):
    name = "ROLLBOOK_DISCORD_API"
    monkeypatch.delenv(name)
    assert settings_with()[name] == "https://discord.com/api/v10"
    assert settings_with(**{name: "http://127.0.0.1:9/api/"})[name] == "http://127.0.0.1:9/api"
    assert settings_with(**{name: ""})[name] == ""


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ROLLBOOK_URL", f"{PUBLIC}/rollbook"),
        ("ROLLBOOK_URL", f"{PUBLIC}:port"),
        ("ROLLBOOK_URL", "ftp://example.org"),
        ("ROLLBOOK_ROLLS_PER_MINUTE", "-1"),
        ("ROLLBOOK_TRUSTED_PROXIES", "my-proxy"),
        ("EMAIL_URL", "mail.example.org"),
    ],
)
def test_a_bad_value_is_named(settings_with, name, value):
    with pytest.raises(ImproperlyConfigured, match=name):
        settings_with(**{name: value})


def test_djangos_deployment_check_is_clean(empty_database):
    with new_site({"ROLLBOOK_URL": PUBLIC, "DATABASE_URL": empty_database}) as site:
        assert "no issues" in site.manage("check", "--deploy", "--fail-level=WARNING").stdout


def test_the_content_security_policy_allows_no_inline_or_evaluated_script(client, db):
    policy = client.get("/healthz")["Content-Security-Policy"]
    assert "default-src 'self'" in policy.split("; ")
    assert "unsafe" not in policy


def test_importing_the_settings_starts_and_writes_nothing(tmp_path):
    env = {**os.environ, "ROLLBOOK_DATA": str(tmp_path)}
    subprocess.run([sys.executable, "-c", "import rollbook.settings"], env=env, check=True)
    assert not list(tmp_path.iterdir())
