"""Each kind of file is told by its content, and each that is refused says what to do."""

import gzip
import io
import json
import zipfile

import pytest

from bridges.logs import refusals
from bridges.logs.reading import recognise
from bridges.logs.recognition import LOOKED_AT
from tests.logs.foundry import SAMPLES, database, dump, read, record, refusal, texts

USER = {"name": "Gamemaster", "role": 4, "password": "hunter2", "_id": "Je3ukoUjY0OsRlwT"}
FOG = {"explored": "data:…", "user": "u", "timestamp": 1, "_id": "Je3ukoUjY0OsRlwT"}
JOURNAL = {"name": "Lore", "content": "<div id='textchat'>", "_id": "Je3ukoUjY0OsRlwT"}
EXPORT = b"[3/18/2023, 5:45:20 PM] Ilse\nAhoy\n---------------------------\n"


def zipped(*names):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as bundle:
        for name in names:
            bundle.writestr(name, "")
    return file.getvalue()


REFUSED = {
    "text export": (EXPORT, refusals.TEXT_EXPORT),
    "text export in German": (b"\xef\xbb\xbf[18.3.2023, 17:45:20] Ilse\r\n", refusals.TEXT_EXPORT),
    "zipped folder": (zipped("messages/000005.ldb", "messages/LOCK"), refusals.LEVELDB),
    "zipped new folder": (zipped("000003.log", "MANIFEST-000002"), refusals.LEVELDB),
    ".ldb": (b"\x96$" + database(record()) + bytes.fromhex("57fb808b247547db"), refusals.LEVELDB),
    ".log": (
        b"\x8a\x01\n\xf3\x90\x01\x01\x07\0\0\0\0\0\0\0\x01\0\0\0\x01\x1a!messages!Je3ukoUjY0OsRlwT",
        refusals.LEVELDB,
    ),
    "MANIFEST": (b"=>\x03\x19O\x01\x01\x01\x1aleveldb.BytewiseComparator", refusals.LEVELDB),
    "CURRENT": (b"MANIFEST-000379\n", refusals.LEVELDB),
    "LOG": (b"2025/11/02-15:02:10.122393 727b82a00640 Recovering log #374\n", refusals.LEVELDB),
    "LOCK": (b"", refusals.EMPTY),
    "blank lines": (b"\xef\xbb\xbf\r\n", refusals.EMPTY),
    "users.db": (database(USER), refusals.OTHER_DATABASE),
    "fog.db": (database(FOG), refusals.OTHER_DATABASE),
    "journal.db": (database(JOURNAL), refusals.OTHER_DATABASE),
    "a dump of users": (dump(USER), refusals.OTHER_DATABASE),
    "wrapped": (b'{"messages": %s}' % dump(record()), refusals.REARRANGED),
    "under a title": (b"Our chat\n" + dump(record()), refusals.REARRANGED),
    "without line feeds": (database(record(), record()).replace(b"\n", b"\r"), refusals.REARRANGED),
    "pasted from Roll20": (b"Wren:rolling 1d20\n(\n12\n)\n=12\n", refusals.PASTED_TEXT),
    "web archive": (b"From: <Saved>\nContent-Type: multipart/related;\n", refusals.WEB_ARCHIVE),
    "campaign": (gzip.compress(b'{"format":"rollbook","version":2}'), refusals.CAMPAIGN_ARCHIVE),
    "gzip": (gzip.compress(database(record())), refusals.PACKED),
    "damaged gzip": (b"\x1f\x8bnonsense", refusals.PACKED),
    "zip": (zipped("messages.db"), refusals.PACKED),
    "UTF-16": (database(record()).decode().encode("utf-16"), refusals.UTF_16),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", refusals.UNKNOWN),
    "page": (b"<html><p>Sign in</p></html>", refusals.UNKNOWN),
    "other JSON": (b'[{"author": "Wren", "content": "Ahoy", "timestamp": 1}]', refusals.UNKNOWN),
    "brackets": (b"[" * 100_000, refusals.UNKNOWN),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_refused(kind):
    content, reason = REFUSED[kind]
    assert refusal(content) == reason


@pytest.mark.parametrize("reason", [refusals.TEXT_EXPORT, refusals.LEVELDB, refusals.EMPTY])
def test_foundrys_other_files_lead_to_the_dump(reason):
    assert "JSON dump" in reason
    assert "game.messages.map(m => m.toObject())" in reason


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*-*")), ids=lambda path: path.name)
def test_each_sample_is_known(sample):
    file = io.BytesIO(sample.read_bytes())
    assert recognise(file).key == sample.name.partition("-")[0]
    assert file.tell() == 0


@pytest.mark.parametrize("file_of", [database, dump])
def test_a_message_may_quote_another_kind_of_file(file_of):
    quoted = "var msgdata = 'x' data-messageid= MANIFEST-000001 000005.ldb"
    assert texts(file_of(record(quoted))) == [quoted]


def test_a_page_may_have_a_long_head():
    page = (SAMPLES / "roll20-drawn.html").read_bytes()
    styled = page.replace(b"<head>", b"<head><style>%s</style>" % (b" " * LOOKED_AT))
    assert texts(styled) == texts(page)


@pytest.mark.parametrize(
    "content", [b"[ ]\n", database({"$$deleted": True, "_id": "x"}), b'<div id="textchat"></div>']
)
def test_a_log_without_messages_says_so(content):
    assert "no messages" in refusal(content)
    assert refusal(content).endswith((refusals.GET_THE_DUMP, refusals.SAVE_THE_PAGE))


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.db")), ids=lambda path: path.name)
def test_a_database_may_be_indented(sample):
    records = [*map(json.loads, sample.read_bytes().splitlines()), {"$$indexCreated": {}}]
    indented = "\r\n".join(json.dumps(each, indent=2) for each in records)
    assert read(indented.encode()) == read(sample.read_bytes())


def test_a_folder(tmp_path):
    assert "This is a folder" in refusals.folder_refusal(tmp_path).messages[0]
    folder = tmp_path / "data" / "messages"
    folder.mkdir(parents=True)
    (old := folder.with_suffix(".db")).touch()
    assert str(old) in refusals.folder_refusal(tmp_path).messages[0]
    (folder / "MANIFEST-000002").touch()
    for each in folder, folder.parent, tmp_path:
        assert refusals.folder_refusal(each).messages == [refusals.LEVELDB]
