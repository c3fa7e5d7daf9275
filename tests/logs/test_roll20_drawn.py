import pytest

from bridges.logs.formats.roll20.formulas import sides_of_terms, split_comment
from scenes.models import Voice
from scenes.posts.told import ToldDie, ToldRoll
from tests.logs.roll20_pages import drawn, drawn_dice, drawn_roll, inline, read, tooltip_dice

D20 = drawn_dice(("d20", 13))
HIT = inline(f"Rolling 1d20+2 = {tooltip_dice(9)}+2", 11)
HARM = inline(f"Rolling 1d6 = {tooltip_dice(4)}", 4)


def only(*args, **kwargs):
    [message] = read(drawn(*args, **kwargs))
    return message


def test_a_continuation_takes_the_speaker_and_not_the_privacy():
    messages = read(
        drawn("Who is there?")
        + drawn("Quiet.", by="Odile (GM)")
        + drawn(drawn_roll("(To GM)rolling 1d20", D20, 13), "rollresult private")
        + drawn("Nothing.")
        + drawn("Psst.", "private whisper", by="(From Wren)")
        + drawn("Ahem.")
    )
    assert [(each.speaker, each.is_private) for each in messages] == [
        ("Someone", False),
        ("Odile", False),
        ("Odile", True),
        ("Odile", False),
        ("Wren", True),
        ("Wren", False),
    ]
    assert messages[1].voice == Voice.SELF


def test_a_whisper_is_never_put_in_its_listeners_mouth():
    whisper = only(" He owes you.", "private whisper", by="(To Tobin Reed)")
    assert whisper.speaker == "Whoever saved the log"
    assert whisper.text == "(To Tobin Reed) He owes you."


@pytest.mark.parametrize(
    ("body", "kind", "by"),
    [
        ("Psst.", "whisper", "Wren"),
        ("Psst.", "general private", "Wren"),
        ("Psst.", "something-new", "Wren"),
        ("Psst.", "general hidden-message", "Wren"),
        ("Psst.", "general", "(From Wren)"),
        ("Psst.", "general", "(To GM)"),
        (drawn_roll("\n (To GM)\n rolling 1d20", D20, 13), "rollresult", "Wren"),
        (drawn_roll("rolling 1d20", D20, 13), "rollresult secret", "Wren"),
        (
            '<div class="sheet-rolltemplate-x"><p class="sheet-gm-only">AC 9</p></div>',
            "general",
            "W",
        ),
    ],
)
def test_any_one_sign_makes_a_message_private(body, kind, by):
    assert only(body, kind, by).is_private


def test_a_roll_that_waits_for_its_3d_dice_is_public():
    assert not only(drawn_roll("rolling 1d20", D20, 13), "rollresult you hidden3d").is_private


def test_an_emote_goes_to_the_longest_name_that_speaks_anywhere_in_the_page():
    *emotes, _, _ = read(
        drawn("Wren d'Or nods.", "emote")
        + drawn("Wren (GM) waves.", "emote")
        + drawn("Wrens scatter.", "emote")
        + drawn("Yes.", by="Wren (GM)")
        + drawn("No.", by="Wren d&#39;Or")
    )
    assert [(each.speaker, each.text, each.is_emote, each.voice) for each in emotes] == [
        ("Wren d'Or", "nods.", True, Voice.CHARACTER),
        ("Wren", "waves.", True, Voice.SELF),
        ("", "Wrens scatter.", False, Voice.NARRATOR),
    ]


def test_a_description_has_no_speaker():
    _, description = read(drawn("Hello.", by="Wren") + drawn(" Rain falls.", "desc"))
    assert (description.speaker, description.voice) == ("", Voice.NARRATOR)


def test_a_name_may_end_in_a_colon():
    assert only("Hello.", by="Wren:").speaker == "Wren:"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("I <em>told</em> you &lt;b&gt;so&lt;/b&gt;", "I told you <b>so</b>"),
        ('<a href="!rest">Rest</a><br>now', "Rest\nnow"),
        (
            '<a href="https://example.com/a.png"><img src="https://example.com/a.png"></a>',
            "(a picture)",
        ),
        (f'Open<div style="display:none">{HIT}</div>', "Open"),
    ],
)
def test_talk_is_plain_text(body, text):
    message = only(body, by="Wren")
    assert (message.text, message.rolls) == (text, ())


