"""A post in the Markdown of a session's record, as a program that allows HTML would show it."""

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from scenes.actions.posts import post_edit
from scenes.posts import markup
from scenes.posts.entries import PostEntries
from tests.posts.cards import post_with, words

ELSEWHERE = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def shown(viewer, post):
    post.refresh_from_db()
    markdown = "".join(PostEntries().markdown(viewer, [post]))
    return BeautifulSoup(ELSEWHERE.render(f"{markdown}- The next entry\n"), "html.parser")


def outline(node):
    return [each.name for each in node.find_all() if each.name not in ("p", "div")], words(node)


def test_it_reads_as_it_does_on_the_site(d100):
    text = (
        "A *b* **c** ~~d~~ `e `` f` 2d6*10 [g](https://example.com/a_(b))\nnext line\n\n"
        "> quoted\n> > twice\n\n3. one\n4. two\n   - inner\n\n---\n\n"
        "````\n```\n# code\n````\n\n|a|b|\n|-|-|\n|1 \\| 2|`x \\| y`|"
    )
    quotation = shown(d100.gm, post_with(d100.player, text)).blockquote
    assert outline(quotation) == outline(BeautifulSoup(markup.render(text), "html.parser"))


@pytest.mark.parametrize(
    "text",
    [
        "# Scene\n\nScene\n===\n\nText\n\\===\n\nText\n\\---",
        "Hi\n\n- 19:00 Vex, Attack: **Critical**\n\n## Rolls",
        "<h1>Scene</h1><script>alert(1)</script> <img src=x> &lt;h2&gt;",
        "![spy](https://example.com/x.png) \\![spy](https://example.com/x.png)",
        "```\nnever closed",
        "a&#10;&#10;# Scene\u2028# Scene\n\n```\na\u2028# Scene\n```",
        "[x]: https://example.com\n\n<!--",
    ],
)
def test_it_stays_within_its_quotation(d100, text):
    page = shown(d100.gm, post_with(d100.player, text))
    assert not page.select("h1, h2, h3, h4, h5, h6, script, img")
    _, following = page.ul.find_all("li", recursive=False)
    assert words(following) == "The next entry"


def test_it_tells_who_spoke_to_whom_and_what_they_rolled(d100):
    text = "/w other /me stabs [[1d20 vs 10]] for [[1d4]]"
    post = post_with(d100.player, text, 12, 3, character_id=d100.vex.id)
    post_edit(actor=d100.player, post_id=post.id, text="stabs [[1d20 vs 10]] for [[1d8]]")
    assert words(shown(d100.gm, post).li).split(" ", 1)[1] == (
        "Vex (whisper to other and the GMs; edited) "
        "Vex stabs [1d20 vs 10: 12 Success] for [1d8, not rolled] "
        "Also rolled, and since edited out: [1d4: 3]"
    )
