"""A picture is as secret as the places that use it, and a showing as its audience."""

from uuid import uuid4

import pytest

from campaigns.actions.notes import (
    note_restore,
    note_write,
    page_create,
    page_delete,
    page_update,
    secret_reveal,
)
from campaigns.rendering import html_for, preview_html
from campaigns.secret_blocks import Block, parts
from scenes.actions.posts import post_edit, post_hide, post_withdraw, post_write
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.pictures.support import add, seen_by
from tests.support.cast import client_of
from wiki.actions.showings import page_show, picture_show, showing_take_back

EVERYONE = {"player", "other", "spectator"}


@pytest.fixture
def plan(d100):
    return add(d100.gm)


def secret(text):
    return f"::: secret\n{text}\n:::"


def save(actor, page, **changes):
    return page_update(actor=actor, note_id=page.id, **changes)


def told(member):
    return [event.kind for event in member.campaign.events.all() if event.reaches(member)]


def test_an_unused_picture_is_for_whoever_added_it(d100):
    assert seen_by(d100, add(d100.player)) == {"player"}


def test_it_follows_a_pages_readers(d100, plan):
    page = page_create(actor=d100.gm, title="Mill", body=plan.markdown(), for_gms=True)
    assert seen_by(d100, plan) == set()
    save(d100.gm, page, readers=[d100.player.id])
    assert seen_by(d100, plan) == {"player"}
    save(d100.gm, page, readers=[], for_gms=False)
    assert seen_by(d100, plan) == EVERYONE
    page_delete(actor=d100.gm, note_id=page.id)
    assert seen_by(d100, plan) == set()


def test_an_npcs_background_shows_it_to_nobody(d100, plan):
    note_write(actor=d100.gm, character_id=d100.guard.id, body=plan.markdown())
    assert seen_by(d100, plan) == set()


@pytest.mark.parametrize("was_pasted", [False, True])
def test_a_secret_block_keeps_it_until_it_is_revealed(d100, plan, was_pasted):
    page = page_create(actor=d100.gm, title="Mill", body=f"Old.\n\n{secret(plan.markdown())}")
    if was_pasted:
        page = save(d100.player, page, body=f"Old. {plan.markdown()}")
        page = save(d100.gm, page, body=f"Very {page.body}")
    assert seen_by(d100, plan) == set()
    block = next(part for part in parts(page.body) if isinstance(part, Block))
    secret_reveal(actor=d100.gm, note_id=page.id, key=block.key)
    assert seen_by(d100, plan) == EVERYONE


def test_a_pasted_address_opens_nothing_even_after_a_gms_save_and_a_move(d100, plan):
    page = page_create(actor=d100.player, title="Loot", body=plan.markdown())
    post_write(actor=d100.player, text=plan.markdown())
    save(d100.gm, page, body=f"Tidied. {plan.markdown()}")
    assert seen_by(d100, plan) == set()
    copy = imported(d100.gm.user, exported(d100.gm)).campaign
    assert "<img" not in html_for(copy.members.get(name="player"), copy.notes.get())
    assert "<img" in html_for(copy.members.get(name="gm"), copy.notes.get())


def test_a_hidden_picture_reads_as_one_that_never_was(d100, plan):
    text = plan.markdown("Map")
    never = text.replace(str(plan.id), str(uuid4()))
    assert preview_html(d100.player, text) == preview_html(d100.player, never)
    player = Caller(d100.player)
    assert player("GET", "pictures/")["results"] == []
    player("GET", f"pictures/{plan.id}/", status=404)
    assert client_of(d100.player).get(plan.page_url).status_code == 404


def test_an_earlier_version_shows_it_to_those_who_read_that(d100, plan):
    body = plan.markdown()
    page = page_create(actor=d100.gm, title="Mill", body=body, readers=[d100.player.id])
    save(d100.gm, page, body="Gone.", readers=[d100.player.id, d100.other_player.id])
    assert seen_by(d100, plan) == {"player"}
    save(d100.other_player, page, body=f"Back? {body}")
    assert seen_by(d100, plan) == {"player"}
    save(d100.gm, page, for_gms=True)
    save(d100.gm, page, for_gms=False)
    assert seen_by(d100, plan) == set()


