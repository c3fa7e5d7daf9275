import pytest

from campaigns.models import Campaign
from campaigns.systems import SYSTEMS
from campaigns.systems.two_d10 import TwoD10
from tests.support.cast import client_of
from tests.support.html import soup, text


def rules(cast, **query):
    return client_of(cast.spectator).get(cast.url("rules"), query)


def rows(page, within="main"):
    found = soup(page).select(f"{within} tbody tr")
    return [[cell.get_text(strip=True) for cell in row.select("th, td")] for row in found]


def test_every_ruling_has_its_reason(cast):
    rulings = soup(rules(cast)).select(".ruling")
    assert len(rulings) == {"d100": 3, "2d10": 4}[cast.campaign.system]
    assert all(r.h3.text.startswith("Ruling:") and "Why:" in r.text for r in rulings)


def test_the_d100_tables(d100):
    table = rows(rules(d100))
    assert table[:8] == [
        ["Exceptional Success", "6 or more"],
        ["Major Success", "4 to 5"],
        ["Strong Success", "2 to 3"],
        ["Narrow Success", "0 to 1"],
        ["Narrow Failure", "−1 to 0"],
        ["Strong Failure", "−3 to −2"],
        ["Major Failure", "−5 to −4"],
        ["Exceptional Failure", "−6 or less"],
    ]
    assert ["65", "00", "−4", "Major Failure"] in table


def test_the_2d10_tables_and_credit(two_d10):
    page = rules(two_d10)
    table = rows(page)
    assert ["Easy", "14 or more", "8 to 13", "7 or less", "never"] in table
    assert ["Extreme", "38 or more", "32 to 37", "26 to 31", "25 or less"] in table
    assert ["+0", "100%", "79%", "28%", "1%", "1%"] in table
    assert ["Success", "1 to 5"] in table
    assert "Impossible 38 or more" in text(page, ".bands")
    assert "Justin Smith’s Ghostburn" in text(page)


@pytest.mark.parametrize(
    ("system", "query", "success", "row"),
    [
        ("d100", {"number": "65"}, "65%", ["Exceptional Success", "9%"]),
        ("d100", {"number": "150", "reading": "pass_or_fail"}, "95%", ["Failure", "5%"]),
        ("d100", {"number": "5", "opponent": "5"}, "4.75%", ["Both Fail", "90.25%"]),
        ("two_d10", {"number": "−3", "difficulty": "easy"}, "100%", ["Fade", "45%"]),
        ("two_d10", {"number": "0", "opponent": "0"}, "53.35%", ["Fade", "6.69%"]),
    ],
)
def test_the_calculator_needs_no_script(request, system, query, success, row):
    page = rules(request.getfixturevalue(system), **query)
    assert text(page, ".chance strong") == success
    assert row in rows(page, "#answer")


@pytest.mark.parametrize("query", [{"number": "lots"}, {"number": "201"}, {"difficulty": "silly"}])
def test_the_calculator_names_the_field_at_fault(two_d10, query):
    page = rules(two_d10, **query)
    assert page.status_code == 400
    assert text(page, f"#id_{next(iter(query))}_error")


def test_the_calculator_shows_the_difficulty_that_it_assumed(two_d10):
    assert text(rules(two_d10, number="4"), "option[selected]") == "Moderate"


def test_a_system_without_a_page_gets_the_generic_one(two_d10, monkeypatch):
    class Homebrew(TwoD10):
        key = name = "homebrew"

    monkeypatch.setitem(SYSTEMS, "homebrew", Homebrew())
    Campaign.objects.update(system="homebrew")

    page = rules(two_d10, number="0")

    assert text(page, "h1") == "The homebrew rules"
    assert ["Success", "It works. Counts as a success."] in rows(page)
    assert text(page, ".chance strong") == "79%"
