"""Whole files: the samples, the ways in which people save them, and damage."""

import json
import re
import tracemalloc
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from random import Random

import pytest

from benchmarks.invented_roll20 import write_drawn, write_msgdata
from bridges.logs.formats.roll20 import signs
from bridges.logs.formats.roll20.archive import has_more_than, read_archive
from bridges.logs.formats.roll20.pieces import LONGEST_PIECE, pieces_of
from bridges.logs.messages import Message, Unreadable
from bridges.logs.reading import read_log
from tests.logs.roll20_pages import (
    drawn,
    drawn_dice,
    drawn_roll,
    msgdata,
    new_id,
    read,
    record,
    result,
    script,
)

SAMPLES = Path(__file__).parent / "samples"
DRAWN = (SAMPLES / "roll20-drawn.html").read_bytes()
MSGDATA = (SAMPLES / "roll20-msgdata.html").read_bytes()
RECORDS = b64decode(re.search(rb'msgdata = "(.*?)"', MSGDATA)[1])
SHAPES = pytest.mark.parametrize("page", [DRAWN, MSGDATA], ids=["drawn", "msgdata"])


def invented(write, count):
    file = BytesIO()
    write(file, count)
    return file.getvalue()


@pytest.mark.parametrize(
    ("page", "first", "last", "totals", "private_total"),
    [
        (DRAWN, "2024-06-15 18:30:10", "2024-06-15 18:38:03", [11, 14, 4, 20, 4, 18, 8], 18),
        (MSGDATA, "2024-03-09 19:00:05", "2024-03-09 19:07:46", [17, 15, 8, 17, 24, 9, 15], 15),
    ],
    ids=["drawn", "msgdata"],
)
def test_a_sample_has_its_known_counts_times_and_totals(page, first, last, totals, private_total):
    messages = read(page)
    private = [each for each in messages if each.is_private]
    assert (len(messages), len(private)) == (12, 2)
    assert [f"{each.at:%F %T}" for each in (messages[0], messages[-1])] == [first, last]
    assert [roll.total for each in messages for roll in each.rolls] == totals
    assert [roll.total for each in private for roll in each.rolls] == [private_total]


def test_the_two_shapes_of_the_same_evenings_read_alike():
    from_page, from_script = (read(invented(write, 400)) for write in (write_drawn, write_msgdata))
    assert len(from_page) == 400
    for page, data in zip(from_page, from_script, strict=True):
        assert (page.id, page.at, page.speaker) == (data.id, data.at, data.speaker)
        assert (page.rolls, page.is_private) == (data.rolls, data.is_private)
        assert page.text == data.text.removeprefix("(To GM) ")


@SHAPES
def test_a_page_reads_the_same_with_a_byte_order_mark_and_windows_line_ends(page):
    assert read(b"\xef\xbb\xbf\r\n" + page.replace(b"\n", b"\r\n")) == read(page)


@SHAPES
def test_tags_and_attributes_may_be_in_capitals(page):
    names = rb"</?[a-z]\w*(?=[ >])|\b(?:class|data-messageid|id|title)="
    shouted = re.sub(names, lambda name: name[0].upper(), page)
    with read_log(BytesIO(shouted)) as log:
        assert list(log) == read(page)


def test_a_page_that_ends_inside_a_messages_tag_is_cut_short():
    assert "cut short" in read(DRAWN[: DRAWN.rindex(b"data-messageid")])[-1].why


def test_only_the_part_with_the_messages_may_be_saved():
    assert read(DRAWN[DRAWN.index(b'<div class="textchatcontainer"') :]) == read(DRAWN)
    assert read(MSGDATA[MSGDATA.index(b"var msgdata") :]) == read(MSGDATA)


def test_base_64_may_be_wrapped_and_unpadded():
    wrapped = re.sub(rb"([\w+/]{76})", rb"\1\r\n", MSGDATA).replace(b'=="', b'"')
    assert read(wrapped) == read(MSGDATA)


@SHAPES
def test_pages_may_be_pasted_together(page):
    assert read(page + page) == read(page) * 2


@SHAPES
def test_a_copy_that_was_cut_short_takes_nothing_from_a_whole_one(page):
    with read_log(BytesIO(page + page[:1_500])) as log:
        assert (len(log), log.unreadable_count) == (12, 1)


@pytest.mark.parametrize("write", [write_drawn, write_msgdata])
def test_messages_are_counted_without_being_read_and_each_once(write):
    page = invented(write, 500) * 2
    assert has_more_than(BytesIO(page), 499)
    assert not has_more_than(BytesIO(page), 500)


