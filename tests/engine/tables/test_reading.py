import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.tables import TableError, given_die, read, written
from engine.tables.dice import D66, die_named

LONG = "A merchant who has lost all his"


def rows(text, die="", **options):
    table = read(text, die, **options).table
    return table.die, [(str(row.span), row.text) for row in table.rows]


def refusal(text, die=""):
    with pytest.raises(TableError) as caught:
        read(text, die)
    return str(caught.value)


def numbered(numbers):
    return "\n".join(f"{number}\tRow {number}" for number in numbers)


@pytest.mark.parametrize(
    "text",
    [
        "Wolves\nBears\nRats",
        "\ufeffWolves\r\n\r\nBears\xa0\r\n\r\n \u200bRats\r\n",
        "Wolves\rBears\rRats",
        "Wolves\n\nBears\nRats",
        "- Wolves\n-\n- Bears\n- Rats",
        "- Wolves\n* Bears\n+ Rats",
        "•Wolves\n• Bears\n– Rats",
        "•\tWolves\n•\tBears\n•\tRats",
        "Animals\n- Wolves\n- Bears\n- Rats",
        "# Animals\nWolves\nBears\nRats",
        "Animals\n=======\nWolves\nBears\nRats",
        "Animals:\nWolves\nBears\nRats",
        "d3 Animals\nWolves\nBears\nRats",
        "Animals (d3)\nWolves\nBears\nRats",
        "Animals\nResult\nWolves\nBears\nRats",
        "| Animal |\n|---|\n| Wolves |\n| Bears |\n| Rats |",
        "1. Wolves\n2. Bears\n3. Rats",
        "1.Wolves\n2.Bears\n3.Rats",
        "1) Wolves\n2) Bears\n3) Rats",
        "(1) Wolves\n(2) Bears\n(3) Rats",
        "#1 Wolves\n#2 Bears\n#3 Rats",
        "1: Wolves\n2 : Bears\n3 = Rats",
        "1 - Wolves\n2 – Bears\n3—Rats",
        "1- Wolves\n2- Bears\n3- Rats",
        "1 Wolves\n2\xa0Bears\n03   Rats",
        "**1.** Wolves\n**2**. Bears\n**3** Rats",
        "- 1: Wolves\n- 2: Bears\n- 3: Rats",
        "3. Rats\n1. Wolves\n2. Bears",
        "1.\tWolves\n2.\tBears\n3.\tRats",
        "Animals\n\nd3 Result\n1 Wolves\n2 Bears\nd3 Result\n3 Rats",
        "d3\nAnimal\n1\nWolves\n2\nBears\n3\nRats",
        "d3 | Result\n1 | Wolves\n2 | Bears\n3 | Rats",
        "## Animals\n\n| d3 | Result |\n|:-:|---|\n| **1** | Wolves |\n| 2 | Bears |\n| 3 | Rats |",
        "| 1 | Wolves |\n|---|---|\n| 2 | Bears |\n| 3 | Rats |",
        "```\n1 Wolves\n2 Bears\n3 Rats\n```",
        "Roll\tAnimal\n1\tWolves\n2\tBears\n3\tRats\n\t\n",
        "\t1.0\tWolves\t\n\t2.0\tBears\t\n\t3.0\tRats\t",
        "Animal\tRoll\nWolves\t1\nBears\t2\nRats\t3",
        "1\tWolves\t3\tRats\n2\tBears",
        'Animals,\n,\nRoll,Animal\n"1","Wolves"\n2,Bears\n3, "Rats"',
        "1-Wolves\n2 -Bears\n3Rats",
        "1.- Wolves\n2 => Bears\n3 ..... Rats",
        "1\\. Wolves\n\n&#x200B;\n\n2\\. Bears\n\n3\\. Rats",
        "> | d3 | Animal |\n> |--|--|\n> | 1 | Wolves |\n> | 2 | Bears |\n> | 3 | Rats |",
        "Animals (roll 1d3)\nWolves\nBears\nRats",
        "sep=;\nRoll;Animal\n1;Wolves\n2;Bears\n3;Rats",
    ],
)
def test_three_animals_however_they_are_pasted(text):
    assert rows(text) == ("d3", [("1", "Wolves"), ("2", "Bears"), ("3", "Rats")])


