"""Whispers and mentions in the inbox."""

import pytest

from campaigns.access.notices import see_notices, unread_notices
from campaigns.actions.notices import notices_read
from campaigns.models import Notice
from scenes.actions.posts import post_edit, post_hide, post_restore, post_withdraw, post_write
from scenes.models import Post


def told():
    return sorted(Notice.objects.filter(read_at=None).values_list("member__name", "kind"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hello, says @player", []),
        ("@other and @gm", [("gm", "mention"), ("other", "mention")]),
        ("/w other Psst, @other, about @spectator", [("other", "whisper")]),
        ("/w other Ask @gm", [("gm", "mention"), ("other", "whisper")]),
        ("/w gm Is @other lying?", [("gm", "whisper")]),
    ],
)
def test_who_is_told(d100, text, expected):
    post_write(actor=d100.player, text=text)
    assert told() == expected


def test_only_an_open_mention_may_be_told_in_public(d100):
    post_write(actor=d100.player, text="Hello, @gm", character_id=d100.vex.id)
    post_write(actor=d100.player, text="/w other Ask @gm")
    assert {each.text: bool(each.public_text) for each in see_notices(unread_notices())} == {
        "Vex mentioned you.": True,
        "player mentioned you in a whisper.": False,
        "player whispered to you.": False,
    }


def test_a_notice_follows_its_post(d100):
    own = {"actor": d100.player, "post_id": post_write(actor=d100.player, text="@other").id}
    post_edit(text="@spectator", **own)
    assert told() == [("spectator", "mention")]
    post_withdraw(**own)
    assert told() == []
    post_restore(**own)
    assert told() == [("spectator", "mention")]
    post_edit(to=[d100.other_player.id], **own)
    assert told() == [("other", "whisper")]
    post_hide(actor=d100.gm, post_id=own["post_id"])
    assert told() == []


def test_withdrawing_clears_every_notice_whoever_has_it_by_now(d100):
    post = post_write(actor=d100.player, text="/w other Ask @gm")
    Post.objects.update(to=[d100.gm.id])  # As a merge leaves it.
    post_withdraw(actor=d100.player, post_id=post.id)
    assert told() == []


def test_an_edit_tells_nobody_twice(d100):
    post = post_write(actor=d100.player, text="@other")
    notices_read(user=d100.other_player.user, subjects=[post.id])
    post_edit(actor=d100.player, post_id=post.id, text="@other and @spectator")
    assert told() == [("spectator", "mention")]
