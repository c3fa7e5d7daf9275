"""The campaign's search finds only what its asker may read."""

from campaigns.actions.characters import character_create
from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.actions.sessions import session_start
from rolls.actions.free_dice import roll_free
from rolls.models import Audience
from scenes.actions.posts import post_withdraw, post_write
from tests.search.support import found, search_page


def test_secrets_make_no_difference_to_what_a_player_is_sent(d100):
    gm = d100.gm
    session = session_start(actor=gm)
    first = page_create(actor=gm, title="Market", body="A viper for sale.")
    page_create(actor=gm, title="Road", body="No viper here.")
    quay = page_create(actor=gm, title="Quay", body="Eels.")

    def sent():
        return [
            search_page(member, query, HX_Request="true").content
            for member in (d100.player, d100.spectator)
            for query in ("viper", "vi", "viper queen")
        ]

    before = sent()
    for page in first, quay:
        secret = f"{page.body}\n::: secret\nThe viper queen.\n:::"
        page_update(actor=gm, note_id=page.id, body=secret)
    for number in range(5):
        page_create(actor=gm, title=f"Viper queen {number}", for_gms=True, tags=["viper"])
    page_create(actor=gm, title="Viper letter", readers=[d100.other_player.id])
    queen = character_create(actor=gm, name="Viper Queen", is_npc=True)
    note_write(actor=gm, character_id=queen.id, body="A viper queen.")
    note_write(actor=gm, session_id=session.id, for_gms=True, body="The viper queen waits.")
    post_write(actor=gm, text="The viper queen", to=[d100.other_player.id])
    post_withdraw(actor=gm, post_id=post_write(actor=gm, text="Viper queen").id)
    roll_free(actor=gm, dice="d6", label="Viper queen", audience=Audience.GM)

    assert sent() == before
    assert b"Market" in before[0]
    assert len(found(gm, "viper+queen", limit=50)) == 13
    assert [kind for kind, _ in found(d100.other_player, "viper")] == ["page"] * 3 + ["post"]
