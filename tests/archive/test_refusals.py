import base64
import gzip
import json
import random
from copy import deepcopy
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from campaigns import limits
from campaigns.actions import plans
from campaigns.models import Campaign
from rollbook.archive import format as archive_format
from rollbook.archive.format import ArchiveError
from rollbook.archive.loading import campaign_load
from tests.archive.support import first, imported, kept, packed, pages_of
from tests.support.cast import client_of
from tests.support.html import text

NOBODY = "00000000-0000-4000-8000-000000000000"
JUNK = [None, "", "x", "\0", "\ud800", -1, 0, 2**70, 1.5, True, [], [[]], {}, {"\0": {}}, NOBODY]


def picture(kind, size, **options):
    content = BytesIO()
    Image.new("RGB", size).save(content, kind, **options)
    return base64.b64encode(content.getvalue()).decode()


def put(value, path, new):
    *steps, last = path
    for step in steps:
        value = value[step]
    value[last] = new


def refusal(user, content):
    before = Campaign.objects.count()
    with pytest.raises(ArchiveError) as refused:
        imported(user, content)
    assert Campaign.objects.count() == before
    return refused.value.messages[0]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda whole: b"Name,Might\n", "not a campaign archive"),
        (lambda whole: gzip.compress(b"[1]"), "not a campaign archive"),
        (lambda whole: whole[:20], "damaged or cut short"),
        (lambda whole: whole[:-200], "damaged or cut short"),
        (lambda whole: whole[:-8] + bytes(4) + whole[-4:], "damaged or cut short"),
        (lambda whole: whole + whole, "added or taken out"),
    ],
)
def test_a_damaged_file_is_refused(outsider, spoil, reason):
    assert reason in refusal(outsider, spoil(packed(kept("v1-2d10"))))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda lines: lines[:-1], "incomplete"),
        (lambda lines: lines[:-2] + lines[-1:], "added or taken out"),
        (lambda lines: [lines[0], {"type": "end", "records": 0}], "no campaign"),
        (lambda lines: lines[:1] + lines[2:], "campaign comes first"),
        (lambda lines: lines[:2] + lines[1:], "campaign comes first"),
        (lambda lines: [*lines[:2], [], *lines[2:]], "line 3. This is not a JSON object"),
        (lambda lines: [*lines[:3], lines[2], *lines[4:]], "same member twice"),
    ],
)
def test_missing_and_repeated_lines_are_refused(outsider, spoil, reason):
    assert reason in refusal(outsider, packed(spoil(kept("v1-2d10"))))


