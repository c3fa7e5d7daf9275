"""The counts of waiting sides are those that each viewer's view of the requests gives."""

from itertools import permutations, product
from random import Random

from campaigns.models import Member
from rolls.access.outstanding import outstanding
from rolls.access.requests import open_requests
from rolls.access.visibility import onlooker
from rolls.actions.requests import request_cancel
from tests.support.asking import answer, ask
from tests.support.rolling import side


def ask_in_every_way(cast):
    random, characters = Random(0), cast.campaign.characters
    npc = characters.create(name="Miller", is_npc=True, introduced=True)
    others = [
        cast.zoe,
        npc,
        characters.create(name="Kit"),
        characters.create(name="Own", player=cast.gm),
    ]
    for audience in ("everyone", "outcome", "private", "blind"):
        for pair, opposed in product(permutations([cast.vex, cast.zoe, npc], 2), (True, False)):
            third = random.choice([each for each in [*others, "Wyvern"] if each not in pair])
            request = ask(cast.gm, *map(side, [*pair, third]), audience=audience, opposed=opposed)
            waiting = [each.position for each in request.side_list if not each.confirmed_by_id]
            if random.random() < 0.1:
                request_cancel(actor=cast.gm, request_id=request.id)
            elif random.random() < 0.5:
                answer(cast.gm, request, random.choice(waiting))
        for lead in (cast.vex, "Stranger"):
            ask(cast.player, *map(side, [lead, *others, "Wyvern"]), audience=audience)


def assert_counts_agree(campaign):
    for viewer in [*Member.objects.filter(campaign=campaign), onlooker(campaign)]:
        waiting = [(each.id, each.outstanding) for each in open_requests(viewer)]
        assert outstanding(viewer) == [
            (key, own := sum(each.asks_viewer for each in sides), len(sides) - own)
            for key, sides in waiting
            if sides
        ]


def test_python_and_sql_agree_on_what_waits(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 0
    ask_in_every_way(d100)
    assert_counts_agree(d100.campaign)
    d100.campaign.characters.filter(id=d100.vex.id).update(player=d100.other_player)
    assert_counts_agree(d100.campaign)
    d100.campaign.members.filter(id=d100.other_player.id).update(role="spectator")
    assert_counts_agree(d100.campaign)