@pytest.mark.parametrize(
    ("heading", "dice", "total", "roll"),
    [
        ("1d20 + 2 to hide", D20, 15, ToldRoll("1d20 + 2", 15, (ToldDie(20, 13),), "to hide")),
        ("1d20/2", D20, 6.5, ToldRoll("1d20/2", 6.5, (ToldDie(20, 13),))),
        ("1d20&gt;9", D20, "1 Successes", ToldRoll("1d20>9", 1, (ToldDie(20, 13),))),
        (
            "3dF",
            drawn_dice(("d6", "+"), ("d6", "0"), ("d6", "-")),
            0,
            ToldRoll("3dF", 0, (ToldDie(0, 1), ToldDie(0, 0), ToldDie(0, -1))),
        ),
        (
            "1d4!p+1d20",
            drawn_dice(("d4", 4), ("d4", 1)) + D20,
            18,
            ToldRoll("1d4!p+1d20", 18, (ToldDie(0, 4), ToldDie(0, 1), ToldDie(20, 13))),
        ),
        (
            "{1d8, 1d20}kh1",
            f'{{<div class="parsegroup"><div class="parsegroupitem dropped">{drawn_dice(("d8", 2))}'
            f'</div><div class="parsegroupitem">{D20}</div></div>}}',
            13,
            ToldRoll("{1d8, 1d20}kh1", 13, (ToldDie(8, 2, True), ToldDie(20, 13))),
        ),
        ("token", drawn_dice(("", '<img src="a.png">')), None, ToldRoll("token", None)),
    ],
    ids=["comment", "fraction", "successes", "fate", "penetrating", "group", "token"],
)
def test_a_typed_roll(heading, dice, total, roll):
    message = only(drawn_roll(f"rolling {heading}", dice, total), "rollresult")
    assert (message.text, message.rolls) == ("", (roll,))


def test_a_tables_rows_are_the_text():
    rows = drawn_dice(("", "A rope"), ("", '<img src="a.png" title="A key">'))
    message = only(drawn_roll("rolling 2t[loot]", rows, 0), "rollresult")
    assert (message.text, message.rolls) == ("A rope\nA key", (ToldRoll("2t[loot]", 0),))


@pytest.mark.parametrize(
    ("tooltip", "shown", "roll"),
    [
        ("Rolling floor(7/2) = floor(7/2)", 3, ToldRoll("floor(7/2)", 3)),
        ("Rolling (3) fire damage = (3)", 3, ToldRoll("(3)", 3, (), "fire damage")),
        (
            f'<img src="/images/quantumrollwhite.png"> Rolling 1d20cf<2 + 1[d8 = STR] = '
            f"{tooltip_dice(7)}+1",
            8,
            ToldRoll("1d20cf<2 + 1[d8 = STR]", 8, (ToldDie(20, 7),)),
        ),
        (
            f"Rolling 0d4+2d6d1-d8 = ()+{tooltip_dice([1], 5)}-{tooltip_dice(7)}",
            -2,
            ToldRoll("0d4+2d6d1-d8", -2, (ToldDie(6, 1, True), ToldDie(6, 5), ToldDie(8, 7))),
        ),
        (f"Rolling 1t[loot] = {tooltip_dice('A key')}", "A key", ToldRoll("1t[loot]", None)),
    ],
    ids=["no dice", "comment", "labels", "several terms", "table"],
)
@pytest.mark.parametrize("attribute", ["title", "original-title"])
def test_an_inline_roll(tooltip, shown, roll, attribute):
    message = only(f"I get {inline(tooltip, shown, attribute)}.")
    assert (message.text, message.rolls) == (f"I get {shown}.", (roll,))


@pytest.mark.parametrize(
    ("html", "text", "labels"),
    [
        (
            f"<table><caption>Axe</caption><tr><td>Hit</td><td>{HIT}</td></tr>"
            f"<tr><td>Harm</td><td>{HARM} fire</td></tr><tr><td>Cost</td><td>One<br>or two</td>"
            "</tr></table>",
            "Harm: 4 fire\nCost: One\nor two",
            ["Axe: Hit", "Axe: Harm"],
        ),
        ("<table><caption>Pounce</caption></table>", "Pounce", []),
        (
            f'<div class="sheet-result"><div>{HIT}</div><div>{HARM}</div></div>'
            '<div class="sheet-save"><div>DC 12</div><div class="sheet-label">Dodge</div></div>'
            '<div class="sheet-label"><a href="~x|y">Sling</a> <span>(+2)</span></div>',
            "DC 12 Dodge",
            ["Sling (+2)", "Sling (+2)"],
        ),
    ],
    ids=["default", "only a name", "a sheet's own"],
)
def test_a_template_names_its_rolls_and_has_a_line_for_each_other_field(html, text, labels):
    message = only(f'<div class="sheet-rolltemplate-any">{html}</div>')
    assert message.text == text
    assert [roll.label for roll in message.rolls] == labels


@pytest.mark.parametrize(
    ("formula", "comment"),
    [
        ("d20 + 3 + -2", ""),
        ("1d20 [to hit] + floor(3 / 2)", "for 2d6"),
        ("[STR] 1d20 + [luck] 2", "Climb"),
        ("{1d8, 1d6}kh1", "- my best"),
    ],
)
def test_a_comment_begins_where_the_formula_cannot_go_on(formula, comment):
    assert split_comment(f"{formula}  {comment}") == (formula, comment)


def test_only_plain_dice_have_sides():
    formula = "4d6d1 + {d8, 1d10!}d1 + 2d4!! + 4dF + 1t[d12] + (1+1)d20 + 1d(2+2) + round(1)"
    assert sides_of_terms(formula) == [6, 8, 10, 0, 0, 0, 20, 0]
