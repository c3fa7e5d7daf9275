from uuid import UUID, uuid4

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from campaigns.markdown import MOST_CARDS, plain_text, render

CAMPAIGN, ROLL = UUID(int=1), UUID(int=2)
PATH = f"/c/{CAMPAIGN}/rolls/{ROLL}/"


def html(text, **options):
    return BeautifulSoup(render(text, CAMPAIGN, **options), "html.parser")


def test_the_usual_marks_work():
    page = html("**a** *b* ~~c~~\n\n- d\n\n> e\n\n| f |\n|--:|\n| g |")
    found = [page.select_one(tag).text.strip() for tag in ("strong", "em", "s", "li", "td")]
    assert found == ["a", "b", "c", "d", "g"]
    assert not page.select("[style]")


def test_html_stays_text():
    typed = '<script>alert(1)</script> <span hx-get="/x" hx-trigger="load">'
    page = html(typed)
    assert [tag.name for tag in page.find_all()] == ["p"]
    assert page.text.strip() == typed


@pytest.mark.parametrize("address", ["javascript:alert(1)", "data:text/html,x", "file:///etc"])
def test_a_link_cannot_run_anything(address):
    assert not html(f"[go]({address})").select("[href]")


def test_a_picture_is_only_linked():
    page = html("![map](https://example.com/map.png)")
    assert not page.select("img")
    assert page.a["href"] == "https://example.com/map.png"
    assert "noreferrer" in page.a["rel"]


def test_a_bare_address_is_a_link_without_the_full_stop():
    assert html("See https://example.com/a?b=1&c=2.").a["href"] == "https://example.com/a?b=1&c=2"


def test_headings_fit_under_the_pages_own():
    page = html("## One\n#### Two\n## Three", top_heading=2)
    assert [tag.name for tag in page.find_all()] == ["h2", "h3", "h2"]


@pytest.mark.parametrize(
    "pasted", [PATH, f"http://192.168.1.4:8000{PATH}", f"Look: https://example.com{PATH}, wow"]
)
def test_a_pasted_link_to_a_roll_loads_its_card_from_this_site(pasted):
    holder = html(pasted).select_one("[hx-get]")
    assert holder["hx-get"] == reverse("roll_card", args=[CAMPAIGN, ROLL])
    assert (holder["hx-trigger"], holder["hx-swap"]) == ("load", "outerHTML")
    assert holder.a["href"].endswith(PATH)


@pytest.mark.parametrize(
    "text", [f"`{PATH}`", f"[the jump]({PATH})", f"/c/{UUID(int=3)}/rolls/{ROLL}/"]
)
def test_code_a_worded_link_and_another_campaigns_roll_load_nothing(text):
    assert not html(text).select("[hx-get]")


def test_cards_are_not_repeated_and_are_limited():
    assert len(html(f"{PATH}\n\n{PATH}").select("[hx-get]")) == 1
    many = html("\n".join(f"/c/{CAMPAIGN}/rolls/{uuid4()}/" for _ in range(MOST_CARDS + 5)))
    assert (len(many.select("[hx-get]")), len(many.select("a"))) == (MOST_CARDS, MOST_CARDS + 5)


def test_a_short_text_cannot_make_a_huge_page():
    wide_table = "|a" * 150 + "|\n" + "|-" * 150 + "|\n" + "x\n" * 150 + "\n"
    assert render(wide_table * 20).count("<table>") == 1
    references = f"[a]: https://example.com/{'x' * 5000}\n\n" + "[a] " * 1000
    assert len(render(references)) < 4 * len(references)


PIECES = ["<", ">", '"', "[a](", "![a](", ")", "http://x/", " onload=", "`", "\n", "*", "img", "&"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_text_gets_an_attribute_that_loads_or_runs(text):
    for tag in html(text).find_all():
        assert set(tag.attrs) <= {"href", "rel", "title"}


def test_plain_text_drops_the_marks():
    assert plain_text("# The *old* mill\n\n- a [door](/x)\nb") == "The old mill · a door b"


def test_an_excerpt_leaves_out_the_links_that_become_cards():
    assert plain_text(f"Before\n\n/c/{CAMPAIGN}/rolls/{uuid4()}/\n\nAfter") == "Before · After"


MILL = "https://en.wikipedia.org/wiki/Mill_(grinding)"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (MILL, MILL),
        (f"A mill (see {MILL}).", MILL),
        (f"**{MILL}**, then", MILL),
        (f"[{MILL}]({MILL})", MILL),
        ("(at https://example.com/a)", "https://example.com/a"),
        ("[https://example.com/?a[]]", "https://example.com/?a[]"),
        ("https://example.com/_a_/*b*/c_", "https://example.com/_a_/*b*/c_"),
    ],
)
def test_an_address_keeps_what_is_its_own_and_leaves_the_rest(text, address):
    assert [link["href"] for link in html(text).select("a")] == [address]


@pytest.mark.parametrize(
    "text",
    [
        "2d6*10 and 3d6*100",
        "STR*DEX and CON*WIS",
        "level*2 or 3*STR",
        "(1d6+2)*10, (a+b)*(c+d), x*(2+y)*3",
    ],
)
def test_a_times_sign_is_not_emphasis(text):
    assert (html(text).text.strip(), plain_text(text)) == (text, text)


def test_dice_can_still_be_emphasised():
    page = html("*2d6*10* gold, **3d6*100** silver and *4* gems")
    assert [tag.text for tag in page.select("em, strong")] == ["2d6*10", "3d6*100", "4"]
