"""Clients of a real site that behave as good ones do: they retry, and resume their streams."""

import re
import socket
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx

from tests.support.cast import client_of, token_of
from tests.support.html import HTMX
from tests.support.waiting import wait_for

CSRF_TOKEN = "a" * 32
PAUSE = 0.03


def cookies_of(member):
    return {"sessionid": client_of(member).cookies["sessionid"].value, "csrftoken": CSRF_TOKEN}


def seat_of(member):
    """All that a client needs to act as a member, in a form that can leave the process."""
    return {
        "campaign": str(member.campaign_id),
        "cookies": cookies_of(member),
        "token": token_of(member),
    }


def roll_in(html):
    return re.search(r'id="roll-([\w-]+)"', html)[1]


def roll_form(key):
    return {"dice": "2d6", "audience": "everyone", "label": key, "key": key}


def roll_by_form(client, seat, key):
    """The roll's id. Its label is its key, so that a second roll for one key would show."""
    path = f"/c/{seat['campaign']}/table/dice/"
    headers = {**HTMX, "X-CSRFToken": CSRF_TOKEN, "Origin": str(client.base_url)}
    return roll_in(client.post(path, data=roll_form(key), headers=headers).raise_for_status().text)


def roll_by_api(client, seat, key):
    response = client.post(
        f"/api/v1/campaigns/{seat['campaign']}/rolls/",
        json={"label": key, "sides": [{"name": "Guard", "modifiers": [{"value": 40}]}]},
        headers={"Authorization": f"Token {seat['token']}", "Idempotency-Key": key},
    )
    return response.raise_for_status().json()["id"]


def frames(response):
    """Each server-sent event, as a dict of its fields."""
    frame = {}
    for line in response.iter_lines():
        if line:
            name, _, value = line.partition(": ")
            frame[name] = f"{frame[name]}\n{value}" if name in frame else value
        elif frame:
            yield frame
            frame = {}


@contextmanager
def open_stream(client, campaign_id):
    """The events of a table from now on, without the pings and the word of notices."""
    with client.stream("GET", f"/c/{campaign_id}/table/stream/") as response:
        events = (
            each
            for each in frames(response.raise_for_status())
            if each["event"] not in ("ping", "notices")
        )
        assert next(events)["event"] == "ready"
        yield events


@contextmanager
def outages_ignored():
    """A lost connection and a 503 are worth another try. Any other answer is a fault."""
    try:
        with suppress(httpx.TransportError):
            yield
    except httpx.HTTPStatusError as error:
        if error.response.status_code != 503:
            raise


class Roller:
    def __init__(self, site, seat, roll):
        self.client, self.seat, self.roll = site.client(cookies=seat["cookies"]), seat, roll
        self.acknowledged = {}

    def send(self, key):
        def attempt():
            with outages_ignored():
                return self.roll(self.client, self.seat, key)

        return wait_for(attempt, "a roll to be acknowledged")

    def run(self, stop):
        while not stop.wait(PAUSE):
            key = str(uuid.uuid4())
            self.acknowledged[key] = self.send(key)


class Watcher:
    """Follows a table from its first event, and notes each roll as it arrives."""

    def __init__(self, site, seat):
        self.client = site.client(cookies=seat["cookies"])
        self.path = f"/c/{seat['campaign']}/table/stream/"
        self.cursor, self.rolls, self.connections = "", [], 0
        self.socket = None

    def run(self, stop):
        threading.Thread(target=self.hang_up, args=[stop]).start()
        while not stop.wait(PAUSE):
            with (
                outages_ignored(),
                self.client.stream("GET", self.path, params={"after": self.cursor}) as response,
            ):
                self.socket = response.extensions["network_stream"].get_extra_info("socket")
                for frame in frames(response.raise_for_status()):
                    self.cursor = frame.get("id", self.cursor)
                    self.connections += frame["event"] == "ready"
                    if frame["event"] == "roll":
                        self.rolls.append(roll_in(frame["data"]))
                    if stop.is_set():
                        return

    def hang_up(self, stop):
        """A quiet stream would keep `run` waiting until the next ping."""
        stop.wait()
        if self.socket:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_RDWR)


@contextmanager
def at_work(*clients):
    """Run each in a thread. Yields a `wait_for` that raises as soon as one of them has failed."""
    stop = threading.Event()
    with ThreadPoolExecutor(len(clients)) as pool:
        running = [pool.submit(client.run, stop) for client in clients]

        def wait(condition, what):
            wait_for(lambda: any(r.done() and r.result() for r in running) or condition(), what)

        try:
            yield wait
        finally:
            stop.set()
    for each in running:
        each.result()