def test_drawn_messages_beside_msgdata_are_not_counted():
    assert not has_more_than(BytesIO(invented(write_drawn, 50) + MSGDATA), 12)


def test_every_object_of_the_list_is_read():
    groups = [{new_id(): record("One")}, {}, None, {"odd": record("Two", **{".priority": 2e12})}]
    assert [each.text for each in read(script(json.dumps(groups, indent=2)))] == ["One", "Two"]


def test_of_both_shapes_only_msgdata_is_read_wherever_it_stands():
    long_page = invented(write_drawn, 300)
    assert read(long_page + MSGDATA) == read(MSGDATA + long_page) == read(MSGDATA)


@pytest.mark.parametrize("empty", ["", "[]", "[{}]"])
def test_empty_msgdata_leaves_the_drawn_messages(empty):
    assert read(DRAWN + script(empty).encode()) == read(DRAWN)


def test_a_player_cannot_type_msgdata():
    typed = re.search(r'var msgdata = ".*"', msgdata(record("Forged")))[0]
    assert [each.text for each in read("<script></script>" + drawn(typed))] == [typed]


def test_roll20s_own_notices_and_blank_forms_are_no_messages():
    page = (
        '<div class="message system">Welcome!</div><div class="message error">No such name</div>'
        + drawn("Hello.")
        + "<script type='text/html'><div class='message general' data-messageid='<$!this.id$>'>"
        "<$ } else { $><div class='message rollresult'><$!this.who$></div></script>"
    )
    assert [each.text for each in read(page)] == ["Hello."]


def test_a_beginning_is_found_wherever_a_chunk_ends():
    stream = b"top" + b"".join(b"<m>" + b"x" * length for length in (0, 5, 999, 3_000, 1))
    for size in (1, 2, 7, 1_001, 9_999):
        chunks = (stream[at : at + size] for at in range(0, len(stream), size))
        assert list(pieces_of(chunks, re.compile(b"<m>"))) == re.split(b"(?=<m>)", stream)


@pytest.mark.parametrize(
    ("damaged", "why"),
    [
        (drawn(drawn_roll("rolling 1d6", drawn_dice(("d6", 1)), "NaN"), "rollresult"), "total"),
        (drawn(drawn_roll("rolling 1d6", "", "9" * 5_000), "rollresult"), "total"),
        (drawn("Hello, my name")[:-40], "cut short"),
        (drawn("<div>" * 5_000), "nested"),
        (drawn("x" * LONGEST_PIECE), "over 2 MB"),
        ('<div class="message general" data-messageid="7">Hello.</div>', "when it was sent"),
        ('<div class="message general">Hello.</div>', "no id"),
    ],
    ids=["NaN", "huge total", "unclosed", "deep", "long", "odd id", "no id"],
)
def test_a_drawn_message_that_cannot_be_read_is_named_and_the_rest_go_on(damaged, why):
    before, bad, after = read(drawn("Before", by="Wren") + damaged + drawn("After"))
    assert (before.text, after.text) == ("Before", "After")
    assert why in bad.why
    assert (re.findall('messageid="(.*?)"', damaged) or [before.id])[0] in bad.where


def test_an_unreadable_message_still_names_the_speaker_of_its_continuation():
    *_, after = read(drawn("Hi", by="Wren") + drawn("<b>" * 500, by="Tobin") + drawn("After"))
    assert after.speaker == "Tobin"


