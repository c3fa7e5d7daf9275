"""To someone who may not see its target, a link is a link to nothing."""

import pytest

from campaigns.actions.characters import character_create, character_delete, character_update
from campaigns.actions.notes import note_write, page_delete
from campaigns.actions.sessions import session_start
from campaigns.models import Character, Note
from campaigns.rendering import html_for
from scenes.actions.posts import post_hide, post_withdraw, post_write
from scenes.posts.cards import post_card
from tests.links.support import api_backlinks, backlinks_of, change, leads, suggested, urls, write


def npc(cast, *, introduced):
    made = character_create(actor=cast.gm, name="Miller", is_npc=True)
    Character.objects.filter(id=made.id).update(introduced=introduced)
    return made


SECRETS = {
    "a page for GMs": lambda cast: write(cast.gm, "Miller", for_gms=True),
    "another's page": lambda cast: write(cast.gm, "Miller", readers=[cast.other_player.id]),
    "an NPC": lambda cast: npc(cast, introduced=False),
    "an introduced NPC": lambda cast: npc(cast, introduced=True),
}


@pytest.mark.parametrize("kind", SECRETS)
def test_a_secret_makes_no_difference_whatever_becomes_of_it(d100, kind):
    gm, player = d100.gm, d100.player
    notes = write(gm, "Notes", "[[Miller]] [[miller#Past|him]]")
    post = post_write(actor=gm, text="[[Miller]]")

    def seen():
        return [
            (html_for(each, notes), post_card(each, post), suggested(d100, each, "mill"))
            for each in (player, d100.spectator)
        ]

    nothing = seen()
    secret = SECRETS[kind](d100)
    assert leads(gm, notes)[0] == secret.get_absolute_url()
    assert seen() == nothing

    own = write(player, "Miller")
    assert leads(player, notes)[0] == own.get_absolute_url()
    assert suggested(d100, player, "mill")[0]["insert"] == "[[Miller]]"
    change(player, own, title="Millwright")
    theirs = seen()
    assert leads(player, notes)[0] == own.get_absolute_url()
    assert backlinks_of(player, own) == ["Notes", "gm: Miller"]

    if isinstance(secret, Note):
        change(gm, secret, title="Millie")
        assert seen() == theirs
        page_delete(actor=gm, note_id=secret.id)
    else:
        character_update(actor=gm, character_id=secret.id, name="Millie")
        assert seen() == theirs
        character_delete(actor=gm, character_id=secret.id)
    assert seen() == theirs


def test_a_chosen_reader_follows_the_link_and_so_does_anyone_once_it_is_open(d100):
    letter = write(d100.gm, "Letter", readers=[d100.player.id])
    notes = write(d100.gm, "Notes", "[[Letter]]")
    assert leads(d100.player, notes) == urls(letter)
    assert api_backlinks(d100, d100.other_player, letter).status_code == 404
    change(d100.gm, letter, for_gms=False, readers=[])
    assert leads(d100.other_player, notes) == urls(letter)


def test_no_backlink_comes_from_what_the_reader_may_not_read(d100):
    gm, other, link = d100.gm, d100.other_player, "[[Vex]]"
    write(gm, "For GMs", link, for_gms=True)
    write(gm, "For another", link, readers=[other.id])
    write(gm, "Block", f"Open\n\n::: secret\n{link}\n:::")
    note_write(actor=gm, character_id=d100.guard.id, body=link)
    note_write(actor=gm, session_id=session_start(actor=gm).id, for_gms=True, body=link)
    post_write(actor=gm, text=link, to=[other.id])
    post_hide(actor=gm, post_id=post_write(actor=d100.player, text=link).id)
    post_withdraw(actor=d100.player, post_id=post_write(actor=d100.player, text=link).id)
    assert len(backlinks_of(gm, d100.vex)) == 8
    assert backlinks_of(other, d100.vex) == ["For another", "gm: Vex"]
    for viewer in (d100.player, d100.spectator):
        assert backlinks_of(viewer, d100.vex) == []
        for among in ("note", "post"):
            answer = api_backlinks(d100, viewer, d100.vex, among=among).json()
            assert answer == {"results": [], "next": None}


def test_a_players_link_tells_nothing_of_one_in_a_secret_block(d100):
    mill = write(d100.gm, "Mill")
    notes = write(d100.gm, "Notes", "Open\n\n::: secret\n[[Mill]]\n:::")
    change(d100.gm, mill, title="Ruin")
    change(d100.player, notes, body="Open [[Mill]]")
    assert leads(d100.player, notes) == ["+Mill"]
    write(d100.player, "Mill")
    assert suggested(d100, d100.player, "mill")[0]["insert"] == "[[Mill]]"


def test_nothing_of_another_campaign_is_found(d100, two_d10):
    write(two_d10.gm, "Elsewhere", "[[Vex]]")
    assert leads(d100.gm, write(d100.gm, "Notes", "[[Elsewhere]]")) == ["+Elsewhere"]
    assert suggested(d100, d100.gm, "else") == backlinks_of(d100.gm, d100.vex) == []