def test_a_player_restores_a_version_with_its_picture(d100, plan):
    page = page_create(actor=d100.gm, title="Mill", body=plan.markdown())
    save(d100.player, page, body="Oops.")
    note_restore(actor=d100.player, note_id=page.id, version_id=page.versions.get().id)
    page.versions.all().delete()
    assert seen_by(d100, plan) == EVERYONE


def test_it_follows_a_post(d100, plan):
    whisper = post_write(actor=d100.gm, text=plan.markdown(), to=[d100.player.id])
    assert seen_by(d100, plan) == {"player"}
    passed_on = post_write(actor=d100.player, text=f"Look! {plan.markdown()}")
    assert seen_by(d100, plan) == EVERYONE
    post_hide(actor=d100.gm, post_id=passed_on.id)
    assert seen_by(d100, plan) == {"player"}
    post_withdraw(actor=d100.gm, post_id=whisper.id)
    assert seen_by(d100, plan) == set()


def test_a_posts_earlier_text_is_for_gms(d100, plan):
    post = post_write(actor=d100.gm, text=plan.markdown())
    post_edit(actor=d100.gm, post_id=post.id, text="Never mind.")
    assert seen_by(d100, plan) == set()


def test_a_browsers_copy_ends_with_the_right_to_see_it(d100, plan):
    page = page_create(actor=d100.gm, title="Mill", body=plan.markdown())
    player = client_of(d100.player)
    first = player.get(plan.get_absolute_url())
    assert set(first["Cache-Control"].split(", ")) == {"private", "no-cache"}
    again = {"If-None-Match": first["ETag"]}
    assert player.get(plan.get_absolute_url(), headers=again).status_code == 304
    save(d100.gm, page, for_gms=True)
    assert player.get(plan.get_absolute_url(), headers=again).status_code == 404


def test_what_one_player_is_shown_leaves_no_trace_for_others(d100, plan):
    def traces():
        other = Caller(d100.other_player)
        display = client_of(d100.gm).get(d100.url("table_display")).text
        return other("GET", "log/"), other("GET", "log/?q=cellar"), told(other_player), display

    other_player = d100.other_player
    page = page_create(actor=d100.gm, title="Cellar", body=plan.markdown(), for_gms=True)
    before = traces()
    showing = picture_show(actor=d100.gm, picture_id=plan.id, to=d100.player.id, caption="Cellar")
    assert traces() == before
    assert seen_by(d100, plan) == {"player"}
    assert client_of(d100.player).get(page.get_absolute_url()).status_code == 404
    assert "Cellar" not in client_of(d100.player).get(plan.page_url).text
    showing_take_back(actor=d100.gm, showing_id=showing.id)
    assert seen_by(d100, plan) == set()
    page_show(actor=d100.gm, note_id=page.id, to=d100.player.id, open_page=True)
    assert traces() == before


def test_a_shown_page_keeps_its_secrets(d100, plan):
    body = f"{secret(f'Wolves {plan.markdown()}')}\n\nA mill."
    page = page_create(actor=d100.gm, title="Mill", body=body)
    page_show(actor=d100.gm, note_id=page.id)
    for viewer, route in [(d100.gm, "table_display"), (d100.player, "table")]:
        text = client_of(viewer).get(d100.url(route)).text
        assert "A mill." in text
        assert "Wolves" not in text
        assert str(plan.id) not in text
    before = told(d100.player)
    save(d100.gm, page, body=body.replace("Wolves", "Bears"))
    assert told(d100.player) == before


def test_a_page_that_was_closed_tells_of_no_later_save(d100):
    page = page_create(actor=d100.gm, title="Mill")
    page_show(actor=d100.gm, note_id=page.id)
    save(d100.gm, page, for_gms=True)
    before = told(d100.player)
    save(d100.gm, page, title="Lair")
    assert told(d100.player) == before
    assert Caller(d100.player)("GET", "log/")["results"] == []
