import pytest

from campaigns.actions.lists import trait_remove
from campaigns.actions.sessions import session_start
from rolls.models import Roll
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.roll_page import Page
from tests.support.rolling import roll, side


@pytest.fixture
def made(two_d10):
    return roll(two_d10.player, side(two_d10.vex, ("Rope", 1), dice=[4, 4]))


def test_a_correction_changes_only_what_was_changed(two_d10, made):
    two_d10.campaign.characters.update(values={})
    response = Page(two_d10.gm, made).send("correct", {"difficulty": "easy", "reason": "Misheard"})
    assert "4 + 4 + Strength 2 + Brawl 2 + Rope 1 = 13" in text(response, ".card")
    steps = text(response, ".steps")
    assert "Misheard Against Moderate Easy Fade became Success" in steps


def test_an_unchanged_form_amends_nothing(two_d10, made):
    assert (
        text(Page(two_d10.gm, made).send("correct"), ".errorlist") == "That would change nothing."
    )


def test_the_second_of_two_corrections_is_told_and_keeps_its_text(two_d10, made):
    gms, players = Page(two_d10.gm, made), Page(two_d10.player, made)
    players.send("correct", {"sides.0.modifiers": ["3", ""]})
    assert "Someone else corrected" in text(
        gms.send("correct", {"label": "The wall"}), ".errorlist"
    )
    assert "Vex The wall" in (card := text(gms.send("correct"), ".card"))
    assert "Rope 3 = 15" in card


def test_each_of_the_gms_forms_leaves_a_step(two_d10, made):
    later = roll(two_d10.player, side(two_d10.vex))
    session = session_start(actor=two_d10.gm)
    page = Page(two_d10.gm, made)
    page.send("rule", {"outcome": "success"})
    page.send("audience", {"audience": "private"})
    page.send("move", {"onward": "on"})
    page.send("void")
    page.send("restore")
    assert text(page.response, ".steps b") == (
        "GM’s ruling Audience changed Moved to another session Voided Restored"
    )
    assert "Amended: GM’s ruling" in text(page.response, ".card footer")
    assert set(session.rolls.all()) == {made, later}
    response = page.send("reroll", {"dice": "9 9"})
    assert response.redirect_chain == [(Roll.objects.get(replaces=made).get_absolute_url(), 302)]


def test_a_note_shows_on_the_card_once_and_too_long_a_one_is_kept(two_d10, made):
    page = Page(two_d10.other_player, made)
    page.send("note", {"text": "<b>Close</b>"})
    assert text(page.send("note", {"text": "<b>Close</b>"}), ".note") == "other <b>Close</b>"
    response = page.send("note", {"text": "x" * 2001})
    assert text(response, ".errorlist") == "At most 2,000 characters; this has 2,001."
    assert text(response, "textarea") == "x" * 2001


def test_a_player_is_refused_the_gms_forms(two_d10, made):
    client = client_of(two_d10.player)
    for verb in ("rule", "reroll", "audience", "move", "void", "restore", "attitude", "apply"):
        assert client.post(f"{made.get_absolute_url()}{verb}/").status_code == 403


def test_a_cards_buttons_work_without_script(two_d10, made):
    client, url = client_of(two_d10.player), made.get_absolute_url()
    back = {"Referer": f"http://testserver{url}"}
    client.post(f"{url}star/", {"starred": "yes"}, headers=back)
    response = client.post(f"{url}luck/", {"luck": "0 bonus"}, headers=back, follow=True)
    assert (text(response, ".card .outcome"), text(response, ".star")) == ("Success", "Star1")
    response = client.post(f"{url}luck/", {"luck": "0 bonus"}, headers=back, follow=True)
    assert "spent already" in text(response, "p.notice.error")


def test_a_new_label_leaves_a_skill_that_is_no_longer_listed(d100):
    made = roll(d100.player, side(d100.vex))
    trait_remove(actor=d100.gm, key="climb")
    card = text(Page(d100.gm, made).send("correct", {"label": "The wall"}), ".card")
    assert "The wall" in card
    assert "Climb 30 = 65" in card


def test_again_names_a_skill_that_is_no_longer_listed(d100):
    made = roll(d100.player, side(d100.vex, skill="sneak"))
    trait_remove(actor=d100.gm, key="sneak")
    response = client_of(d100.player).post(f"{made.get_absolute_url()}repeat/", follow=True)
    assert text(response, "p.notice.error") == (
        "Sneak is no longer on the sheets, so this cannot be rolled again."
    )
