"""A whole file: its order, its edits, its damage and its limits."""

import codecs
import io
import json
import time
import tracemalloc

import pytest

from bridges.logs import reading, refusals
from bridges.logs.formats.foundry import files
from bridges.logs.formats.foundry.array import CHUNK_BYTES, LONGEST_RECORD
from bridges.logs.reading import read_log
from tests.logs.foundry import (
    NOON,
    SAMPLES,
    database,
    die,
    dump,
    only,
    read,
    record,
    refusal,
    roll,
    rolled,
    texts,
)

either_file = pytest.mark.parametrize("file_of", [database, dump])


def deletion(of):
    return {"$$deleted": True, "_id": of["_id"]}


@either_file
def test_the_oldest_comes_first_and_the_file_settles_ties(file_of):
    b, a = (record(each, timestamp=NOON, _id=each) for each in "ba")
    content = file_of(record("late"), b, a, b | {"content": "b, edited"})
    with read_log(io.BytesIO(content)) as log:
        assert (log.tool, log.key, len(log)) == ("Foundry VTT", "foundry", 3)
        assert [each.text for each in log] == ["b, edited", "a", "late"]
        assert list(log) == list(log)


def test_the_last_line_for_an_id_wins():
    hidden, shown, gone, back = record(), record(whisper=["gm"]), record(), record("Back.")
    changes = hidden | {"blind": True}, shown | {"whisper": []}, deletion(gone), deletion(back)
    messages, _ = read(database(hidden, shown, gone, back, *changes, back))
    assert {each.id: each.is_private for each in messages} == {
        hidden["_id"]: True,
        shown["_id"]: False,
        back["_id"]: False,
    }


@pytest.mark.parametrize(
    "spoil",
    [
        lambda given: json.dumps(given).encode()[:-9],
        lambda given: given | {"timestamp": None},
        lambda given: given | {"timestamp": 5},
        lambda given: given | {"rolls": ["{"]},
        lambda given: given | {"content": "x" * LONGEST_RECORD},
    ],
)
def test_an_unreadable_edit_takes_the_earlier_version_with_it(spoil):
    public = record("The cook did it.")
    messages, unreadable = read(database(public, spoil(public | {"blind": True}), record()))
    assert ([each.text for each in messages], len(unreadable)) == (["Onward."], 1)


def test_what_was_put_right_or_deleted_later_is_not_unreadable():
    mended, gone = record(), record(timestamp=None)
    messages, unreadable = read(database(mended | {"rolls": [3]}, gone, mended, deletion(gone)))
    assert (len(messages), unreadable) == (1, [])


