"""A post that someone may not see changes nothing that they can fetch."""

from itertools import product

import pytest

from campaigns.actions.members import member_set_role
from campaigns.actions.portraits import portrait_set
from campaigns.models import Notice
from rolls.access.visibility import onlooker
from scenes.access.posts import readable_posts, see_posts, visible_posts
from scenes.actions.posts import post_edit, post_hide, post_restore, post_withdraw, post_write
from scenes.models import Post
from tests.api.calls import Caller
from tests.api.test_events import missed
from tests.secrecy.test_threads import KEYS
from tests.support.cast import client_of, picture
from tests.support.html import soup

PATHS = "posts/", "log/", "log/?q=cursed", "rolls/", "characters/", "", "/notices/"


def all_that_is_shown(cast, who, caller):
    client = client_of(who)
    pages = cast.url("table"), cast.url("table_display"), cast.url("characters"), "/notices/"
    shown = [KEYS.sub(r"\1", str(soup(client.get(page)).body)) for page in pages]
    return *shown, *(caller("GET", path) for path in PATHS), missed(caller)


@pytest.mark.parametrize("name", ["other_player", "spectator"])
def test_a_whisper_leaves_no_trace(d100, name):
    gm, who = d100.gm, getattr(d100, name)
    caller, whisper = Caller(who), {"to": [d100.player.id], "character_id": d100.guard.id}
    before = all_that_is_shown(d100, who, caller)
    post = post_write(actor=gm, text="A cursed gate [[1d20]], @other @spectator", **whisper)
    assert all_that_is_shown(d100, who, caller) == before
    post_edit(actor=gm, post_id=post.id, text="Still cursed, @other")
    for action in (post_withdraw, post_restore, post_hide):
        action(actor=gm, post_id=post.id)
    assert all_that_is_shown(d100, who, caller) == before
    assert not Notice.objects.filter(member=who).exists()
    for method, path in ("GET", ""), ("DELETE", ""), ("GET", "versions/"), ("POST", "restore/"):
        caller(method, f"posts/{post.id}/{path}", status=404)
    caller("GET", f"posts/?cursor={post.id}", status=400)


def test_a_listener_learns_only_the_name_of_a_secret_npc(d100):
    portrait_set(actor=d100.gm, character_id=d100.guard.id, picture=picture())
    post_write(actor=d100.gm, text="/w player Psst", character_id=d100.guard.id)
    shown = str(all_that_is_shown(d100, d100.player, Caller(d100.player)))
    assert "Gate guard" in shown
    assert str(d100.guard.id) not in shown
    portrait = d100.url("speaker_portrait", d100.guard.id)
    assert client_of(d100.player).get(portrait).status_code == 404


@pytest.mark.parametrize("way", ["edited", "withdrawn", "hidden"])
def test_text_that_has_gone_is_for_gms_alone(d100, way):
    post = post_write(actor=d100.player, text="A cursed gate")
    if way == "edited":
        post_edit(actor=d100.player, post_id=post.id, text="A gate")
    elif way == "withdrawn":
        post_withdraw(actor=d100.player, post_id=post.id)
    else:
        post_hide(actor=d100.gm, post_id=post.id)
    for who in (d100.player, d100.other_player):
        caller = Caller(who)
        assert "cursed gate" not in str(all_that_is_shown(d100, who, caller))
        assert caller.results("log/?q=cursed") == []
    path = f"posts/{post.id}/{'versions/' if way == 'edited' else ''}"
    assert "cursed gate" in str(Caller(d100.gm)("GET", path))


def test_what_becomes_of_a_hidden_post_is_no_news_to_others(d100):
    post, other = post_write(actor=d100.player, text="Rude"), Caller(d100.other_player)
    post_hide(actor=d100.gm, post_id=post.id)
    before = missed(other)
    post_withdraw(actor=d100.player, post_id=post.id)
    post_hide(actor=d100.gm, post_id=post.id, hidden=False)
    assert missed(other) == before


def test_a_former_gm_loses_the_whispers_and_their_notices(d100):
    post_write(actor=d100.player, text="/w gm A cursed gate")
    member_set_role(actor=d100.gm, member_id=d100.other_player.id, role="gm")
    member_set_role(actor=d100.other_player, member_id=d100.gm.id, role="player")
    caller = Caller(d100.gm)
    assert caller.results("posts/") == caller.results("/notices/") == []
    assert not Notice.objects.filter(member=d100.gm).exists()


def test_the_queries_and_the_view_agree(d100):
    people = d100.gm, d100.player, d100.other_player, d100.spectator
    audiences = None, [], [d100.other_player.id], [d100.player.id, d100.spectator.id]
    for author, to, withdrawn, hidden in product(people[:2], audiences, *[(False, True)] * 2):
        post = post_write(actor=author, text="Hello", to=to)
        post_hide(actor=d100.gm, post_id=post.id, hidden=hidden)
        if withdrawn:
            post_withdraw(actor=author, post_id=post.id)
    for viewer in (*people, onlooker(d100.campaign)):
        seen = see_posts(Post.objects.all(), viewer)
        assert {each.id for each in seen} == {each.id for each in visible_posts(viewer)}
        assert {e.id for e in seen if e.text} == {each.id for each in readable_posts(viewer)}
