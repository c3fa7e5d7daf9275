"""Foundry's records in every shape, and what is read from them."""

import io
import json
from itertools import count
from pathlib import Path
from urllib.parse import quote

import pytest

from bridges.logs.reading import LogError, read_log

SAMPLES = Path(__file__).parent / "samples"
NOON = 1_700_000_000_000
_numbers = count()


def record(content="Onward.", **fields):
    """As version 12 writes one, a second after the last."""
    number = next(_numbers)
    return {
        "_id": f"m{number:015}",
        "type": "base",
        "style": 2,
        "author": "Je3ukoUjY0OsRlwT",
        "timestamp": NOON + 1000 * number,
        "speaker": {"actor": "i4l24sbmNCqzqYvg", "alias": "Wren"},
        "content": content,
        "whisper": [],
        "blind": False,
        **fields,
    }


def die(faces, *results, kind="Die"):
    """A result in a list was dropped."""
    fallen = [
        {"result": each[0], "active": False, "discarded": True}
        if isinstance(each, list)
        else {"result": each, "active": True}
        for each in results
    ]
    return {"class": kind, "faces": faces, "results": fallen}


def roll(formula, total, *terms, **fields):
    return {"class": "Roll", "formula": formula, "total": total, "terms": terms, **fields}


def rolled(*rolls, content="", **fields):
    return record(content, style=0, rolls=[json.dumps(each) for each in rolls], **fields)


def inline(made):
    data = quote(json.dumps(made))
    return f'<a class="inline-roll inline-result" data-roll="{data}"><i></i>{made["total"]}</a>'


def database(*lines):
    """A line that is bytes goes in as it is."""
    return b"".join(
        (each if isinstance(each, bytes) else json.dumps(each).encode()) + b"\n" for each in lines
    )


def dump(*records):
    return b"[%s]" % b",".join(database(*records).splitlines())


def read(content):
    """The messages, and the words for those that could not be read."""
    with read_log(io.BytesIO(content)) as log:
        return list(log), [str(each) for each in log.unreadable]


def only(given):
    (message,), unreadable = read(database(given))
    assert not unreadable
    return message


def texts(content):
    return [each.text for each in read(content)[0]]


def refusal(content):
    with pytest.raises(LogError) as refused:
        read(content)
    (reason,) = refused.value.message_dict["file"]
    return reason