@either_file
@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (b'{"_id": "x", "rolls": [{"a": 1},{"b": 2}], "content": oops}', "damaged"),
        (b'{"flags":' + b"[" * 50_000 + b"}", "damaged"),
        (record("x" * LONGEST_RECORD), "8 MB"),
        (7, "not a chat message"),
        ({"_id": "u", "name": "Gamemaster", "password": "hunter2"}, "not a chat message"),
        (record(_id=None), "no id"),
        (record(_id="x" * 100), "Its id"),
        (record(_id="\ud83d\0"), "Its id"),
        (record(timestamp="noon"), "no time"),
        (record(timestamp=1e300), "no time"),
        (record(timestamp=NOON // 1000), "too early"),
        (record(timestamp=(time.time() + 10**7) * 1000), "in the future"),
        (record({"text": "hunter2"}), "not text"),
        (record("<b>" * 200), "nested"),
        (record(rolls=["hunter2"]), "roll is damaged"),
        (record("<p> </p>"), "no words"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_is_named_and_the_rest_come_in(file_of, bad, why):
    messages, (unreadable,) = read(file_of(record("One."), bad, record("Two.")))
    assert [each.text for each in messages] == ["One.", "Two."]
    assert why in unreadable
    assert "hunter2" not in unreadable


def test_a_damaged_first_line_is_like_any_other():
    messages, unreadable = read(database(b'ent":"lost"}', record(), {"$$indexCreated": {}}))
    assert (len(messages), unreadable) == (1, ["Line 1: It is damaged or cut short."])


@pytest.mark.parametrize(("cut", "kept"), [(1, 3), (30, 2)])
def test_a_dump_that_is_cut_short_says_so(cut, kept):
    messages, (unreadable,) = read(dump(record(), record(), record())[:-cut])
    assert len(messages) == kept
    assert "later messages may be missing" in unreadable


def test_a_dump_of_nothing_but_damage_is_given_up():
    _, (unreadable,) = read(dump(record(), b'{"a' + b'},{"a' * 100_000, record()))
    assert "later messages may be missing" in unreadable


def test_only_the_first_unreadable_ones_are_named():
    with read_log(io.BytesIO(database(record(), *[b"{"] * 150))) as log:
        assert (len(log), log.unreadable_count, len(log.unreadable)) == (1, 150, 100)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("foundry*")), ids=lambda path: path.name)
def test_a_file_reads_alike_however_it_was_saved(sample):
    clean = sample.read_bytes()
    saved = json.dumps(json.loads(clean), indent=2).encode() if sample.suffix == ".json" else clean
    saved = codecs.BOM_UTF8 + b"\r\n" + saved.replace(b"\n", b"\r\n\r\n")
    assert read(saved) == read(clean)


@either_file
def test_long_records_and_any_characters_come_through(file_of):
    picture = record(f'Look <img src="data:{"A" * 3 * CHUNK_BYTES}">')
    accents = [json.dumps(record("é" * 999), ensure_ascii=False).encode() for _ in range(400)]
    separated = json.dumps(record("a\u2028b"), ensure_ascii=False).encode()
    content = file_of(picture, *accents, separated, record("a\0b\udc3dc\ud83d"))
    assert texts(content) == ["Look", *["é" * 999] * 400, "a b", "abc"]


def test_everything_is_cut_to_what_a_post_holds():
    large = roll("1+" * 999, 1, die(6, *[1] * 1_001), options={"flavor": "l" * 201})
    small = [roll("1", 1)] * 100
    message = only(rolled(large, *small, content="t" * 20_001, speaker={"alias": "n" * 101}))
    assert (len(message.speaker), len(message.text), len(message.rolls)) == (100, 20_000, 100)
    first = message.rolls[0]
    assert (len(first.formula), len(first.label), len(first.dice)) == (500, 200, 1_000)
    assert message.text.endswith("t…")


@pytest.mark.parametrize(
    "total", [float("nan"), float("inf"), 10**400, "7", True], ids=lambda each: str(each)[:4]
)
def test_a_total_that_json_cannot_hold_is_left_out(total):
    message = only(rolled(roll("1d6", total, die(6, 3, 10**30)), content="3"))
    assert (message.rolls[0].total, message.rolls[0].dice) == (None, ((6, 3, False),))


@either_file
def test_too_many_messages_are_refused_before_any_is_read(file_of, monkeypatch):
    monkeypatch.setattr(reading, "BATCH_POSTS", 3)
    allowed = [record() for _ in range(3)]
    assert len(texts(file_of(*allowed, *allowed, deletion(allowed[0]), record()))) == 3
    monkeypatch.delattr(files, "found_in")
    assert "at most 500,000 messages" in refusal(file_of(*allowed, record()))


def test_unreadable_lines_count_toward_the_limit(monkeypatch):
    monkeypatch.setattr(reading, "BATCH_POSTS", 3)
    assert "at most 500,000 messages" in refusal(database(record(), *[b"{"] * 3))


def test_too_large_a_file_is_refused(tmp_path):
    with (tmp_path / "messages.db").open("w+b") as file:
        file.write(database(record()))
        file.truncate(refusals.LOG_MEGABYTES * 2**20)
        assert reading.recognise(file).tool == "Foundry VTT"
        file.truncate(refusals.LOG_MEGABYTES * 2**20 + 1)
        with pytest.raises(reading.LogError, match="at most 200 MB"):
            reading.recognise(file)


@either_file
def test_memory_stays_flat_and_progress_is_told(file_of):
    def peak(count):
        file, told = io.BytesIO(file_of(*(record("x" * 2_000) for _ in range(count)))), []
        tracemalloc.start()
        try:
            with read_log(file, lambda done, total: told.append(done / total)) as log:
                assert sum(1 for _ in log) == count
            assert 0 < told[0] < told[-1] <= 1
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(4_000) < 1.2 * peak(1_000)


@either_file
def test_a_file_that_was_saved_in_a_code_page_names_the_cause_for_each_accent(file_of):
    saved = file_of(record("Caf#."), record("Hello.")).replace(b"#", "é".encode("cp1252"))
    messages, [unreadable] = read(saved)
    assert [message.text for message in messages] == ["Hello."]
    assert "1: It is not UTF-8." in unreadable