@pytest.mark.parametrize(
    "text",
    [
        *(f"01{dash}50 Rain\n51{dash}00 Sun" for dash in [*"-‐‑‒–—―−~", "--", " - ", " to ", ".."]),
        "01–50Rain\n51–00Sun",
        "01\\-50 | Rain\n51\\-00 | Sun",
        "1-50: Rain\n51-100: Sun",
        "01–50% Rain\n51–00% Sun",
        "1%-50%\tRain\n51%-100%\tSun",
        "01–50 – Rain\n51–00 – Sun",
        "d%,Sky\n01-50,Rain\n51-00,Sun",
        "From\tTo\tSky\n1\t50\tRain\n51\t100\tSun",
    ],
)
def test_ranges(text):
    assert rows(text) == ("d100", [("1–50", "Rain"), ("51–100", "Sun")])


@pytest.mark.parametrize(
    "lines",
    [
        ["2 wolves", "1d4 goblins", "A merchant"],
        ["1d4 goblins", "2d6 rats", "1d8 bats", "3d6 coins", "d4 owls"],
        ["3 wolves", "2 bears", "10 rats"],
        ["2 wolves", "6 bandits", "12 rats"],
        ["A merchant", "2 wolves", "3 bandits"],
        ["1 ogre", "A merchant", "A storm"],
        ["2-5 wolves", "1-4 goblins", "2-8 rats"],
        ["1,000 gold", "2,000 silver", "A gem, cracked"],
        ["1.5 miles", "3:00 at night", "3-headed dog"],
        ["10", "50", "20"],
        ["10% off", "20% off", "30% off"],
        ["No.", "Yes.", "Maybe."],
        ["Die", "Flee", "Yield"],
        ["Wolves", "—", "Bears"],
        ["1d4", "1d6", "2d8"],
        ["1D4 Rats", "2D6 Bats", "3D6 Owls"],
        ["1-eyed ogre", "2-headed dog", "3-legged cat"],
        ["9 May, at the fair", "4 May, on the road"],
        ['"Halt!" cries a guard', "Wolves, hungry", "Rain; then hail"],
    ],
)
def test_a_list_keeps_the_numbers_that_its_rows_start_with(lines):
    assert [text for _, text in rows("\n".join(lines))[1]] == lines


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- 1 ogre\n- 2 wolves", ["1 ogre", "2 wolves"]),
        ("1. 2 wolves\n2. 1d4 goblins", ["2 wolves", "1d4 goblins"]),
        ("1 2 wolves\n2 1d4 goblins", ["2 wolves", "1d4 goblins"]),
        ("1 - 2 wolves\n2 - 1d4 goblins", ["2 wolves", "1d4 goblins"]),
        ("1 - Wolves\n2 - 5 goblins\n3 - Rats", ["Wolves", "5 goblins", "Rats"]),
        ("1-5 - Wolves\n6 - 8 rats", ["Wolves", "8 rats"]),
        ("1,Wolves\tand cubs\n2,Bears\n3,Rats", ["Wolves and cubs", "Bears", "Rats"]),
        ("- This \\| that\n- Bears", ["This | that", "Bears"]),
        ("- Wolves\n- —", ["Wolves", "—"]),
        ("1,Wolves, hungry\n2,1,000 coins", ["Wolves, hungry", "1,000 coins"]),
        ('1,"Wolves,\nhungry"\n2,"A ""tame"" bear"', ["Wolves, hungry", 'A "tame" bear']),
        ('1\t"Halt!" he cries\n2\tA 6" nail', ['"Halt!" he cries', 'A 6" nail']),
        ("1 | This \\| that<br>again\n2 | Bears | 1d4", ["This | that again", "Bears · 1d4"]),
        ("1. Wolves\n   and cubs\n2. Bears", ["Wolves and cubs", "Bears"]),
        (
            "1 A merchant who has lost all his\nwares in the river\n2 Bears",
            ["A merchant who has lost all his wares in the river", "Bears"],
        ),
        (f"• {LONG}\nwares\n• Bears", [f"{LONG} wares", "Bears"]),
        (f"- {LONG}\na bear", [LONG, "a bear"]),
        (f"1\n{LONG}\nwares\n2\nBears", [f"{LONG} wares", "Bears"]),
        (f"1. {LONG}\ndice.\n2. Bears", [f"{LONG} dice.", "Bears"]),
        (f"1. {LONG} two-\nheaded dogs\n2. Bears", [f"{LONG} two-headed dogs", "Bears"]),
        ("- Wolves\n  and cubs\n- Bears\nrats", ["Wolves and cubs", "Bears", "rats"]),
        ("1. Lose 3 HP\n2. Lose 4 HP", ["Lose 3 HP", "Lose 4 HP"]),
        ("1 | Lose 3 HP\n2 | Lose 4 HP", ["Lose 3 HP", "Lose 4 HP"]),
        ("".join(f"# Part {each}\n{each}\n" for each in "abcdefg"), [*"abcdefg"]),
    ],
)
def test_a_rows_text(text, expected):
    assert [text for _, text in rows(text)[1]] == expected


