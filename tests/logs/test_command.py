"""`rollbook import-log`, as a real process."""

import json
from pathlib import Path
from uuid import uuid4

import pytest

from scenes.models import Post
from tests.support.processes import new_site, shared_with_tests

SAMPLES = Path(__file__).parent / "samples"
V10 = SAMPLES / "foundry-v10-messages.db"
PRIVATE_AND_TOTALS = {
    "roll20-msgdata.html": (2, [17, 15, 8, 17, 24, 9, 15]),
    "roll20-drawn.html": (2, [11, 14, 4, 20, 4, 18, 8]),
    "foundry-v9-messages.db": (3, [14, 12, 7, 7, 2, 16]),
    "foundry-v10-messages.db": (3, [8, 13, 15, 6, 3, 8, 20]),
    "foundry-v12-dump.json": (3, [17, 13, 20, 9, 10, 5, 13.14]),
}


@pytest.fixture
def nowhere():
    with new_site() as site:
        yield site
        assert not site.data.exists()


@pytest.fixture
def host(transactional_db):
    with new_site(shared_with_tests()) as site:
        yield site


@pytest.mark.parametrize("name", PRIVATE_AND_TOTALS)
def test_a_check_needs_no_site(nowhere, name):
    result = nowhere.run("import-log", SAMPLES / name, "--check")
    found, (private, totals) = json.loads(result.stdout), PRIVATE_AND_TOTALS[name]
    assert (found["public"], found["private"], found["unreadable"]) == (12 - private, private, 0)
    assert repr(found["totals"]) == repr(totals)  # In which 17.0 is not 17.
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([__file__, "--check"], "not a chat log"),
        ([SAMPLES, "--check"], "This is a folder"),
        ([V10], "either --check or --campaign"),
        ([V10, "--check", "--sessions"], "none of an import's options"),
    ],
)
def test_a_refusal_says_why_and_prints_no_json(nowhere, arguments, words):
    result = nowhere.run("import-log", *arguments, check=False)
    assert result.returncode
    assert words in result.stderr
    assert result.stdout == ""


@pytest.mark.slow
def test_every_sample_imports_once(host, d100):
    for name, (private, totals) in PRIVATE_AND_TOTALS.items():
        result = host.run("import-log", SAMPLES / name, "--campaign", str(d100.campaign.id))
        batch = d100.campaign.batches.get(file_name=name)
        assert result.stdout.startswith("Imported 12 messages.")
        assert batch.get_absolute_url() in result.stdout
        posts = Post.objects.filter(told_by__batch=batch).order_by("created_at")
        assert posts.filter(is_whisper=True).count() == private
        assert [roll["total"] for post in posts for roll in post.told_rolls] == totals
    again = host.run("import-log", V10, "--campaign", str(d100.campaign.id))
    assert "no new message" in again.stdout
    assert not d100.campaign.sessions.exists()


def test_flags_accept_sessions_and_match_speakers(host, d100):
    d100.campaign.characters.create(name="dunmore")
    matches = "--match", "Captain Ilse=vex", "--match", f"Gamemaster={d100.gm.id}"
    host.run("import-log", V10, "--campaign", str(d100.campaign.id), "--sessions", *matches)
    speakers = d100.campaign.batches.get().speakers.exclude(character=None, member=None)
    assert {each.name: str(each.character or each.member) for each in speakers} == {
        "Captain Ilse": "Vex",
        "Dunmore": "dunmore",
        "Gamemaster": "gm",
    }
    assert d100.campaign.sessions.get().posts.count() == 12


@pytest.mark.slow
def test_a_log_of_which_nothing_can_be_read_is_a_failure(host, d100, tmp_path):
    (cut := tmp_path / "messages.db").write_bytes(V10.read_bytes().partition(b"\n")[0][:-2])
    result = host.run("import-log", cut, "--campaign", str(d100.campaign.id), check=False)
    assert result.returncode
    assert "Line 1: It is damaged" in result.stderr
    assert "None of its messages could be read" in result.stderr


@pytest.mark.slow
def test_mistakes_in_the_flags_import_nothing(host, d100):
    mistakes = {
        "No campaign has that id": ["--campaign", str(uuid4())],
        "player is not a GM": ["--as", "player"],
        "no character or member called “Nobody”": ["--match", "Dunmore=Nobody"],
        "nobody in this log is called “Dunmor”": ["--match", "Dunmor=Vex"],
        "as SPEAKER=WHO": ["--match", "Dunmore"],
    }
    for words, flags in mistakes.items():
        into = "--campaign", str(d100.campaign.id)
        result = host.run("import-log", V10, *into, *flags, check=False)
        assert result.returncode
        assert words in result.stderr
    assert not Post.objects.exists()
