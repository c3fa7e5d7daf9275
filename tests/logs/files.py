"""Small logs, written as Foundry would, for the tests of importing one."""

import io
import json
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from bridges.actions.logs import log_import
from bridges.logs.reading import read_log
from bridges.logs.survey import survey

EVENING = datetime(2021, 5, 14, 19, tzinfo=UTC)
MINUTE, HOUR, DAY, WEEK = (timedelta(minutes=n) for n in (1, 60, 24 * 60, 7 * 24 * 60))


def said(text="Onward.", at=EVENING, *, by="Wren", private=False, roll=None):
    record = {
        "_id": uuid4().hex[:16],
        "type": 2,
        "user": "aUser",
        "timestamp": round(at.timestamp() * 1000),
        "speaker": {"alias": by},
        "content": text,
        "whisper": ["theGm"] if private else [],
    }
    if roll:
        die = {"class": "Die", "faces": 20, "results": [{"result": roll, "active": True}]}
        record["rolls"] = [json.dumps({"formula": "1d20", "total": roll, "terms": [die]})]
    return record


def evening(start=EVENING, count=10, every=MINUTE, **more):
    return [said(f"Line {n}.", start + n * every, **more) for n in range(count)]


def log_file(records):
    return io.BytesIO("".join(json.dumps(each) + "\n" for each in records).encode())


def surveyed(cast, records):
    with read_log(log_file(records)) as log:
        return survey(log, cast.campaign)


def file_imported(actor, file, **choices):
    with read_log(file) as log:
        return log_import(actor=actor, log=log, file_name="messages.db", **choices)


def imported(cast, records, **choices):
    done = file_imported(cast.gm, log_file(records), **choices)
    cast.gm.campaign.refresh_from_db()
    cast.campaign.refresh_from_db()
    return done
