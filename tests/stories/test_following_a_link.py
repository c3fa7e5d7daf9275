from playwright.sync_api import expect

from scenes.actions.posts import post_write
from tests.links.support import write
from tests.stories.steps import wait_until_live
from tests.support.accessibility import faults_of


def test_a_post_arrives_with_each_readers_own_links(d100, open_page):
    mill, cellar = write(d100.gm, "Old Mill"), write(d100.gm, "Cellar", for_gms=True)
    gm, player = (open_page(each, d100.url("table")) for each in (d100.gm, d100.player))
    wait_until_live(gm, player)

    post_write(actor=d100.gm, text="Under [[old mill|the mill]] is a [[Cellar]].", narrator=True)
    expect(gm.get_by_role("link", name="Cellar")).to_have_attribute(
        "href", cellar.get_absolute_url()
    )
    expect(player.locator(".wiki-link.missing")).to_have_text("Cellar")
    assert faults_of(player) == []

    player.get_by_role("link", name="the mill").click()
    player.wait_for_url(f"**{mill.get_absolute_url()}")
    expect(player.locator("#backlinks")).to_contain_text("Narrator: Under the mill is a Cellar.")
    assert faults_of(player) == []

    player.go_back()
    player.get_by_role("link", name="Cellar").click()
    expect(player.get_by_label("Title")).to_have_value("Cellar")
