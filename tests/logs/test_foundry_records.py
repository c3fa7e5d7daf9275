"""What one of Foundry's records becomes."""

import json

import pytest

from scenes.models import Voice
from scenes.posts.told import ToldDie, ToldRoll
from tests.logs.foundry import SAMPLES, database, die, inline, only, read, record, roll, rolled

D20 = roll("1d20 + 2", 14, die(20, 12))
FIGURES = {
    "v9": ("2022-05-14 20:00:03", "20:09:36", [14, 12, 7, 7, 2, 16], [7, 2]),
    "v10": ("2023-03-18 17:45:20", "17:53:42", [8, 13, 15, 6, 3, 8, 20], [8, 20]),
    "v12": ("2025-02-01 19:15:00", "19:20:39", [17, 13, 20, 9, 10, 5, 13.14], [10, 5]),
}


@pytest.mark.parametrize("name", FIGURES)
def test_the_samples(name):
    first, last, totals, private_totals = FIGURES[name]
    messages, unreadable = read(next(SAMPLES.glob(f"foundry-{name}-*")).read_bytes())
    private = [each for each in messages if each.is_private]
    assert (len(messages), len(private), unreadable) == (12, 3, [])
    assert (f"{messages[0].at:%F %T}", f"{messages[-1].at:%T}") == (first, last)
    assert [made.total for each in messages for made in each.rolls] == totals
    assert [made.total for each in private for made in each.rolls] == private_totals


@pytest.mark.parametrize(
    "fields",
    [
        {"whisper": ["gm"]},
        {"whisper": "gm"},
        {"blind": True},
        {"type": 4},
        {"type": 5, "whisper": ["gm"]},
        {"type": 6},
        {"type": None},
        {"type": True},
        {"type": ["base"]},
        {"style": 4},
        {"style": "2"},
        {"type": "rest", "style": None},
    ],
    ids=str,
)
def test_what_is_whispered_blind_or_unknown_is_private(fields):
    assert only(record(**fields)).is_private


@pytest.mark.parametrize("kind", [0, 1, 2, 3, 5, "base", "rest"])
def test_what_foundry_showed_to_everyone_is_public(kind):
    assert not only(record(type=kind)).is_private


@pytest.mark.parametrize("field", ["content", "flavor"])
@pytest.mark.parametrize("mark", ['class="secret"', 'class="gm-only"'])
def test_a_secret_section_is_kept_for_gms(field, mark):
    html = f"<p>A chest.</p><section {mark}>It bites for {inline(D20)}.</section>"
    message = only(record() | {field: html})
    assert message.is_private
    assert "A chest.\nIt bites for 14." in message.text
    assert len(message.rolls) == 1


def test_a_section_that_was_revealed_is_public():
    message = only(record('<section class="secret revealed">It bites.</section>'))
    assert (message.text, message.is_private) == ("It bites.", False)


def test_a_public_roll_leaves_out_what_only_gms_were_shown():
    flavour = f'<h4>Climb</h4><span data-visibility="gm">DC 31 {inline(D20)}</span>'
    public, private = (only(rolled(D20, flavor=flavour, blind=each)) for each in (False, True))
    assert (public.is_private, public.text, len(public.rolls)) == (False, "", 1)
    assert public.rolls[0].label == "Climb"
    assert private.text == "DC 31 14"


def test_a_message_with_nothing_for_players_is_private():
    message = only(record('<p data-visibility="owner">It bites.</p>'))
    assert (message.text, message.is_private) == ("It bites.", True)


CARD = """
<div class="chat-card"><header><img src="https://elsewhere.test/a.png" alt="Spark">
<div class="name-stacked"><span>Spark</span> <span>Cantrip</span></div></header>
<p>A small light.</p><button>Damage</button><div class="card-tray">Effects</div>
<ul class="card-footer"><li>Action</li><li>30 ft</li></ul></div>
"""
REQUEST = """
<button><span class="visible-dc">DC 14 Dodge</span><span class="hidden-dc">Dodge</span></button>
"""


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (CARD, "Spark\nCantrip\nA small light.\nAction · 30 ft"),
        (REQUEST, "Dodge"),
        ('<img src="https://elsewhere.test/a.png">', "(a picture)"),
        ("Ask @UUID[Actor.i4l24sbmNCqzqYvg]{the cook}.", "Ask the cook."),
        ("Ask @UUID[Actor.i4l24sbmNCqzqYvg].", "Ask (a link)."),
        ("Ask @Actor[Old Pell].", "Ask Old Pell."),
        ("@Check[reflex|dc:31] or &amp;Reference[prone]", "reflex or prone"),
        ("Take [[/r 2d6[fire]]] or [[/r 1d4]]{less}.", "Take 2d6[fire] or less."),
        ("me@example.test [sic] 1 &lt; 2", "me@example.test [sic] 1 < 2"),
        (7, "7"),
    ],
)
def test_content_becomes_text(content, text):
    assert only(record(content)).text == text


