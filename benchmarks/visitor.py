"""A browser's requests. A heavier client would add to the floor, and flatter every ratio."""

import gzip
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cached_property
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlencode
from uuid import uuid4

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from benchmarks.server import Server
from campaigns.models import Member
from campaigns.systems.sheets import SKILL

CSRF_TOKEN = uuid4().hex
PATIENCE_SECONDS = 900
KEEP_ALIVE_SECONDS = 120  # As long as Caddy keeps a connection, which is less than the site does.


class Visitor:
    """A signed-in member with one kept-alive connection. An unexpected answer raises."""

    def __init__(self, server: Server, member: Member) -> None:
        assert member.user
        client = Client()
        client.force_login(member.user)
        session = client.cookies[settings.SESSION_COOKIE_NAME].value
        self.server, self.member = server, member
        self.headers = {
            "Cookie": f"{settings.SESSION_COOKIE_NAME}={session}; "
            f"{settings.CSRF_COOKIE_NAME}={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
            "Accept-Encoding": "gzip",
        }
        self._connection, self._last_used = self._connect(), 0.0

    def url(self, name: str, *args: object, **query: str) -> str:
        return reverse(name, args=[self.member.campaign_id, *args], query=query)

    def get(self, url: str) -> bytes:
        """The body as it was sent, which may be compressed."""
        return self.request("GET", url).read()

    def text(self, url: str) -> str:
        response = self.request("GET", url)
        is_packed = response.getheader("Content-Encoding") == "gzip"
        return (gzip.decompress(response.read()) if is_packed else response.read()).decode()

    def upload(
        self, url: str, name: str, content: bytes, *, field: str = "file", expected: int = 200
    ) -> HTTPResponse:
        body = encode_multipart(BOUNDARY, {field: SimpleUploadedFile(name, content)})
        return self.request(
            "POST", url, body, {"Content-Type": MULTIPART_CONTENT}, expected=expected
        )

    def floor(self) -> None:
        self._post("/floor/", {"text": "a line"})

    def roll(self) -> None:
        """Tap a skill on their character's sheet."""
        url, fields = self._sheet
        self._post(url, {**fields, "key": str(uuid4())})

    def write(self, text: str) -> None:
        """Send a post from the table's box, as their character."""
        character = self._sheet[1]["sides.0.character"]
        fields = {"text": text, "character": character, "key": str(uuid4())}
        self._post(self.url("post_write"), fields)

    def press(self, url: str, fields: Mapping[str, str]) -> None:
        """A button, with the one-time key that its form has."""
        self._post(url, {**fields, "once": str(uuid4())})

    @contextmanager
    def stream(self) -> Iterator[HTTPResponse]:
        """Open the table's stream, on a connection of its own, and wait until it is live."""
        with closing(self._connect()) as connection:
            connection.request("GET", self.url("table_stream"), headers=self.headers)
            with connection.getresponse() as frames:
                wait_for(frames, b"event: ready")
                yield frames

    def request(
        self,
        method: str,
        url: str,
        body: str | bytes | None = None,
        headers: Mapping[str, str] | None = None,
        *,
        expected: int = 200,
    ) -> HTTPResponse:
        if time.monotonic() - self._last_used > KEEP_ALIVE_SECONDS:
            self._connection.close()
        self._last_used = time.monotonic()
        self._connection.request(method, url, body, {**self.headers, **(headers or {})})
        response = self._connection.getresponse()
        if response.status != expected:
            raise RuntimeError(f"{method} {url} answered {response.status}.")
        return response

    @cached_property
    def _sheet(self) -> tuple[str, dict[str, str]]:
        campaign = self.member.campaign
        options = campaign.rules.test_picks(campaign.traits)
        prefix = "pick." if campaign.rules.tests else ""  # As the form names a rulebook's.
        return self.url("table_submit", "roll"), {
            "from_sheet": "yes",
            "sides.0.character": str(self.member.characters.get().id),
            "test": campaign.traits.of(SKILL)[0].key,
            **{prefix + option.key: option.initial for option in options if option.initial},
        }

    def _post(self, url: str, fields: Mapping[str, str]) -> None:
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        self.request("POST", url, urlencode(fields), headers).read()

    def _connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE_SECONDS)


def wait_for(frames: HTTPResponse, text: bytes) -> None:
    """Read a stream until `text` has come."""
    received = b""
    while text not in received:
        if not (more := frames.read1()):
            raise RuntimeError("A stream ended.")
        received += more
