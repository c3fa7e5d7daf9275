from playwright.sync_api import expect

from campaigns.actions.sessions import session_start
from tests.stories.steps import press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast


def test_a_gm_awards_too_much_undoes_it_and_a_player_reads_the_journal(open_page):
    cast = make_cast("d100")
    session_start(actor=cast.gm)
    gm, player = (
        open_page(cast.gm, cast.url("table")),
        open_page(cast.player, cast.url("table"), PHONE),
    )
    wait_until_live(gm, player)
    dialog, lines = gm.locator("#dialog"), player.locator("#log .log-line")
    press(gm, "GM’s screen")

    gm.get_by_role("link", name="Award the party").click()
    dialog.get_by_label("How much").fill("5000")
    dialog.get_by_label("How much").press("Enter")
    expect(lines).to_have_text(["Award: 5,000 Experience each to Vex, Zoë"])

    gm.get_by_role("link", name="Award the party").click()
    dialog.get_by_label("How much").fill("501")
    dialog.get_by_label("Divided among them").check()
    dialog.get_by_role("button", name="Undo").click()
    expect(dialog.locator(".award")).to_contain_text("Undone")
    expect(lines).to_have_count(0)
    dialog.get_by_label("What for").fill("Holding the ford")
    assert faults_of(gm) == []
    press(dialog, "Award it")
    expect(lines).to_contain_text(["251 Experience to Vex; 250 Experience to Zoë"])

    player.goto(cast.vex.get_absolute_url())
    player.get_by_role("link", name="Every change").click()
    expect(player.get_by_role("img", name="Experience went from 0 to 251")).to_be_visible()
    assert faults_of(player) == []
    player.get_by_role("link", name="Award: Holding the ford").click()
    expect(player.locator(".award")).to_contain_text("Vex 251, Zoë 250")
    assert faults_of(player) == []