def test_a_heading_that_is_also_the_flavour_is_said_once():
    assert only(record("<h3>Spark</h3>A light.", flavor="Spark")).text == "Spark\nA light."
    assert only(record("", flavor="Round 2")).text == "Round 2"


DRAWN = '<div class="dice-result"><p>1d20 + 2</p><h4 class="dice-total">%d</h4></div>'


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("14", ""),
        (28, ""),
        ("<p>14</p>", ""),
        ("15", "15"),
        (DRAWN % 14 + '<ol class="table-results"><li>Rain</li></ol>', "Rain"),
        (DRAWN % 9, "1d20 + 2\n9"),
    ],
)
def test_content_that_only_repeats_the_rolls_is_left_out(content, text):
    assert only(rolled(D20, D20, content=content)).text == text


def test_an_inline_roll_stands_in_the_text_as_its_total():
    message = only(record(f"About {inline(D20)} miles."))
    assert message.text == "About 14 miles."
    assert message.rolls == (ToldRoll("1d20 + 2", 14, (ToldDie(20, 12),)),)
    broken = only(record('<a class="inline-result" data-roll="%7B">9</a> miles.'))
    assert (broken.text, broken.rolls) == ("9 miles.", ())


def test_each_roll_is_labelled():
    fire = roll("1d6", 3, die(6, 3), options={"type": "fire"}) | {"class": "DamageRoll"}
    message = only(rolled(D20, fire, flavor="<h4>Torch</h4><p>Two-handed</p>"))
    assert [each.label for each in message.rolls] == ["Torch", "Torch: fire"]
    assert message.text == "Two-handed"


POOL = {
    "class": "PoolTerm",
    "terms": ["1d8", "1d6"],
    "rolls": [roll("1d8", 2, die(8, 2)), roll("1d6", 5, die(6, 5))],
    "results": [{"result": 2, "active": False, "discarded": True}, {"result": 5, "active": True}],
}


@pytest.mark.parametrize(
    ("term", "dice"),
    [
        (die(20, [3], 17, kind="D20Die"), [(20, 3, True), (20, 17, False)]),
        (POOL, [(8, 2, True), (6, 5, False)]),
        ({"term": "1d4", "roll": roll("1d4", 3, die(4, 3))}, [(4, 3, False)]),
        ({"fn": "max", "terms": ["1d4"], "rolls": [roll("1d4", 3, die(4, 3))]}, [(4, 3, False)]),
        (die(6, 5) | {"_number": roll("1d4", 1, die(4, 1))}, [(4, 1, False), (6, 5, False)]),
        (die(3, -1, 1, kind="FateDie"), [(0, -1, False), (0, 1, False)]),
        (die(2, 1, kind="Coin"), [(0, 1, False)]),
        (die(6, 9, None, "x"), [(0, 9, False)]),
    ],
)
def test_dice_are_found_wherever_they_are(term, dice):
    assert list(only(rolled(roll("x", 5, term))).rolls[0].dice) == dice


def test_each_version_keeps_its_rolls_in_its_own_way():
    shapes = {"roll": json.dumps(D20)}, {"rolls": [json.dumps(D20)]}, {"rolls": [D20]}
    assert [only(record(**each)).rolls[0].total for each in shapes] == [14] * 3
    assert only(record(rolls=[roll("1d20", None, evaluated=False)])).rolls == ()


def test_who_speaks():
    def who(**fields):
        message = only(record(**fields))
        return message.speaker, message.voice

    assert who() == ("Wren", Voice.CHARACTER)
    assert who(style=0, speaker={"alias": "Gamemaster"}) == ("Gamemaster", Voice.SELF)
    assert who(style=1, speaker={"alias": ""}) == ("User Je3u", Voice.SELF)
    assert who(type=1, speaker={}, author=None, user="Je3ukoUjY0OsRlwT")[0] == "User Je3u"
    assert who(speaker=None, author=None) == ("Unknown user", Voice.SELF)


def test_a_users_name_owes_nothing_to_their_other_messages():
    whispered = record(speaker={"alias": "The traitor"}, whisper=["gm"])
    messages, _ = read(database(whispered, record(speaker={})))
    assert messages[1].speaker == "User Je3u"


def test_an_emote_follows_on_from_the_name():
    waving, other = (only(record(each, style=3)) for each in ("Wren waves.", "Wren’s hat falls."))
    assert (waving.text, waving.is_emote) == ("waves.", True)
    assert (other.text, other.is_emote) == ("Wren’s hat falls.", False)
