"""Who may say what, as whom, and what becomes of it."""

from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from campaigns.actions.campaigns import campaign_set_archived, campaign_update
from campaigns.actions.characters import character_delete, character_update
from campaigns.actions.locking import backdated
from campaigns.actions.members import member_leave, member_set_role
from campaigns.actions.portraits import portrait_set
from campaigns.actions.sessions import scene_set, session_start, session_undo_start
from rolls.access.visibility import onlooker
from rolls.actions.free_dice import roll_free
from scenes.access.posts import can_post, get_post, see_posts, see_versions, speakers_of
from scenes.actions import posts as actions
from scenes.actions.posts import post_edit, post_hide, post_restore, post_withdraw, post_write
from tests.support.cast import client_of, make_cast, picture


def seen(post, viewer):
    viewer.refresh_from_db()
    viewer.campaign.refresh_from_db()
    return see_posts([get_post(viewer, post.id)], viewer)[0]


def test_each_voice(d100):
    posts = [
        post_write(actor=d100.spectator, text="Hello"),
        post_write(actor=d100.player, text="Hello", character_id=d100.vex.id),
        post_write(actor=d100.gm, text="Night falls", narrator=True),
    ]
    assert [(each.voice, each.speaker) for each in see_posts(posts, d100.other_player)] == [
        ("self", "spectator"),
        ("character", "Vex"),
        ("narrator", "Narrator"),
    ]


def test_nobody_speaks_for_another(d100):
    for actor, voice in (
        (d100.player, {"character_id": d100.zoe.id}),
        (d100.player, {"narrator": True}),
        (d100.spectator, {"character_id": d100.vex.id}),
    ):
        with pytest.raises(PermissionDenied):
            post_write(actor=actor, text="Hello", **voice)
    with pytest.raises(ValidationError, match="no such character"):
        post_write(actor=d100.player, text="Hello", character_id=d100.guard.id, introduce=True)


def test_whom_each_can_speak_as(d100):
    def offered(viewer):
        return [(each.name, each.is_secret) for each in speakers_of(viewer)]

    assert offered(d100.gm) == [("Vex", False), ("Zoë", False), ("Gate guard", True)]
    assert (offered(d100.player), offered(d100.spectator)) == ([("Vex", False)], [])


def test_a_secret_npc_is_introduced_only_once_that_is_agreed(d100):
    halt = {"actor": d100.gm, "character_id": d100.guard.id}
    with pytest.raises(ValidationError) as refusal:
        post_write(text="Halt", **halt)
    assert "will introduce" in refusal.value.message_dict["introduce"][0]
    with pytest.raises(ValidationError):
        post_write(text="Halt [[1d20+@Nothing]]", introduce=True, **halt)
    assert not d100.campaign.characters.get(is_npc=True).introduced
    post_write(text="Halt", introduce=True, **halt)
    assert d100.campaign.characters.get(is_npc=True).introduced


def test_an_npc_shows_its_face_while_it_has_a_post(d100):
    portrait_set(actor=d100.gm, character_id=d100.guard.id, picture=picture())
    post = post_write(actor=d100.gm, text="Halt", character_id=d100.guard.id, introduce=True)
    client, address = client_of(d100.player), seen(post, d100.player).portrait_url
    assert client.get(address)["Content-Type"] == "image/webp"
    post_withdraw(actor=d100.gm, post_id=post.id)
    assert client.get(address).status_code == 404


def test_a_post_keeps_the_name_of_a_character_who_has_gone(d100):
    post = post_write(actor=d100.player, text="Hello", character_id=d100.vex.id)
    character_update(actor=d100.gm, character_id=d100.vex.id, name="Max")
    character_delete(actor=d100.gm, character_id=d100.vex.id)
    assert (seen(post, d100.gm).speaker, seen(post, d100.gm).character_id) == ("Vex", None)


def test_a_post_is_in_the_session_and_the_scene_and_ahead_of_its_rolls(d100):
    session = session_start(actor=d100.gm)
    scene_set(actor=d100.gm, scene="The gate")
    (earlier,) = roll_free(actor=d100.gm, dice="d6")
    post = post_write(actor=d100.player, text="[[d6]]")
    assert (post.session_id, post.scene) == (session.id, "The gate")
    assert earlier.created_at < post.created_at < post.rolls.get().roll.created_at


def test_undoing_a_start_keeps_the_posts(d100):
    session = session_start(actor=d100.gm)
    post = post_write(actor=d100.player, text="Hello")
    session_undo_start(actor=d100.gm, session_id=session.id)
    assert seen(post, d100.player).session_id is None


@pytest.mark.parametrize(
    ("posting", "allowed"),
    [("everyone", {"gm", "player", "spectator"}), ("players", {"gm", "player"}), ("nobody", set())],
)
def test_turning_posts_off(d100, posting, allowed):
    posts = {
        who: post_write(actor=who, text="Hi") for who in (d100.gm, d100.player, d100.spectator)
    }
    campaign_update(actor=d100.gm, posting=posting)
    for who, post in posts.items():
        assert seen(post, who).can_edit == can_post(who) == (who.name in allowed)
        if who.name in allowed:
            post_write(actor=who, text="More")
        else:
            with pytest.raises(PermissionDenied, match="turned off"):
                post_write(actor=who, text="More")
            with pytest.raises(PermissionDenied, match="turned off"):
                post_edit(actor=who, post_id=post.id, text="More")
        assert post_withdraw(actor=who, post_id=post.id).withdrawn_at
    assert not can_post(onlooker(d100.campaign))


