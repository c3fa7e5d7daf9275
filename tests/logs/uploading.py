"""Sending a log to the site, and going through its preview as a browser would."""

import json
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.cast import client_of
from tests.support.html import form_data, soup

FIRST_EVENING = datetime(2022, 5, 14, 19, tzinfo=UTC)


def line(number, speaker, content="Onward.", *, week=0, **fields):
    at = FIRST_EVENING + timedelta(weeks=week, minutes=number)
    record = {
        "_id": f"w{week:03}m{number:011}",
        "type": 2,
        "user": "aaaaaaaaaaaaaaaa",
        "timestamp": int(at.timestamp() * 1000),
        "speaker": {"alias": speaker},
        "content": content,
        "whisper": [],
    }
    return json.dumps(record | fields).encode() + b"\n"


def evenings(count, speakers=("Vex", "Hob", "Rook")):
    """A Foundry database with six messages on each evening, and one whisper on the first."""
    talk = [
        line(number, speakers[number % len(speakers)], f"Week {week}, line {number}.", week=week)
        for week in range(count)
        for number in range(6)
    ]
    return b"".join([*talk, line(6, speakers[0], "The miller lies.", whisper=["gm"])])


def upload(cast, content, name="messages.db", sender=None, **data):
    sent = {"file": SimpleUploadedFile(name, content), "once": uuid4().hex, **data}
    return client_of(sender or cast.gm).post(cast.url("imported_logs"), sent, follow=True)


def address(response):
    return response.request["PATH_INFO"]


def values(preview):
    """What its form would send, untouched."""
    sent = form_data(soup(preview).select_one("form#choices"))
    return {name: each if name == "sessions" else each[0] for name, each in sent.items()}


def field_of(preview, speaker):
    label = soup(preview).find("b", string=speaker).find_parent("label")
    return label["for"].removeprefix("id_")


def confirm(cast, preview, speakers=None, **data):
    chosen = {field_of(preview, name): value for name, value in (speakers or {}).items()}
    return client_of(cast.gm).post(address(preview), values(preview) | chosen | data, follow=True)


def counts(preview):
    shown = soup(preview).select(".log-counts div")
    return {each.dt.text: int(each.dd.text.replace(",", "")) for each in shown}
