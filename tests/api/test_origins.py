"""Pages on other sites, which the host can allow to call the API."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client, RequestFactory
from playwright.sync_api import Error as BrowserError

from rollbook.environment import api_origins
from rollbook.middleware import REFUSAL
from rollbook.views.unavailable import BUSY, NO_ROOM
from tests.api.calls import Caller
from tests.support.cast import client_of, token_of

OVERLAY = "https://overlay.example.org"
ALLOWED = "Access-Control-Allow-Origin"


@pytest.mark.parametrize(
    ("typed", "origins"),
    [
        ("", []),
        (" HTTPS://Overlay.Example.org/ ", [OVERLAY]),
        (f"{OVERLAY}:443,http://localhost:5173/,", [OVERLAY, "http://localhost:5173"]),
        ("http://[::1]:81 http://10.0.0.2:80", ["http://[::1]:81", "http://10.0.0.2"]),
        ("https://Würfel.example:8443", ["https://xn--wrfel-kva.example:8443"]),
    ],
)
def test_origins_are_read_as_people_type_them(monkeypatch, typed, origins):
    monkeypatch.setenv("ROLLBOOK_API_ORIGINS", typed)
    assert api_origins() == origins


@pytest.mark.parametrize(
    "typed",
    [
        *("*", "null", "https://*.example.org", "overlay.example.org", "localhost:5173"),
        *(f"{OVERLAY}/dice", f"{OVERLAY}:port", f"{OVERLAY}:", f"{OVERLAY};{OVERLAY}", "file:///"),
    ],
)
def test_what_no_browser_would_send_is_refused_by_name(monkeypatch, typed):
    monkeypatch.setenv("ROLLBOOK_API_ORIGINS", f"{OVERLAY},{typed}")
    with pytest.raises(ImproperlyConfigured, match="ROLLBOOK_API_ORIGINS") as refusal:
        api_origins()
    assert repr(typed) in str(refusal.value)


def test_no_origin_is_allowed_by_default(d100):
    assert ALLOWED not in Caller(d100.gm).send("GET", "rolls/", Origin=OVERLAY)


def test_only_a_listed_origin_is_allowed_only_in_the_api_and_never_with_cookies(d100, settings):
    settings.CORS_ALLOWED_ORIGINS = [OVERLAY]
    gm, signed_in = Caller(d100.gm), client_of(d100.gm)
    answer = gm.send("GET", "rolls/", Origin=OVERLAY)
    assert (answer[ALLOWED], "origin" in answer["Vary"]) == (OVERLAY, True)
    assert "Access-Control-Allow-Credentials" not in answer
    for stranger in "null", f"{OVERLAY}.example.net", OVERLAY.replace("https", "http"):
        assert ALLOWED not in gm.send("GET", "rolls/", Origin=stranger)
    assert ALLOWED not in signed_in.get(d100.url("table"), headers={"Origin": OVERLAY})
    assert signed_in.get("/api/v1/campaigns/", headers={"Origin": OVERLAY}).status_code == 401


@pytest.mark.parametrize("problem", [BUSY, NO_ROOM], ids=["busy", "full disk"])
def test_a_503_from_outside_django_can_be_read(settings, problem):
    settings.CORS_ALLOWED_ORIGINS = [OVERLAY]
    client = Client()
    request = RequestFactory().get("/api/v1/campaigns/", headers={"Origin": OVERLAY})
    request.scope = {REFUSAL: problem}
    client.handler.load_middleware()
    answer = client.handler.get_response(request)
    assert (answer.status_code, answer[ALLOWED]) == (503, OVERLAY)
    assert "Retry-After" in answer["Access-Control-Expose-Headers"]


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<!doctype html><title>Overlay</title>")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def overlay():
    """The origin of another site on this machine."""
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


PLAY = """async ([home, token]) => {
  const call = (path, { headers, ...rest } = {}) => fetch(home + path, {
    ...rest,
    headers: { Authorization: `Token ${token}`, "Content-Type": "application/json", ...headers },
  });
  const stream = await call("events/", { headers: { "Last-Event-ID": "" } });
  const reader = stream.body.pipeThrough(new TextDecoderStream()).getReader();
  const rolled = await call("rolls/free/", {
    method: "POST",
    headers: { "Idempotency-Key": "overlay-1" },
    body: JSON.stringify({ notation: "2d6 # From afar" }),
  });
  let heard = "";
  while (!heard.includes("From afar")) heard += (await reader.read()).value.toString();
  await reader.cancel();
  const download = await call("rolls/export.csv");
  const tooLarge = await call("posts/", { method: "POST", body: "x".repeat(2 ** 23 + 1) });
  return {
    rolled: rolled.status,
    starred: (await call(`rolls/${(await rolled.json()).id}/star/`, { method: "PUT" })).status,
    file: download.headers.get("Content-Disposition"),
    downloaded: (await download.text()).includes("From afar"),
    tooLarge: [tooLarge.status, (await tooLarge.json()).errors[0].code],
    stranger: (await fetch(home)).status,
    withCookies: await call("", { credentials: "include" }).then(() => "read", () => "blocked"),
  };
}"""


def test_a_browser_plays_from_another_origin_once_it_is_allowed(
    site, browser, overlay, d100, settings
):
    arguments = [f"{site}/api/v1/campaigns/{d100.campaign.id}/", token_of(d100.gm)]
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(overlay)
        with pytest.raises(BrowserError, match="Failed to fetch"):
            page.evaluate(PLAY, arguments)
        settings.CORS_ALLOWED_ORIGINS = [overlay]
        seen = page.evaluate(PLAY, arguments)
    assert "rolls.csv" in seen.pop("file")
    assert seen == {
        "rolled": 201,
        "starred": 200,
        "downloaded": True,
        "tooLarge": [413, "too_large"],
        "stranger": 401,
        "withCookies": "blocked",
    }
