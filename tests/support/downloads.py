"""Reading a streamed response."""

import csv
import io
import json

from asgiref.sync import async_to_sync


@async_to_sync
async def body(response):
    return b"".join([chunk async for chunk in response.streaming_content])


def csv_rows(response):
    return list(csv.DictReader(io.StringIO(body(response).decode("utf-8-sig"), newline="")))


def json_lines(response):
    return [json.loads(line) for line in body(response).splitlines()]
