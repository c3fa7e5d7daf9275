from functools import partial

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.invitations import invite_create
from campaigns.actions.members import member_leave
from campaigns.actions.newcomers import character_take
from campaigns.models import Character, Member
from rolls.actions.requests import request_answer, request_open
from tests.support.cast import client_of, join, make_cast, token_of
from tests.support.html import text
from tests.support.rolling import roll, side, spec
from tests.support.threads import race


@pytest.fixture
def newcomer(d100):
    return join(d100.campaign, "newcomer", "player")


def take(cast, member, character):
    return client_of(member).post(cast.url("character_take", character.id), follow=True)


def test_joining_offers_the_unplayed_characters_without_their_secrets(d100, outsider):
    secret = roll(d100.player, side(d100.vex), audience="private")
    member_leave(actor=d100.player)
    d100.campaign.characters.create(name="Old Tom", retired_at=d100.campaign.clock)
    link = invite_create(actor=d100.gm).get_absolute_url()
    page = client_of(outsider).post(link, follow=True)
    assert text(page, "#unplayed a") == "Vex"
    assert "Choose one whom nobody plays" in text(page.client.get(d100.url("members")))

    assert "You now play Vex" in text(take(d100, outsider, d100.vex))

    assert outsider.members.get().characters.get() == d100.vex
    assert page.client.get(secret.get_absolute_url()).status_code == 404
    assert "nothing for you to choose" in text(page.client.get(d100.url("welcome")))


def test_a_private_request_that_was_answered_does_not_follow_the_character(d100, newcomer):
    sides = side(d100.vex), side(d100.zoe)
    asked = spec(d100.gm, *sides, opposed=False, audience="private", label="Poison")
    request = request_open(actor=d100.gm, spec=asked)
    for player, own in zip((d100.player, d100.other_player), request.side_list, strict=True):
        request_answer(actor=player, request_id=request.id, side_id=own.id)
    member_leave(actor=d100.player)
    table = take(d100, newcomer, d100.vex)
    assert "You now play Vex" in text(table)
    assert ("Poison" in table.text, str(request.id) in table.text) == (False, False)


def test_an_unclaimed_places_character_takes_a_gms_say(d100, newcomer):
    Member.objects.filter(id=d100.player.id).update(user=None)
    page = take(d100, newcomer, d100.vex)
    assert "player already plays Vex" in text(page)
    assert (text(page, "#places"), text(page, "#unplayed")) == ("player played Vex", "")


def test_who_may_take_whom(d100, newcomer):
    spare = d100.campaign.characters.create(name="Spare")
    retired = d100.campaign.characters.create(name="Tom", retired_at=d100.campaign.clock)
    assert "already have a character" in text(take(d100, d100.player, spare))
    assert take(d100, d100.spectator, spare).status_code == 403
    assert take(d100, newcomer, d100.guard).status_code == 404
    assert "not in the party" in text(take(d100, newcomer, retired))
    assert Character.objects.exclude(player=None).count() == 2


def test_the_api_takes_a_character(d100, newcomer, client):
    spare = d100.campaign.characters.create(name="Spare")
    headers = {"Authorization": f"Token {token_of(newcomer)}"}
    answer = client.post(
        d100.url("api:character_take", spare.id), {}, "application/json", headers=headers
    )
    assert (answer.status_code, newcomer.characters.get()) == (200, spare)


def test_of_two_newcomers_one_gets_the_character(transactional_db):
    campaign = make_cast("d100").campaign
    take = partial(character_take, character_id=campaign.characters.create(name="Spare").id)
    results = race(*(partial(take, actor=join(campaign, name, "player")) for name in "AB"))
    assert {type(result) for result in results} == {Character, ValidationError}
