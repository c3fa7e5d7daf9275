import pytest

from bridges.logs.formats.markup import MarkupError, parse_html
from bridges.logs.formats.plain_text import plain_text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("", ""),
        ("  Steer\n north ", "Steer north"),
        ("1 &lt; 2 &amp; <b>bo</b>ld&nbsp;<i>é</i>", "1 < 2 & bold é"),
        ("1 < 2, <3", "1 < 2, <3"),
        ("One<br>Two<br><br><br><br>Three<br>", "One\nTwo\n\nThree"),
        ("<h3>Axe</h3> <div><p>Heavy.</p> <p>Old.</p></div>", "Axe\nHeavy.\nOld."),
        ("<ul><li><p>Rope</p></li><li></li><li>Oil</li></ul>Go", "• Rope\n• Oil\nGo"),
        ("<ol><li>Rope<li hidden>Key<li>Oil</ol>", "1. Rope\n2. Oil"),
        (
            "<table><tr><th>d4<th>Find<tr><td><p>1</p><td><td><p>Rope</p><td></table>Go",
            "d4 | Find\n1 | Rope\nGo",
        ),
        ("<pre>One\nTwo</pre>", "One\nTwo"),
        ("A<script>alert(1)</script><style>p {}</style><button>Hit</button><!-- no -->", "A"),
        ('A<p hidden>B</p><p style="color: red; DISPLAY : none">C</p><p class="hidden">D', "A"),
        ('<img src="https://example.com/a.png">A<img src="b.png" alt="map">', "A map"),
        ('<a href="https://example.com/">The map</a>', "The map"),
        ("One</div></body></html> two", "One two"),
        ('<meta charset="latin-1">é', "é"),
        ("<b>a\x00b\ud800c</b>", "a\ufffdb?c"),
    ],
)
def test_html_reads_as_a_browser_shows_it(html, text):
    assert plain_text(html) == (text, False)


@pytest.mark.parametrize(
    "mark",
    [
        'class="secret"',
        'class="card gm-only"',
        'class="gmnote"',
        'data-visibility="gm"',
        'data-visibility="owner"',
        'class="secret" style="display: none"',
    ],
)
def test_a_part_for_gms_is_left_out_unless_asked_for(mark):
    html = f"<p>A chest.</p><section {mark}><p>It bites.</p></section>"
    assert plain_text(html) == ("A chest.", True)
    assert plain_text(html, with_secrets=True) == ("A chest.\nIt bites.", True)


def test_a_revealed_secret_is_open():
    assert plain_text('<section class="secret revealed">It bit.</section>') == ("It bit.", False)


def test_a_stand_in_replaces_an_element_and_never_meets_a_secret_one():
    met = []

    def total(element):
        if "roll" not in element.classes:
            return None
        met.append(element.get("data-total"))
        return met[-1]

    html = (
        'I see <a class="roll" data-total="3"><i>1d4</i></a> sails.'
        '<p class="secret"><a class="roll" data-total="9"></a></p>'
    )
    assert plain_text(html, total).text == "I see 3 sails."
    assert met == ["3"]


@pytest.mark.parametrize(
    ("html", "why"),
    [("<div>" * 10_000, "nested more than 100 deep"), ("<br>" * 60_000, "50,000 elements")],
    ids=["deep", "long"],
)
def test_html_past_a_limit_is_refused_and_the_next_is_read(html, why):
    with pytest.raises(MarkupError, match=why):
        plain_text(html)
    assert plain_text("<p>Next</p>").text == "Next"


def test_a_tag_may_have_any_number_of_attributes():
    names = " ".join(f"a{number}" for number in range(50_000))
    assert len(parse_html(f"<p {names}>").elements()[0].attributes) == 50_000
