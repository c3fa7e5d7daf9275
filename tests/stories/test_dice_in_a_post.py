from playwright.sync_api import expect

from rolls.actions.overruling import roll_reroll
from scenes.actions.posts import post_edit, post_hide
from tests.posts.cards import post_with, rolls_of
from tests.stories.steps import wait_until_live
from tests.support.accessibility import faults_of
from tests.support.rolling import drawing


def test_a_scene_arrives_and_its_chips_follow_their_rolls(d100, open_page):
    gm, player, as_vex = d100.gm, d100.player, {"character_id": d100.vex.id}
    page = open_page(d100.other_player, d100.url("table"))
    display = open_page(gm, d100.url("table_display"))
    wait_until_live(page, display)

    post_with(gm, "## The gate\n\nRain drums on the **shutters**.\n\n> Keep out", narrator=True)
    expect(page.locator("#announcer")).to_contain_text("Rain drums")
    post_with(player, "Is it locked, @Zoë? " + "Hmm" * 60)
    post_with(player, "/w Zoë /me palms the key [[1d6]]", 4, **as_vex)
    post_hide(actor=gm, post_id=post_with(d100.other_player, "A spoiler").id)
    climb = post_with(player, "I climb [[1d20+@Climb vs 40]], or fall [[2d6]].", 3, 1, 2, **as_vex)
    post_edit(actor=player, post_id=climb.id, text="I climb [[1d20+@Climb vs 40]], or [[1d4]].")
    chip = f"#post-{climb.id} a.roll-chip >> nth=0"
    expect(page.locator(chip)).to_contain_text("33 Failure")

    with drawing(18):
        (reroll,) = roll_reroll(actor=gm, roll_id=rolls_of(climb)[0].id)

    expect(page.locator(chip)).to_contain_text("48 Success rerolled")
    expect(display.locator(f"#post-{climb.id}")).to_contain_text("48 Success")
    expect(display.locator(".post")).to_have_count(3)
    assert faults_of(page) == []
    page.locator(chip).click()
    page.wait_for_url(f"**{reroll.get_absolute_url()}")
