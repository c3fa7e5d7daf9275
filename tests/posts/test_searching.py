from scenes.actions.posts import post_write
from tests.api.calls import Caller


def test_out_of_character_the_speaker_is_the_author_under_todays_name(d100):
    own = post_write(actor=d100.player, text="The lantern")
    post_write(actor=d100.player, text="The lantern", character_id=d100.vex.id)
    post_write(actor=d100.player, text="/w gm The lantern")
    post_write(actor=d100.player, text="The ledger")
    named = post_write(actor=d100.gm, text="Renée has the lantern")
    d100.campaign.members.filter(id=d100.player.id).update(name="Renée")
    found = Caller(d100.spectator).results("log/?q=renee+lantern")
    assert [each["id"] for each in found] == [str(named.id), str(own.id)]
