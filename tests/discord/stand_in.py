"""A server on loopback that answers as Discord's documentation says a webhook does."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NUMBER, TOKEN = "123456789012345678", "made-up_token-for-the-stand-in"
OTHER_TOKEN = "another-made-up-token-for-tests"
CHANNEL = "400000000000000001"
HANG_UP = "hang up"
USER_AGENT = re.compile(r"DiscordBot \(https?://\S+, [\w.]+\)")


def address(token=TOKEN):
    """What a GM pastes. Only its number and its token are kept, so its host is never called."""
    return f"https://discord.com/api/webhooks/{NUMBER}/{token}"


def unescaped(text):
    """As Discord would show it."""
    return re.sub(r"\\(.)", r"\1", text)


def error(status, code, **fields):
    """An answer of Discord's own."""
    body = {"message": "Text that is never shown", "code": code, **fields}
    return status, {"Content-Type": "application/json"}, json.dumps(body).encode()


@dataclass
class Call:
    path: str
    message: dict
    user_agent: str

    @property
    def texts(self):
        return [embed["description"] for embed in self.message.get("embeds", [])]

    @property
    def content(self):
        return self.message.get("content", "")

    @property
    def pinged(self):
        """Whom Discord would notify. Unless it is told otherwise, that is everyone named."""
        named = set(re.findall(r"<@!?(\d+)>|@everyone|@here", self.content))
        allowed = self.message.get("allowed_mentions", {"parse": ["users"]})
        return named if allowed.get("parse") else named & set(allowed.get("users", []))

    @property
    def is_too_large(self):
        content, *sizes = (len(t.encode("utf-16-le")) // 2 for t in [self.content, *self.texts])
        too_many = len(sizes) > 10 or max(sizes, default=0) > 4096 or sum(sizes) > 6000
        return too_many or content > 2000


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        call = Call(self.path, message, self.headers["User-Agent"])
        server.calls.append(call)
        server.on_call(call)
        stored = json.dumps({"channel_id": server.channel_number}).encode()
        answer = server.answers.pop(0) if server.answers else (200, {}, stored)
        if answer == HANG_UP:
            return
        if not USER_AGENT.fullmatch(call.user_agent):
            answer = error(403, 40333)
        elif call.is_too_large:
            answer = error(400, 50035)
        elif not (call.content or call.texts):
            answer = error(400, 50006)
        self.reply(call, *answer)

    def reply(self, call, status, headers, body=b""):
        if status == 200:
            self.server.channel += call.texts
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):  # A long body is not read to its end.
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.channel_number = CHANNEL
        self.calls = []
        self.channel = []  # The text of each embed that it accepted.
        self.answers = []  # A status, headers and perhaps a body for each of the next calls.
        self.on_call = lambda call: None


@contextmanager
def stand_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