@pytest.mark.parametrize(
    ("damaged", "why"),
    [
        ("[1]", "not a message"),
        ('{"type": "general"}', "no content"),
        (json.dumps(record(who=["Wren"])), "“who” is not text"),
        (json.dumps(record("{", "rollresult")), "roll is damaged"),
        (json.dumps(record(result(float("nan")), "rollresult")), "total"),
        (json.dumps(record(result(10**400), "rollresult")), "total"),
        (json.dumps(record(result("7"), "rollresult")), "total"),
        (json.dumps(record("[" * 50_000, "rollresult")), "nested"),
        ('{"content": ' + "[" * 50_000, "damaged"),
        ('{"content": ' + "9" * 5_000 + "}", "damaged"),
        ('{"content": "Hello, my na', "cut short"),
        (json.dumps(record("x" * LONGEST_PIECE)), "over 2 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_record_that_cannot_be_read_is_named_and_the_rest_go_on(damaged, why):
    bad_id, good = new_id(), json.dumps(record())
    source = f'[{{"{new_id()}":{good},"{bad_id}":{damaged},"{new_id()}":{good}}}]'
    before, bad, after = read(script(source))
    assert before.text == after.text == "Hello."
    assert bad.where == f"Message {bad_id}"
    assert why in bad.why


def test_stray_bytes_and_half_an_emoji_cost_no_message():
    source = json.dumps([{new_id(): record("a\x00b\udc3dc#")}]).encode().replace(b"#", b"\xff")
    assert read(script(source))[0].text == "a\x00b\udc3dc\ufffd"
    assert read(drawn("a\x00b"))[0].text == "a\ufffdb"


def test_a_page_that_was_saved_in_a_code_page_names_the_cause_for_each_accent():
    plain, accented = read((drawn("Hello.") + drawn("Café.")).encode("cp1252"))
    assert plain.text == "Hello."
    assert "not UTF-8" in accented.why


@pytest.mark.parametrize(
    "page",
    [
        DRAWN[: DRAWN.index(b"Who wants") + 3],
        MSGDATA[:1_200],
        script(RECORDS[: RECORDS.index(b',"-NsZ_qJu')]),
    ],
    ids=["drawn", "within a record", "between records"],
)
def test_a_file_that_is_cut_short_gives_what_it_has_and_says_so(page):
    *messages, last = read(page)
    assert [type(each) for each in messages] == [Message, Message]
    assert "cut short" in last.why


def test_pages_without_end_are_not_read_without_end():
    [rest] = read("<script>" + 'var msgdata = "";' * 20_001)
    assert "more than 20,000 pages" in rest.why


@pytest.mark.parametrize("shape", ["drawn", "msgdata"])
def test_memory_does_not_grow_with_a_message(shape):
    words = "x" * 8 * LONGEST_PIECE
    file = BytesIO((drawn(words) if shape == "drawn" else msgdata(record(words))).encode())
    tracemalloc.start()
    try:
        assert [type(each) for each in read_archive(file)] == [Unreadable]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(words)


SPLINTERS = (
    *(b"<", b">", b'"', b"</div>", b"<div>", b"<table>", b"<!--", b"<script>", b"\x00", b"\xff"),
    *(b"{", b"}", b"[", b"]", b"\\", b"\\ud800", b"$[[0]]", b"{{", b"9" * 30, b"1e999", b"null"),
)


def mangled(source, random):
    for _ in range(random.randint(1, 12)):
        at = random.randrange(len(source))
        source = source[:at] + random.choice(SPLINTERS) + source[at + random.randrange(12) :]
    return source


def with_wrong_values(value, random):
    if random.random() < 0.04:
        return random.choice([None, True, -1, 1e308, "", "{", [], [[]], {}, {"type": "G"}])
    if isinstance(value, dict):
        return {name: with_wrong_values(each, random) for name, each in value.items()}
    if isinstance(value, list):
        return [with_wrong_values(each, random) for each in value]
    if isinstance(value, str) and value.startswith('{"'):
        return json.dumps(with_wrong_values(json.loads(value), random))
    return value


@pytest.mark.parametrize(
    "make",
    [
        lambda random: mangled(DRAWN, random),
        lambda random: mangled(MSGDATA, random),
        lambda random: script(mangled(RECORDS, random)),
        lambda random: script(json.dumps(with_wrong_values(json.loads(RECORDS), random))),
    ],
    ids=["page", "base 64", "JSON", "values"],
)
def test_a_mangled_file_gives_messages_or_reasons(make):
    random = Random(20)
    found = [each for _ in range(150) for each in read(make(random))]
    assert {type(each) for each in found} == {Message, Unreadable}
    for message in (each for each in found if isinstance(each, Message)):
        json.dumps([roll.as_json() for roll in message.rolls], allow_nan=False)


@pytest.mark.parametrize(
    ("start", "sign"),
    [
        (DRAWN, signs.is_archive),
        (MSGDATA, signs.is_archive),
        (b"Wren:Hello\nTobin:rolling 1d4\n(\n2\n)\n=2\n", signs.is_pasted_text),
        (b"Wren:\r\n14\r\nSTEALTH (2)\r\n", signs.is_pasted_text),
        (b"June 15, 2024 7:30PMWren:Hello\n", signs.is_pasted_text),
        (b"From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n", signs.is_web_archive),
        (b"bplist00\xd2\x01", signs.is_web_archive),
        (b"[6/15/2024, 7:30:10 PM] Wren\nHello\n1d4 = 2 = 2\n", None),
    ],
    ids=["drawn", "msgdata", "roll", "sheet", "time", "mhtml", "Safari", "Foundry's text"],
)
def test_a_file_is_known_by_its_start(start, sign):
    for each in (signs.is_archive, signs.is_pasted_text, signs.is_web_archive):
        assert each(start) == (each is sign)
