"""A server on loopback that answers an application's calls as Discord's documentation says."""

import base64
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

from tests.discord.interactions import APPLICATION, SECRET, Message
from tests.discord.limits import check_commands, check_message
from tests.discord.stand_in import HANG_UP, USER_AGENT

BASIC = "Basic " + base64.b64encode(f"{APPLICATION}:{SECRET}".encode()).decode()
ACCESS_TOKEN = "made-up-access-token"
WEBHOOK = re.compile(rf"/webhooks/{APPLICATION}/([\w-]+)(/messages/@original)?")
LOADING = {"content": "Thinking…"}


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        server, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        server.calls.append(self.command)
        answer = server.answers.pop(0) if server.answers else None
        if answer == HANG_UP:
            return
        try:
            assert USER_AGENT.fullmatch(self.headers["User-Agent"])
            status, data = answer or server.take(self.command, self.path, self.headers, body)
        except AssertionError as error:
            server.faults.append(error)
            status, data = 400, {"code": 50035, "message": "Invalid Form Body"}
        body = json.dumps(data).encode()
        self.send_response(status)
        self.send_header("Content-Length", len(body))
        if "retry_after" in data:
            self.send_header("Retry-After", data["retry_after"])
        self.end_headers()
        self.wfile.write(body)

    do_PATCH = do_POST = do_PUT = answer  # noqa: N815

    def log_message(self, *arguments):
        pass


class Application(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.faults, self.commands = [], [], []
        self.answers = []  # For each of the next calls: a status and a body, or None for its own.
        self.messages = {}  # By an interaction's token, starting with its first answer.

    def first_answer(self, interaction, answer):
        """Discord takes only one for each interaction."""
        loading = LOADING if answer["type"] == 5 else {}
        self.messages.setdefault(interaction["token"], [Message(answer["data"] | loading)])

    def shown(self, interaction):
        """The messages that it has led to, leaving out one that is still loading."""
        messages = self.messages[interaction["token"]]
        return [each for each in messages if each.text != LOADING["content"]]

    def take(self, method, path, headers, body):
        if (method, path) == ("POST", "/oauth2/token"):
            if headers["Authorization"] != BASIC:
                return 401, {"error": "invalid_client"}
            assert parse_qs(body.decode()) == {
                "grant_type": ["client_credentials"],
                "scope": ["applications.commands.update"],
            }
            return 200, {"access_token": ACCESS_TOKEN, "token_type": "Bearer"}
        if (method, path) == ("PUT", f"/applications/{APPLICATION}/commands"):
            assert headers["Authorization"] == f"Bearer {ACCESS_TOKEN}"
            check_commands(json.loads(body))
            self.commands = json.loads(body)
            return 200, self.commands
        token, original = WEBHOOK.fullmatch(path).groups()
        assert method == ("PATCH" if original else "POST")
        if token not in self.messages:
            return 404, {"code": 10015, "message": "Unknown Webhook"}
        return self._store(self.messages[token], json.loads(body), is_edit=bool(original))

    def _store(self, messages, message, *, is_edit):
        check_message(message)
        first = messages[0]
        # The first answer fixes who sees it, and a message right after a deferral only edits it.
        if is_edit or first.text == LOADING["content"]:
            first.data = first.data | message | {"flags": first.data.get("flags", 0)}
        else:
            messages.append(Message(message))
        return 200, {}


@contextmanager
def discord_application():
    with Application() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
    assert server.faults == []
