"""A notice tells its reader no more than the table does, and a channel no more than a spectator."""

import random
from contextlib import suppress

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from campaigns.access.notices import notices_of, see_notices
from campaigns.actions.characters import character_hand_over, character_retire
from campaigns.actions.members import member_set_role
from campaigns.actions.notices import notices_review
from campaigns.models import Notice
from rolls.access.requests import open_requests
from rolls.actions.requests import request_cancel
from scenes.actions.fights import entry_update
from scenes.actions.posts import post_write
from scenes.actions.turns import turn_back, turn_next
from tests.notices.support import plan, told, unread, who_is_told
from tests.scenes.fights.support import advance, newcomer, seen, start
from tests.support.asking import answer, ask
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import side


@pytest.mark.parametrize("audience", ["everyone", "outcome", "private", "blind"])
def test_a_channel_hears_only_of_a_request_that_everyone_knows_of(d100, audience):
    ask(d100.gm, side(d100.vex), audience=audience, label="Poison")
    assert who_is_told(d100) == ["player"]
    is_open = audience in ("everyone", "outcome")
    assert unread(d100.player)[0].public_text == ("A roll is waiting for you." if is_open else "")


def test_a_contest_names_no_secret_npc_nor_what_it_tests(d100):
    ask(d100.gm, side(d100.guard, skill="notice"), side(d100.vex), audience="outcome")
    assert told(d100.player) == ["Someone vs Vex waits for your roll: Climb"]


def test_a_secret_request_names_only_the_readers_side(d100):
    ask(d100.gm, side(d100.vex), side(d100.zoe), opposed=False, audience="private")
    assert told(d100.player) == ["gm asks Vex for a roll: Climb"]


def test_a_hidden_turn_changes_nothing_for_players(d100):
    start(d100, d100.vex, newcomer("Lurker", hidden=True), d100.zoe)
    before = unread(d100.player)
    turn_next(actor=d100.player, ending=seen(d100.player).turn)
    assert (unread(d100.player), unread(d100.other_player)) == (before, [])
    (notice,) = unread(d100.gm)
    assert ("Lurker" in notice.text, notice.public_text) == (True, "")

    member_set_role(actor=d100.gm, member_id=d100.spectator.id, role="gm")
    member_set_role(actor=d100.spectator, member_id=d100.gm.id, role="player")
    assert unread(d100.gm) == []


def test_a_former_gm_loses_the_notices_of_what_only_gms_read(d100):
    member_set_role(actor=d100.gm, member_id=d100.spectator.id, role="gm")
    post_write(actor=d100.player, text="I pocket it", to=[])
    post_write(actor=d100.player, text="Hello @spectator")
    assert len(unread(d100.spectator)) == 2
    member_set_role(actor=d100.gm, member_id=d100.spectator.id, role="player")
    assert [each.kind for each in unread(d100.spectator)] == ["mention"]


def test_a_notice_is_not_dated_by_the_campaigns_clock(d100):
    d100.campaign.clock = ahead = d100.campaign.clock.replace(year=2100)
    d100.campaign.save(update_fields=["clock"])
    ask(d100.gm, side(d100.vex))
    assert unread(d100.player)[0].created_at < ahead


def test_the_shared_display_shows_nobodys_count(d100):
    plan(d100)
    page = client_of(d100.player).get(d100.url("table_display"))
    assert not text(page, "title").startswith("(")
    assert not soup(page).select("#notices")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_the_notices_are_what_the_table_waits_for(d100, seed):
    cast, gm, pick = d100, d100.gm, random.Random(seed).choice
    others, party = [cast.player, cast.other_player, cast.spectator], [cast.vex, cast.zoe]
    members, requests = [gm, *others], [ask(gm, side(cast.vex))]
    start(cast, cast.vex, newcomer("Lurker", hidden=True), cast.zoe, cast.guard)
    advance(cast)

    def challenge():
        audience = pick(["everyone", "private", "blind"])
        sides = side(pick(party)), side(pick([*party, "Dog"]))
        requests.append(ask(pick(members), *sides, audience=audience))

    def next_turn():
        actor = pick(members)
        turn_next(actor=actor, ending=seen(actor).turn)

    def hide():
        changes = {"hidden": pick([True, False])}
        entry_update(actor=gm, entry_id=pick(seen(gm).entries).id, changes=changes)

    steps = [challenge, next_turn] * 3 + [
        hide,
        lambda: answer(gm, pick(requests), -1),
        lambda: request_cancel(actor=gm, request_id=pick(requests).id),
        lambda: turn_back(actor=gm, ending=seen(gm).turn),
        lambda: character_retire(actor=gm, character_id=pick(party).id, retired=pick([0, 0, 1])),
        lambda: character_hand_over(
            actor=gm, character_id=pick(party).id, player_id=pick([None, *(m.id for m in members)])
        ),
        lambda: member_set_role(
            actor=gm, member_id=pick(others).id, role=pick(["gm", "player", "spectator"])
        ),
    ]
    for _ in range(30):
        with suppress(ValidationError, PermissionDenied, Http404):
            pick(steps)()
        stored = set(Notice.objects.values_list("id"))
        cast.campaign.refresh_from_db()
        notices_review(cast.campaign)
        assert set(Notice.objects.values_list("id")) == stored
        for member in cast.campaign.members.all():
            shown = see_notices(rows := notices_of(member.user))
            assert len(shown) == len(rows)
            asking = {r.id for r in open_requests(member) if any(s.asks_viewer for s in r.sides)}
            assert {each.subject for each in shown if each.kind == "request"} == asking
