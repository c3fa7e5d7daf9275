from scenes.actions.posts import post_write
from tests.api.calls import Caller


def test_a_post_is_found_by_its_authors_name_as_it_is_today(d100):
    as_self = post_write(actor=d100.player, text="The lantern")
    as_vex = post_write(actor=d100.player, text="The lantern", character_id=d100.vex.id)
    post_write(actor=d100.player, text="/w gm The lantern")
    post_write(actor=d100.player, text="The ledger")
    naming = post_write(actor=d100.gm, text="Renée has the lantern")
    d100.campaign.members.filter(id=d100.player.id).update(name="Renée Dubois")

    def found(query):
        return [each["id"] for each in Caller(d100.spectator).results(f"log/?q={query}")]

    assert found("renee+lantern") == [str(each.id) for each in (naming, as_vex, as_self)]
    assert found("rene") == [str(naming.id)]
