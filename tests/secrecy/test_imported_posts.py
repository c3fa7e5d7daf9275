"""A private message from another tool changes nothing that others than GMs can fetch."""

import pytest

from campaigns.actions.members import member_set_role
from campaigns.actions.portraits import portrait_set
from rolls.access.visibility import onlooker
from scenes.access.posts import see_posts, visible_posts
from scenes.actions.posts import post_hide
from scenes.models import Post
from tests.api.calls import Caller
from tests.logs.support import AXE, batch_of, told
from tests.secrecy.test_posts import all_that_is_shown
from tests.secrecy.test_threads import KEYS
from tests.sharing.support import public_record, visit
from tests.support.cast import client_of, picture
from tests.support.downloads import body
from tests.support.html import soup


def everything(cast, who, caller, link):
    client, session = client_of(who), link.session_id
    pages = [
        *(cast.url("log") + query for query in ("?only=rolls", "?only=story", "?q=mordant")),
        *(cast.url("search") + query for query in ("?q=axe", "?q=mordant", "?q=player")),
        cast.url("session_record", session),
    ]
    return (
        *all_that_is_shown(cast, who, caller),
        *(KEYS.sub(r"\1", str(soup(client.get(page)).main)) for page in pages),
        body(client.get(cast.url("session_record_md", session))),
        visit(link).content,
    )


@pytest.mark.parametrize("has_open_ones", [False, True])
@pytest.mark.parametrize("name", ["player", "spectator", "gm"])
def test_a_private_message_leaves_no_trace(d100, name, has_open_ones):
    """The player is the one who said it, and the GM has stepped down since importing it."""
    link, who, new_gm = public_record(d100), getattr(d100, name), d100.other_player
    portrait_set(actor=d100.gm, character_id=d100.vex.id, picture=picture())
    member_set_role(actor=d100.gm, member_id=new_gm.id, role="gm")
    member_set_role(actor=new_gm, member_id=d100.gm.id, role="player")
    batch = has_open_ones and batch_of(d100.gm)
    if batch:
        told(batch, "Stranger", "Who is Mordant?", session=link.session)
    caller = Caller(who)
    before = everything(d100, who, caller, link)

    batch, secret = batch or batch_of(d100.gm), {"private": True, "session": link.session}
    posts = [
        told(batch, "Mordant", "A cursed gate", AXE, **secret),
        told(batch, "Kev", "A cursed gate", AXE, member=d100.player, **secret),
        told(batch, "Vex", "", AXE, character=d100.vex, **secret),
    ]
    for hidden in True, False:
        post_hide(actor=new_gm, post_id=posts[1].id, hidden=hidden)
    assert everything(d100, who, caller, link) == before
    for post in posts:
        caller("GET", f"posts/{post.id}/", status=404)
        caller("GET", f"log/?cursor={post.id}", status=400)
    assert client_of(who).get(d100.url("speaker_portrait", d100.vex.id)).status_code == 404
    assert len(Caller(new_gm).results("log/?q=axe")) == 3


def test_the_queries_and_the_view_agree(d100):
    batch = batch_of(d100.gm)
    for private in False, True:
        told(batch, "Kev", "Hello", member=d100.player, private=private)
        post_hide(actor=d100.gm, post_id=told(batch, "Kev", "Rude", private=private).id)
    for viewer, count in (d100.gm, 4), (d100.player, 1), (onlooker(d100.campaign), 1):
        seen = see_posts(Post.objects.all(), viewer)
        assert {each.id for each in seen} == {each.id for each in visible_posts(viewer)}
        assert [each.is_own for each in seen] == [False] * count