def test_an_archived_campaign_offers_nothing(d100):
    post = post_write(actor=d100.gm, text="The end")
    campaign_set_archived(actor=d100.gm, archived=True)
    view = seen(post, d100.gm)
    assert not (view.can_edit)
    assert not (view.can_withdraw)
    assert not (view.can_hide)
    assert not can_post(d100.gm)


def test_edits_are_kept_up_to_a_limit(d100, monkeypatch):
    monkeypatch.setattr(actions, "POST_EDITS", 2)
    post = post_write(actor=d100.player, text="/me waves")
    for text in ("waves", "bows", "/me bows", "leaves"):
        post = post_edit(actor=d100.player, post_id=post.id, text=text)
    assert [each.text for each in see_versions(post, d100.gm)] == ["bows", "waves"]
    assert (post.is_emote, post.search.strip()) == (True, "leaves")
    with pytest.raises(ValidationError, match="edited 2 times"):
        post_edit(actor=d100.player, post_id=post.id, text="returns")


def test_only_its_author_changes_a_post_and_only_a_gm_hides_it(d100):
    post = post_write(actor=d100.player, text="Hello")
    for action in (post_edit, post_withdraw, post_restore):
        with pytest.raises(PermissionDenied, match="its author"):
            action(actor=d100.gm, post_id=post.id)
    with pytest.raises(PermissionDenied):
        post_hide(actor=d100.player, post_id=post.id)


def test_an_author_cannot_get_round_a_gm(d100):
    own = {"actor": d100.player, "post_id": post_write(actor=d100.player, text="Rude").id}
    post_hide(actor=d100.gm, post_id=own["post_id"])
    with pytest.raises(ValidationError, match="hidden"):
        post_edit(text="Ruder", **own)
    post_withdraw(**own)
    assert not post_restore(**own).is_standing


def test_a_former_gm_no_longer_narrates(d100):
    post = post_write(actor=d100.gm, text="Night falls", narrator=True)
    member_set_role(actor=d100.gm, member_id=d100.player.id, role="gm")
    member_set_role(actor=d100.player, member_id=d100.gm.id, role="player")
    assert not seen(post, d100.gm).can_edit
    with pytest.raises(PermissionDenied):
        post_edit(actor=d100.gm, post_id=post.id, text="Gold falls")
    post_withdraw(actor=d100.gm, post_id=post.id)
    assert not seen(post, d100.gm).can_restore
    with pytest.raises(PermissionDenied):
        post_restore(actor=d100.gm, post_id=post.id)


def test_an_edit_mends_the_speaker_or_the_listeners_unless_it_rolled(d100):
    plain, rolled = (post_write(actor=d100.player, text=text) for text in ("Psst", "Psst [[d6]]"))
    for change in ({"character_id": d100.vex.id}, {"text": "/w other Psst"}, {"to": []}):
        post_edit(actor=d100.player, post_id=plain.id, **change)
        with pytest.raises(ValidationError, match="has rolled"):
            post_edit(actor=d100.player, post_id=rolled.id, **change)
    post = post_edit(actor=d100.player, post_id=plain.id, text="Still secret", to=None)
    assert (post.speaker, post.is_whisper, post.to) == ("Vex", True, [])
    with pytest.raises(ValidationError, match="rolls no dice"):
        post_edit(actor=d100.player, post_id=plain.id, text="/r 1d6")


def test_a_whisper_outlasts_its_listener(d100):
    post = post_write(actor=d100.player, text="/w other Psst")
    member_leave(actor=d100.other_player)
    post_edit(actor=d100.player, post_id=post.id, text="Psst!", to=post.to)
    assert [each.name for each in seen(post, d100.player).to] == ["other"]
    with pytest.raises(ValidationError, match="not in this campaign"):
        post_write(actor=d100.player, text="Psst", to=post.to)


def test_a_retry_finds_its_whisper_although_the_listener_has_left(d100):
    whisper = {"actor": d100.player, "text": "/w other Psst [[1d6]]"}
    post = post_write(key="a", **whisper)
    member_leave(actor=d100.other_player)
    assert post_write(key="a", **whisper) == post
    with pytest.raises(ValidationError, match="Nobody here"):
        post_write(key="b", **whisper)
    post_write(actor=d100.player, text="The refusal did not spend the key", key="b")
    assert d100.campaign.rolls.count() == 1


def test_the_limit_is_the_accounts_and_apart_from_that_on_rolls(d100, settings):
    settings.ROLLBOOK_POSTS_PER_MINUTE, settings.ROLLBOOK_ROLLS_PER_MINUTE = 2, 1
    elsewhere = make_cast("d100", name="Another")
    post = post_write(actor=d100.player, text="One", key="a")
    roll_free(actor=d100.player, dice="d6")
    post_edit(actor=d100.player, post_id=post.id, text="Two")
    with pytest.raises(actions.TooManyPostsError, match="post 2 times a minute"):
        post_write(actor=elsewhere.player, text="Three")
    assert post_write(actor=d100.player, text="One", key="a") == post
    post_write(actor=d100.other_player, text="One")
    with backdated(timezone.now() + timedelta(seconds=61)):
        post_write(actor=d100.player, text="Three")