@pytest.mark.parametrize(
    ("text", "die"),
    [
        (numbered(range(2, 13)), "2d6"),
        (numbered(range(3, 19)), "3d6"),
        (numbered(D66), "d66"),
        (numbered(range(1, 67)), "d(66)"),
        (numbered([*range(1, 10), 0]), "d10"),
        (numbered(["1-99", "00"]), "d100"),
        (numbered(["00-49", "50-99"]), "d100 − 1"),
        (numbered(["11-36", "41-66"]), "d66"),
        (numbered(["1-18", "19+"]), "d20"),
        (numbered(["2-6", "7-9", "10 or more"]), "2d6"),
        (numbered(["1, 2", "3/4"]), "d4"),
        (numbered(["1,2,3", "4, 5 or 6"]), "d6"),
        ("2d6 | Result\n6- | No\n7-9 | But\n10+ | Yes", "2d6"),
        ("d8 + d12\tResult\n2-10\tNear\n11-20\tFar", "1d8 + 1d12"),
    ],
)
def test_the_die_follows_from_the_rows_or_the_heading(text, die):
    assert rows(text)[0] == die


def test_a_given_die_numbers_a_list():
    assert rows("Rain\nSun", "1D6") == ("d6", [("1–3", "Rain"), ("4–6", "Sun")])
    assert [span for span, _ in rows("x\n" * 36, "d66")[1]] == list(map(str, D66))
    assert rows("x\n" * 11, "2d6")[1][0][0] == "2"


def test_a_line_in_bold_is_a_heading_only_above_lines_that_are_not():
    assert rows("**Weather**\nRain\nSun") == rows("Rain\nSun")
    assert rows("**Fog**\n**Rain**\n**Sun**")[0] == "d3"


def test_a_given_die_wins_over_the_heading():
    assert rows("d6 | Result\n1-6 | Low\n7-8 | High", "d8")[0] == "d8"


