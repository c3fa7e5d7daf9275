from campaigns.actions.characters import character_update
from campaigns.actions.lists import counter_create
from campaigns.models import Character
from tests.support.rolling import roll, side

# Vex adds 4 to a Haggle, whose DL is Moderate.
DICE = {"glitch": [1, 2], "fade": [3, 4], "success": [5, 6], "cool_success": [9, 9]}


def trick(cast, name="Haggle"):
    return cast.campaign.saved_tests.get(name=name)


def haggle(cast, outcome="success", price=100, **fields):
    vex = side(cast.vex, dice=DICE[outcome], skill="persuade")
    return roll(cast.player, vex, saved_test=trick(cast).id, price=price, **fields)


def give_money(cast, amount, **settings):
    counter_create(actor=cast.gm, name="Credits", **settings)
    for character in cast.vex, cast.zoe:
        character_update(actor=cast.gm, character_id=character.id, counters={"credits": amount})


def money(character):
    return Character.objects.get(id=character.id).counters.get("credits", 0)
