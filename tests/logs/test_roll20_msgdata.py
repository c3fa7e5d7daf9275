import json
from datetime import UTC, datetime

import pytest

from scenes.models import Voice
from scenes.posts.told import ToldDie, ToldRoll
from tests.logs.roll20_pages import dice, inline_entry, msgdata, read, record, result, script

D20 = result(13, dice(20, 13))
HIT = inline_entry("1d20+2", 11, dice(20, 9))
HARM = inline_entry("1d6 fire", 4, dice(6, 4), {"type": "C", "text": " fire"})
ROWS = {
    "type": "R",
    "table": "loot",
    "sides": 9,
    "results": [{"v": 0, "tableItem": {"name": name}} for name in ("A rope", "A key")],
}


def only(*args, **kwargs):
    [message] = read(msgdata(record(*args, **kwargs)))
    return message


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "whisper", "target": "-P2"},
        {"kind": "hidden", "original_type": "general"},
        {"kind": "api"},
        {"kind": "something-new"},
        {"kind": None},
        {"kind": "secretrollresult"},
        {"target": "gm"},
        {"secret": True},
    ],
)
def test_whatever_is_not_known_to_be_public_is_private(fields):
    message = only("The key is fake.", **fields)
    assert (message.is_private, message.text) == (True, "The key is fake.")


@pytest.mark.parametrize("kind", ["gmrollresult", "secretrollresult", "hidden"])
def test_a_private_roll_keeps_its_dice(kind):
    message = only(D20, kind, origRoll="1d20", original_type="rollresult")
    assert message.is_private
    assert message.rolls == (ToldRoll("1d20", 13, (ToldDie(20, 13),)),)


def test_a_whisper_names_both_parties():
    whisper = only("Run.", "whisper", target="-P2", target_name="Wren")
    assert (whisper.speaker, whisper.text) == ("Brannock", "(To Wren) Run.")


@pytest.mark.parametrize(
    ("kind", "who", "said"),
    [
        ("general", "Odile (GM)", ("Odile", Voice.SELF, False)),
        ("general", "", ("", Voice.NARRATOR, False)),
        ("emote", "Ysolde Märrow", ("Ysolde Märrow", Voice.CHARACTER, True)),
        ("desc", "Odile (GM)", ("", Voice.NARRATOR, False)),
    ],
)
def test_who_speaks(kind, who, said):
    message = only("waves 🎲", kind, who=who)
    assert (message.speaker, message.voice, message.is_emote) == said
    assert (message.text, message.is_private) == ("waves 🎲", False)


@pytest.mark.parametrize("priority", [None, "soon", True, -5, 1e300, float("nan")])
def test_without_a_usable_time_the_id_tells_it(priority):
    records = {"-NrRJeFcabcdefghijkl": record(**{".priority": priority})}
    [message] = read(script(json.dumps([records])))
    assert message.at == datetime(2024, 2, 24, 18, 13, 40, 8_000, tzinfo=UTC)


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("a <b>and</b> b &amp; 2*3*4\n{{c}}", "a <b>and</b> b &amp; 2*3*4\n{{c}}"),
        ("See [the map](https://example.com/m) or [Rest](!rest --long)", "See the map or Rest"),
        ("[ ](https://example.com/a.png)", "(a picture)"),
        ('<div style="color: red">Trap!<br><a href="!go">Go</a></div>', "Trap!\nGo"),
        (7, "7"),
    ],
)
def test_talk_is_plain_text(content, text):
    assert only(content).text == text


def test_a_script_writes_html():
    assert only("<b>Round</b> 2<script>x</script>", playerid="API").text == "Round 2"


@pytest.mark.parametrize(
    ("part", "told"),
    [
        (dice(6, 5, [2]), [(6, 5), (6, 2, True)]),
        (dice(3, -1, 1, fate=True), [(0, -1), (0, 1)]),
        (dice(4, 7, 2, mods={"compounding": ""}), [(0, 7), (0, 2)]),
        (dice(4, 4, 2, mods={"exploding": ""}), [(4, 4), (4, 2)]),
        (
            {
                "type": "G",
                "rolls": [[dice(8, 2), {"type": "M", "expr": "+1"}], [dice(6, 5)]],
                "results": [{"v": 3, "d": True}, {"v": 5}],
            },
            [(8, 2, True), (6, 5)],
        ),
        (
            {"type": "G", "rolls": [[dice(6, [1], 5)]], "results": [{"v": 1, "d": True}, {"v": 5}]},
            [(6, 1, True), (6, 5)],
        ),
        ({"type": "L", "text": "fire"}, []),
    ],
    ids=["dropped", "fate", "compounding", "exploding", "group", "group of one", "label"],
)
def test_a_rolls_dice(part, told):
    [roll] = only(result(5.5, part), "rollresult", origRoll="x").rolls
    assert (roll.total, roll.dice) == (5.5, tuple(ToldDie(*die) for die in told))