@pytest.mark.parametrize(
    ("text", "die", "named"),
    [
        ("01–40 Rain\n51–00 Sun", "", "gap: no row has 41–50"),
        ("01–50 Rain\n51–99 Sun", "", "gap: no row has 100 on d100"),
        ("1. A\n2. B\n4. C\n7. D", "", "gap: no row has 3, 5–6"),
        ("1 A\n2 B\n4 C", "", "gap: no row has 3"),
        ("2. A\n3. B\n4. C", "", "gap: no row has 1"),
        ("d8 | Result\n1-6 | A", "", "gap: no row has 7–8 on d8"),
        (numbered(total for total in D66 if total != 34), "", "gap: no row has 34 on d66"),
        ("01–50 Rain\n45–00 Sun", "", "Lines 1 and 2 overlap: both have 45–50"),
        ("Title\n1. A\n2. B\n\n2. C", "", "Lines 3 and 5 overlap: both have 2"),
        ("1-3 A\n4+ B\n6 C", "d6", "Lines 2 and 3 overlap: both have 6"),
        ("1. A\n6-2. B", "", "Line 2 runs backward"),
        ("1. A\n2.\n3. C", "", "Line 2 has “2.”, and no text"),
        ("1\tA\n2\t\n3\tC", "", "Line 2 has “2”, and no text"),
        ("Roll,Result\n1-2,\n3,", "", "Line 2 has “1-2,”, and no text"),
        ("1. A\nBears\n2. C", "", "Line 2 (“Bears”) has no number"),
        ("1. Wolves\nThey howl.\n2. Bears\nThey sleep.", "", "Line 2 (“They howl.”) has no"),
        ("1 Wolves\nGrey.\n2 Bears\nBrown.\n3 Rats\nBlack.", "", "Line 2 (“Grey.”) has no"),
        ("1-5 Wolves\n6 Bears\n* At night", "", "Line 3 (“At night”) has no number"),
        ("1\nWolves\n1d4\n2\nBears\n1d2", "", "Line 3 (“1d4”) has no number"),
        ("1-5\n6\nWolves\nBears", "", "Line 3 (“Wolves”) has no number"),
        ("1. Wolves 2. Bears 3. Rats", "", "Line 1 holds a second row"),
        ("01-20 Rain 51-60 Fog\n21-50 Sun 61-00 Hail", "", "second row (“51–60 Fog”)"),
        ("Of the road.\n" * 6 + "1. A\n2. B\n3. C", "", "numbered rows start on line 7"),
        ("# Wolves\n" * 8, "", "Most lines start with “#”"),
        ("3-Jan,A\n6-Apr,B", "", "for a date"),
        ("1/3/2026 0:00\tA\n4/6/2026 0:00\tB", "", "for a date"),
        ("1 ogre\n4 goblins\n6 rats", "", "start each line with “- ”"),
        ("2 wolves\n3 bandits\n4 rats", "", "start each line with “- ”"),
        ("1-20 | A\n21+ | B", "", "give the die"),
        ("6 or less | A\n7+ | B", "", "give the die"),
        ("03-Jan\tA\n06-Apr\tB", "", "for a date"),
        ("A\nB\nC", "d8", "d8 has 8 results, but the list has 3 rows"),
        ("A", "2d6", "2d6 has 11 results"),
        ("A\nB", "d6!", "not a table’s die"),
        ("A\nB", "six", "not a table’s die"),
        ("A\nB", "100d1000", "at most 9,999"),
        (" \n---\n# Title", "", "no rows"),
        ("x\n" * 1001, "", "at most 1,000 rows"),
        ("x\n" * 90_000, "", "at most 1,000 rows"),
        ("d6+" * 60_000, "", "Line 1 is too long"),
        ("d6+" * 1_000 + "x\ny", "", "Line 1 is too long"),
        ("x" * 2001, "", "2,000 characters"),
        ("x" * 200_001, "", "200,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_cause(text, die, named):
    assert named in refusal(text, die)


def test_what_was_decided_is_remarked_on():
    reading = read("Road (d4)\n1 Rain\n2 Fog\n3 Sun\n4 Wind\n5 Hail")

    assert reading.title == "Road"
    assert [remark[:20] for remark in reading.remarks] == [
        "Line 1 (“Road (d4)”)",
        "Each line starts wit",
        "One row takes a modi",
    ]
    assert "If it is a title" in read("Road\n\nRain\nSun").remarks[0]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("1d3 things on the road\nRain\nFog\nSun", "If it is a title"),
        ("Name\tTrade\nAda\tSmith\nBo\tCook", "If it names the columns"),
        ("- Wolves\n  - Hungry\n- Bears", "Line 2 is a row. If it is part of the one above"),
        ("• A spy of the\nRed Hand\n• Bears", "Line 2 is a row. If it is part of the one above"),
        ("Rain (1-5)\nSun (6)", "put that at its start"),
    ],
)
def test_a_list_that_may_be_meant_otherwise_is_remarked_on(text, doubt):
    (remark,) = read(text).remarks

    assert doubt in remark


def test_a_first_line_that_is_the_tables_name_is_no_row():
    assert rows("Weather\nRain\nSun", name="weather")[0] == "d2"


@pytest.mark.parametrize(
    ("rolled", "modifier", "text"),
    [(11, -50, "Low"), (66, 50, "High"), (16, 1, "Middle"), (21, -1, "Low"), (15, 10, "Middle")],
)
def test_a_modified_total_always_has_a_row(rolled, modifier, text):
    table = read("11-16 Low\n21-56 Middle\n61-66 High").table

    assert table.row_at(rolled, modifier).text == text


PASTED = st.lists(
    st.sampled_from(
        [*'\n\n\n\n\t,;|"-–.: #+1123', "00", "d6", "Wolves", "\n1. ", "\n2 ", "\n- ", "\\", "\n3\t"]
    ),
    max_size=25,
).map("".join)


@given(PASTED, st.sampled_from(["", "", "d4", "2d6"]))
def test_any_text_is_refused_or_covers_its_die_and_reads_back_the_same(text, die):
    try:
        table = read(text, die).table
    except TableError:
        return

    for total in die_named(table.die).totals:
        assert sum(row.span.start <= total <= row.span.end for row in table.rows) == 1
    assert read(written(table), given_die(table)).table == table
