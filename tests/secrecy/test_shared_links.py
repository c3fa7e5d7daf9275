"""A public link tells of no secret and of no member."""

from campaigns.actions.campaigns import campaign_update
from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.actions.sessions import scene_set, session_end, session_start
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_void
from scenes.actions.awards import award_give
from scenes.actions.lines import line_write
from scenes.actions.posts import post_write
from tests.pictures.support import add
from tests.sharing.support import images_of, public_page, public_record, rename, status_of, visit
from tests.support.html import soup, text
from tests.support.rolling import roll, side
from wiki.actions.showings import page_show, picture_show

NAMES = "Quillfeather", "Zebulon Marsh", "xanthippe", "Oriflamme"


def test_no_members_name_is_anywhere_in_the_bytes(d100):
    gm, player, other, spectator = members = d100.gm, d100.player, d100.other_player, d100.spectator
    for member, name in zip(members, NAMES, strict=True):
        rename(member, name)
    everyone = ", ".join(NAMES)
    campaign_update(actor=gm, name="Quillfeather’s game")
    record, drawing = public_record(d100), add(gm)
    body = f'# {everyone}\n[a](https://example.org/xanthippe "{everyone}") '
    body += drawing.markdown(everyone)
    page = public_page(d100, body, title=everyone)
    scene_set(actor=gm, scene=everyone)
    (free,) = roll_free(actor=other, dice="2d6")
    roll_star(actor=gm, roll_id=free.id, starred=True)
    roll_note_add(actor=player, roll_id=free.id, text="Phew")
    roll_void(actor=gm, roll_id=roll(player, side(d100.vex)).id, reason=everyone)
    post_write(actor=spectator, text="@zebulon and @Quillfeather, look")
    post_write(actor=player, character_id=d100.vex.id, text="Onward")
    post_write(actor=other, text="/me yawns [[1d6]]")
    award_give(actor=gm, amount=5, counter_name="Experience", reason=everyone)
    gm.campaign.refresh_from_db()
    line_write(gm, everyone)
    page_show(actor=gm, note_id=page.page_id)
    picture_show(actor=gm, picture_id=drawing.id, caption=everyone)
    note_write(actor=gm, session_id=record.session_id, body=f"{body}\n\n{free.get_absolute_url()}")

    for answer in visit(record), visit(page):
        assert "The GM, Player 1, Player 2, Spectator 1" in text(answer)
        assert [
            word for word in " ".join(NAMES).lower().split() if word in answer.text.lower()
        ] == []
        assert not soup(answer).select("form, button, script, [hx-get], a[href^='/c/']")
    assert "Player 1 as Vex" in text(visit(record))


def test_a_mention_of_a_former_name_is_hidden_too(d100):
    link = public_record(d100)
    rename(d100.player, "Zebulon")
    post_write(actor=d100.gm, text="Ready, @Zebulon?")
    rename(d100.player, "Marsh")
    assert text(visit(link), ".mention") == "@someone"


def test_secrets_change_no_byte_of_a_record(d100):
    gm, link, drawing = d100.gm, public_record(d100), add(d100.gm)
    roll(d100.player, side(d100.vex))
    recap = "We met the [[Gate guard]] at the [[Lair]]."
    note_write(actor=gm, session_id=link.session_id, body=recap)
    before = visit(link).content

    for audience in "gm", "private", "blind":
        roll(gm, side(d100.zoe), audience=audience)
    whisper = post_write(actor=gm, text=drawing.markdown("Trap"), to=[d100.player.id])
    showing = picture_show(actor=gm, picture_id=drawing.id, to=d100.player.id)
    page_create(actor=gm, title="Lair", for_gms=True)
    secret = f"\n::: secret\n{drawing.markdown('Trap')}\n:::"
    note = note_write(actor=gm, session_id=link.session_id, body=recap + secret)
    plans = note_write(actor=gm, session_id=link.session_id, body=secret, for_gms=True)

    assert visit(link).content == before
    for piece in whisper, showing, note, plans:
        assert status_of(f"{link.get_absolute_url()}{piece.id}/{drawing.id}/") == 404


def test_a_secret_block_changes_no_byte_of_a_page(d100):
    link = public_page(d100, "Still.")
    before = visit(link).content
    page_update(actor=d100.gm, note_id=link.page_id, body="Still.\n::: secret\nA troll.\n:::")
    assert visit(link).content == before


def test_a_pasted_secret_roll_is_like_none(d100):
    secret = roll(d100.gm, side(d100.guard), label="Ambush", audience="gm")
    link = public_page(d100, secret.get_absolute_url())
    assert text(visit(link), "article") == "(a link for members)"


def test_a_link_opens_no_picture_of_another_session(d100):
    link, drawing = public_record(d100), add(d100.gm)
    session_end(actor=d100.gm, session_id=link.session_id)
    session_start(actor=d100.gm)
    post = post_write(actor=d100.gm, text=drawing.markdown("Map"))
    assert images_of(link) == []
    assert status_of(f"{link.get_absolute_url()}{post.id}/{drawing.id}/") == 404
