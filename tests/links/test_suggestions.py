import pytest

from campaigns.actions.sessions import session_start
from campaigns.rendering import preview_html
from scenes.actions.posts import post_write
from scenes.posts.cards import post_card
from tests.links.support import change, leads, links_in, suggested, urls, write
from wiki.links.suggestions import MOST_SUGGESTIONS


def followed(viewer, suggestions):
    html = preview_html(viewer, " ".join(each["insert"] for each in suggestions))
    return [address for _, address in links_in(html)]


def test_names_that_begin_with_what_was_typed_come_first(d100):
    write(d100.gm, "Old Vexillary", category="Place")
    write(d100.gm, "Convex")
    session_start(actor=d100.gm, title="Vexed")
    assert suggested(d100, d100.player, " VÉX") == [
        {"label": "Vex", "kind": "Character", "insert": "[[Vex]]"},
        {"label": "Vexed", "kind": "Session", "insert": "[[Vexed]]"},
        {"label": "Old Vexillary", "kind": "Place", "insert": "[[Old Vexillary]]"},
        {"label": "Convex", "kind": "Page", "insert": "[[Convex]]"},
    ]


def test_there_are_only_so_many_and_the_latest_come_before_anything_is_typed(d100):
    for number in range(MOST_SUGGESTIONS + 1):
        write(d100.gm, f"Room {number}")
    offered = suggested(d100, d100.gm, "")
    assert (len(offered), offered[0]["label"]) == (MOST_SUGGESTIONS, f"Room {MOST_SUGGESTIONS}")


@pytest.mark.parametrize("query", ["%", "_", "\0q", "q" * 5_000])
def test_odd_queries_find_nothing(d100, query):
    assert suggested(d100, d100.gm, query) == []


def test_each_namesake_can_be_linked(d100):
    first, second = write(d100.gm, "Vex"), write(d100.gm, "Vex")
    offered = suggested(d100, d100.player, "vex")
    assert [each["label"] for each in offered] == ["Vex", "Vex (1 of 2)", "Vex (2 of 2)"]
    assert followed(d100.player, offered) == urls(d100.vex, first, second)


def test_a_names_new_holder_can_be_linked_beside_its_old_one(d100):
    old = write(d100.gm, "Mill")
    notes = write(d100.gm, "Notes", "[[Mill]]")
    change(d100.gm, old, title="Ruin")
    new = write(d100.gm, "Mill")
    [offer] = suggested(d100, d100.gm, "mill")
    change(d100.gm, notes, body=f"[[Mill]] {offer['insert']}")
    assert leads(d100.gm, notes) == urls(old, new)


AWKWARD = [
    *("A]] b", "[[A", "A|B", "Room#3", "#1", "C# minor", "a\\", "a\\|b", "`a` *b*", "R&amp;D"),
    *("&#35;", "a~abcdef", "<b>", "D20 Inn", "2d6", "|", "~"),
]


def test_any_title_can_be_linked_in_a_table_and_in_a_post(d100):
    for title in AWKWARD:
        page = write(d100.gm, title)
        [insert] = [e["insert"] for e in suggested(d100, d100.gm, title) if e["label"] == title]
        text = f"{insert}\n\n| a |\n| - |\n| {insert} |"
        card = post_card(d100.gm, post_write(actor=d100.gm, text=text))
        for html in (preview_html(d100.gm, text), card):
            assert links_in(html) == [(title, page.get_absolute_url())] * 2
    assert not d100.campaign.rolls.exists()