@pytest.mark.parametrize(
    ("kind", "path", "value", "reason"),
    [
        ("campaign", ["system"], "d30", "campaign.system"),
        ("campaign", ["lists", 0, "kind"], "spell", "a list that these rules lack"),
        ("campaign", ["lists", 6, "uses"], ["luck"], "cannot be rolled with"),
        ("campaign", ["counters", 0, "key"], "a/b", "campaign.counters.0.key"),
        ("member", ["user"], 1, "member.user: There is no such field"),
        ("member", ["type"], "token", "no record of type “token”"),
        ("character", ["values", "strength"], {"value": 99}, "from 1 to 8"),
        ("character", ["portrait_at"], None, "portrait disagree"),
        ("portrait", ["image"], picture("PNG", (8, 8)), "not a WebP"),
        ("portrait", ["image"], picture("WEBP", (2000, 1)), "pixels across"),
        ("portrait", ["image"], picture("WEBP", (8, 8), exif=b"Exif\0\0MM\0*"), "no camera data"),
        ("saved_test", ["picks", "skill"], "flying", "saved_test.picks.skill"),
        ("session", ["number"], None, "has a number"),
        ("note", ["title"], "Both", "only one"),
        ("request", ["sides"], [], "2 to 200 sides"),
        ("roll", ["author"], NOBODY, "“author” is not on an earlier line"),
        ("roll", ["created_at"], "9999-01-01T00:00:00Z", "in the future"),
        ("roll", ["rules_version"], 99, "newer than this site’s"),
        ("roll", ["system"], "d100", "another rule system"),
        ("roll", ["outcome"], "cool_success", "not the one that its dice give"),
        ("roll", ["sides", 0, "dice"], [11, 1], "A d10 shows 1 to 10"),
        ("roll", ["setup", "shifts"], 3, "The rules cannot read it"),
        ("roll", ["voided"], True, "its last amendment"),
        ("roll", ["amendments", 0, "number"], 5, "not numbered in order"),
        ("roll", ["amendments", 0, "before", "setup"], {}, "The rules cannot read it"),
        ("roll", ["amendments", 0, "number"], 2, "same amendment twice"),
        ("roll", ["notes"], "many", "roll.notes: Expected a list"),
        ("roll", ["notes", 0], None, "roll.notes.0"),
        ("roll", ["notes", 0, "text"], "x" * 2_001, "roll.notes.0.text"),
        ("roll", ["notes", 0, "author"], NOBODY, "“author” is not on an earlier line"),
        ("roll", ["options", "\0"], "x", "cannot be stored"),
        ("roll", ["label"], "\0", "roll.label: This holds a character that cannot be stored"),
        ("roll", ["setup", "unread"], "\0", "A roll holds a value that cannot be stored"),
        ("roll", ["id"], "12", "roll.id: Must be a valid UUID"),
        ("roll", ["created_at"], 1_700_000_000, "roll.created_at"),
        ("roll", ["created_at"], "0001-01-01T00:00:00+01:00", "too long ago"),
        ("roll", ["sides", 0, "dice", 0], True, "roll.sides.0.dice.0"),
        ("roll", ["amendments", 0, "after", "session"], 7, "does not follow from the one before"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_an_inconsistent_record_is_refused(outsider, kind, path, value, reason):
    lines = kept("v1-2d10")
    put(first(lines, kind), path, value)
    assert reason in refusal(outsider, packed(lines))


def test_the_earliest_fault_is_named(outsider):
    lines = kept("v1-2d10")
    earlier, *_, later = (line for line in lines if line.get("type") == "roll")
    earlier["author"], later["label"] = NOBODY, None
    assert f"line {lines.index(earlier) + 1}. Its “author”" in refusal(outsider, packed(lines))


def test_a_header_that_never_ends_is_not_read_whole(outsider, monkeypatch):
    monkeypatch.setattr(archive_format, "MOST_LINE_MEGABYTES", 1)
    endless = gzip.compress(b'{"format": "rollbook", "version": 2}'.ljust(3 * 2**20))
    assert "line 2. A line holds at most 1 MB" in refusal(outsider, endless)


def test_a_reference_cannot_reach_another_campaign(d100, outsider):
    lines = kept("v1-d100")
    first(lines, "roll")["sides"][0]["character"] = str(d100.guard.id)
    assert "“character” is not on an earlier line" in refusal(outsider, packed(lines))


def test_carried_dice_must_be_those_that_were_thrown(outsider):
    lines = kept("v1-d100")
    thrown = first(lines, "roll")["sides"][0]
    thrown["carried_from"] = thrown["id"]
    assert "did not throw them" in refusal(outsider, packed(lines))


@pytest.mark.parametrize(
    ("module", "limit", "value", "reason"),
    [
        (archive_format, "MOST_LINE_MEGABYTES", 0, "A line holds at most 0 MB"),
        (limits, "MEMBERS", 1, "at most 2 members"),
        (limits, "CHARACTERS", 2, "at most 2 characters, and this has 3"),
        (plans, "MOST_PLANNED", 0, "at most 0 planned sessions, and this has 1"),
    ],
)
def test_limits_are_named(outsider, monkeypatch, module, limit, value, reason):
    monkeypatch.setattr(module, limit, value)
    assert reason in refusal(outsider, packed(kept("v1-d100")))


def test_only_the_host_imports_what_is_too_large(outsider):
    file, told = BytesIO(packed(kept("v1-d100"))), []
    with pytest.raises(ArchiveError, match="GB when unpacked"):
        campaign_load(user=outsider, file=file, most_bytes=1000)
    campaign_load(user=outsider, file=file, most_bytes=None, progress=lambda *at: told.append(at))
    done, total = told[-1]
    assert told == sorted(told)
    assert total - 50 < done < total == len(gzip.decompress(file.getvalue()))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: line.replace('"label": "', '"label": "' + "x" * 2**21, 1),
        lambda line: line.replace('"stars": [', '"stars": [' + "[" * 2**19),
        lambda line: line.replace('"stars": [', '"notes": [], "stars": ['),
        lambda line: line.replace('"stars": [', '"stars": [,'),
        lambda line: line.replace('"stars": [', '"stars": ' + " " * 2**22 + "["),
        lambda line: line[:-1] + "".join(f', "{n}": 0' for n in range(2**18)) + "}",
        lambda line: line[:-20],
        lambda line: line + "{}",
        lambda line: f"[{line}]",
    ],
)
def test_a_long_line_is_refused_unless_its_lists_make_it_long(outsider, monkeypatch, spoil):
    monkeypatch.setattr(archive_format, "MOST_LINE_MEGABYTES", 1)
    lines = kept("v1-d100")
    noted = first(lines, "roll")
    noted["notes"] = [noted["notes"][0] | {"text": "x" * 2_000}] * 600
    written = (spoil(json.dumps(line)) if line is noted else json.dumps(line) for line in lines)
    reason = refusal(outsider, gzip.compress("\n".join(written).encode(), 1))
    assert f"line {lines.index(noted) + 1}. A line holds at most 1 MB" in reason


def test_the_page_says_that_an_archive_is_newer(outsider):
    upload = SimpleUploadedFile("new.rollbook", packed([{"format": "rollbook", "version": 999}]))
    page = client_of(outsider).post(reverse("campaign_import"), {"file": upload})
    assert page.status_code == 400
    assert "from a newer Rollbook: its format is version 999" in text(page)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


@pytest.mark.parametrize("name", ["v1-d100", "v1-2d10"])
def test_junk_anywhere_is_refused_or_harmless(outsider, name):
    chance, whole, client = random.Random(1), kept(name), client_of(outsider)
    for path in chance.sample(list(paths_in(whole)), 12):
        lines = deepcopy(whole)
        put(lines, path, chance.choice(JUNK))
        try:
            campaign = imported(outsider, packed(lines)).campaign
        except ArchiveError:
            continue
        for page in pages_of(campaign):
            assert client.get(page).status_code == 200, (path, page)