def test_a_typed_roll_may_have_inline_rolls_in_its_formula_and_comment():
    content = result(24, dice(20, 13), {"type": "C", "text": " for $[[1]] harm"})
    typed = "1d20+$[[0]] for $[[1]] harm"
    roll, *inner = only(content, "rollresult", origRoll=typed, inlinerolls=[HIT, HARM]).rolls
    assert (roll.formula, roll.label) == ("1d20+11", "for 4 harm")
    assert [each.total for each in inner] == [11, 4]


def test_a_table_gives_its_rows():
    typed = only(result(0, ROWS), "rollresult", origRoll="2t[loot]")
    assert (typed.text, typed.rolls) == ("A rope\nA key", (ToldRoll("2t[loot]", 0),))
    inline = only("I find $[[0]].", inlinerolls=[inline_entry("2t[loot]", 0, ROWS)])
    assert (inline.text, inline.rolls) == ("I find A rope.", (ToldRoll("2t[loot]", None),))


def test_a_tokens_roll_leaves_its_picture_behind():
    message = only("https://example.com/a.png", "tokenroll")
    assert (message.text, message.rolls) == ("", (ToldRoll("token", None),))


def test_inline_rolls_count_once_each_and_only_where_they_stand():
    rolls = [HIT, HARM, inline_entry("1d100", 99), inline_entry("1/0", None), "damaged"]
    message = only("$[[1]](hot) [$[[0]]](!go) $[[1]] $[[3]] $[[4]] $[[9]]", inlinerolls=rolls)
    assert message.text == "4(hot) 11 4 ? ? ?"
    assert [(roll.formula, roll.total, roll.label) for roll in message.rolls] == [
        ("1d6", 4, "fire"),
        ("1d20+2", 11, ""),
        ("1/0", None, ""),
    ]


@pytest.mark.parametrize(
    ("template", "content", "text", "labels"),
    [
        (
            "default",
            "{{name=Axe}} {{Hit=$[[0]]}} {{Harm=$[[1]] at 1=1\nor more}} {{Two-handed}}",
            "Harm: 4 at 1=1\nor more\nTwo-handed",
            ["Axe: Hit", "Axe: Harm (fire)"],
        ),
        (
            "default",
            "unseen $[[0]] {{name=Old}} {{name=Howl}} {{Secret=no}}",
            "Howl\nSecret: no",
            [],
        ),
        (
            "simple",
            "{{rname=^{sleight-of-hand-u}}} {{mod=2}} {{r1=$[[0]]}} {{normal=1}} {{r2=$[[2]]}} "
            "{{global=}} {{gm_only=0}} charname=Unseen",
            "mod: 2\ngm_only: 0",
            ["Sleight of hand: r1"],
        ),
        ("atk", "{{rname=[Sling](~-C|harm)}} {{desc=A &amp; B}}", "Sling\ndesc: A & B", []),
    ],
    ids=["fields", "no rolls", "a sheet's switches", "a button"],
)
def test_a_template(template, content, text, labels):
    rolls = [HIT, HARM, inline_entry("0d20+2", 2, dice(20))]
    message = only(content, rolltemplate=template, inlinerolls=rolls)
    assert (message.text, message.is_private) == (text, False)
    assert [roll.label for roll in message.rolls] == labels


@pytest.mark.parametrize("field", ["gmnotes=It lies", "secret=$[[0]]", "hide_saving_throws=1"])
def test_a_sheet_that_may_have_hidden_a_field_makes_its_message_private(field):
    content = f"{{{{name=Bite}}}} {{{{{field}}}}}"
    assert only(content, rolltemplate="npc", inlinerolls=[HIT]).is_private
