"""Fixtures for tests that need the real ASGI server, and Chromium."""

import os
import socket
import threading
from unittest import mock

import pytest
import uvicorn
from django.conf import settings
from django.test import override_settings
from playwright.sync_api import expect, sync_playwright

from rollbook.serving.stalls import ImpatientProtocol
from tests.support.cast import client_of
from tests.support.chromium import chromium_path
from tests.support.waiting import wait_for

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}


@pytest.fixture
def site(transactional_db):
    """The address of the real application, served from a thread on the test's database."""
    with override_settings(MIDDLEWARE=settings.SITE_MIDDLEWARE):
        from rollbook.asgi import application

    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = uvicorn.Config(
            application, http=ImpatientProtocol, log_config=None, timeout_graceful_shutdown=1
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        wait_for(lambda: server.started, "the server")
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    if not (path := chromium_path()):
        give_up = pytest.fail if os.environ.get("ROLLBOOK_REQUIRE_BROWSER") else pytest.skip
        give_up("Browser tests need Chromium on the PATH.")
    expect.set_options(timeout=20_000)
    # Playwright keeps an event loop running in this thread, which Django takes for async code.
    with mock.patch.dict(os.environ, DJANGO_ALLOW_ASYNC_UNSAFE="1"), sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def open_page(browser, site):
    """Open a browser of its own for a member or a user. Script errors fail the test."""
    contexts, errors = [], []

    def note_error(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(who=None, path=None, viewport=LAPTOP, **options):
        context = browser.new_context(base_url=site, viewport=viewport, **options)
        contexts.append(context)
        if who:
            name = settings.SESSION_COOKIE_NAME
            cookie = client_of(who).cookies[name].value
            context.add_cookies([{"name": name, "value": cookie, "url": site}])
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("console", note_error)
        if path:
            page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == [], errors
