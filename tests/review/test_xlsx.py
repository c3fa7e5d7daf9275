import gzip
import shutil
import subprocess
import tracemalloc
from io import BytesIO
from unittest import mock
from uuid import uuid4
from xml.etree import ElementTree
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from openpyxl import load_workbook

from campaigns.actions.sessions import session_start
from campaigns.spreadsheets.workbooks import CELL_LENGTH, CUT_SHORT, workbook
from rolls.actions.notes_and_stars import roll_note_add
from tests.api.calls import Caller
from tests.hosting.helpers import require
from tests.review.helpers import ids, xlsx_rows
from tests.support.cast import client_of
from tests.support.downloads import body, csv_rows
from tests.support.rolling import roll, side

LABELS = ["007", "1.10", "3/4", "1e5", "TRUE", "=1+1", "-2", "'a", "<r>&amp;</r>", "Zoë 🎲"]
GNUMERIC_TYPES = {"20": "boolean", "40": "number", "60": "text"}


def download(cast):
    return client_of(cast.gm).get(cast.url("history_xlsx"))


def only_cell(value):
    file = b"".join(workbook("Rolls", {"heading": 9}, [[[value]]]))
    return load_workbook(BytesIO(file)).active["A2"].value


def test_it_has_the_csvs_columns_with_typed_cells(d100):
    d100.gm.user.time_zone = "Asia/Tokyo"
    d100.gm.user.save()
    made = roll(d100.other_player, side(d100.zoe, skill="sneak", dice=[100]), label="=1+1")
    roll_note_add(actor=d100.gm, roll_id=made.id, text="One")
    roll_note_add(actor=d100.gm, roll_id=made.id, text="Two")

    (row,) = xlsx_rows(download(d100))

    assert list(row) == list(*csv_rows(client_of(d100.gm).get(d100.url("history_csv"))))
    in_tokyo = made.created_at.astimezone(ZoneInfo("Asia/Tokyo"))
    assert row["time"] == in_tokyo.replace(tzinfo=None, microsecond=0)
    assert (row["label"], row["hits"], row["stars"], row["session"]) == ("=1+1", -2, 0, None)
    assert (row["success"] is False, row["typed"] is True) == (True, True)
    assert row["notes"] == "gm: One\ngm: Two"


def test_the_api_gives_it_too(d100):
    roll(d100.player, side(d100.vex), label="Before")
    session = session_start(actor=d100.gm)
    roll(d100.player, side(d100.vex), label="007")

    response = Caller(d100.player).send("GET", f"rolls/export.xlsx?session={session.id}")

    assert response["Content-Disposition"].endswith('"the-long-dark-session-1-rolls.xlsx"')
    assert [row["label"] for row in xlsx_rows(response)] == ["007"]


def test_with_no_rolls_it_has_only_its_headings(d100):
    assert xlsx_rows(download(d100)) == []


@pytest.mark.slow
def test_a_real_spreadsheet_program_keeps_text_as_text(d100, tmp_path):
    require(shutil.which("ssconvert"), "Gnumeric’s ssconvert")
    for label in reversed(LABELS):
        roll(d100.player, side(d100.vex, dice=[78]), label=label)
    downloaded, opened = tmp_path / "rolls.xlsx", tmp_path / "rolls.gnumeric"
    downloaded.write_bytes(body(download(d100)))

    result = subprocess.run(["ssconvert", downloaded, opened], capture_output=True, text=True)

    assert (result.returncode, result.stderr) == (0, "")
    columns = {}
    for cell in ElementTree.fromstring(gzip.decompress(opened.read_bytes())).iterfind(".//{*}Cell"):
        kind = GNUMERIC_TYPES.get(cell.get("ValueType"), "formula")
        columns.setdefault(cell.get("Col"), []).append((kind, cell.text))
    under = {heading: cells for (_, heading), *cells in columns.values()}
    assert under["label"] == [("text", label) for label in LABELS]
    assert set(under["hits"]) == {("number", "-1")}
    assert set(under["success"]) == {("boolean", "FALSE")}
    assert {kind for kind, _ in under["time"]} == {"number"}


def test_what_xml_cannot_carry_is_written_as_its_code():
    # openpyxl shows the codes that Excel turns back into characters.
    assert only_cell("bell\a _x0041_\r\n\uffff") == "bell_x0007_ _x005F_x0041_\n_xFFFF_"


def test_a_text_too_long_for_a_cell_is_cut_and_says_so():
    assert only_cell("a" * CELL_LENGTH) == "a" * CELL_LENGTH
    cut = only_cell("a" + "🎲" * CELL_LENGTH)
    assert cut.endswith(f"🎲{CUT_SHORT}")
    assert len(cut.encode("utf-16-le")) <= 2 * CELL_LENGTH


def test_a_full_worksheet_goes_on_in_another(d100):
    made = [roll(d100.player, side(d100.vex)) for _ in range(4)]

    with (
        mock.patch("rolls.history.exports.streaming.BATCH_SIZE", 2),
        mock.patch("campaigns.spreadsheets.workbooks.SHEET_ROWS", 3),
    ):
        assert load_workbook(BytesIO(body(download(d100)))).sheetnames == ["Rolls", "Rolls 2"]
        assert [row["id"] for row in xlsx_rows(download(d100))] == ids(made[::-1])


def test_memory_does_not_grow_with_the_rows():
    def peak(batches):
        rows = ([[str(uuid4()), 7, timezone.now()] for _ in range(250)] for _ in range(batches))
        tracemalloc.start()
        try:
            for _ in workbook("Rolls", {"id": 9, "hits": 9, "time": 9}, rows):
                pass
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # It imports the library.
    assert peak(80) - peak(20) < 2**19
