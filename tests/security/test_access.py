"""Every route, tried by those whom it is not for."""

import json
import re
import uuid
from dataclasses import replace

from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from tests.security.calls import bare_calls
from tests.security.visitor import Visitor
from tests.security.world import make_world

OPEN_TO_SPECTATORS = {
    *("session_reply", "api:replies"),
    *("poll", "api:poll_answers"),
    *("roll_star", "api:roll_star"),
    *("member_leave", "api:leave"),
    *("post_write", "api:posts"),
    *("notice_choice", "api:notice_choices"),
    *("log_read", "api:log_read"),
}
# To a player, when the characters and rolls in question are someone else's.
OPEN_TO_PLAYERS = {
    *OPEN_TO_SPECTATORS,
    *("character_create", "characters_import", "api:characters", "api:characters_import"),
    *("page_create", "api:pages"),
    *("page_edit", "api:page"),
    *("note_restore", "api:note_restore"),
    *("picture_add", "api:pictures"),
    *("recap_edit", "api:recap"),
    *("roll_note", "api:roll_notes"),
    *("saved_test_pin", "api:saved_test_pin"),
    *("table_submit", "api:rolls_free"),
    *("formula_save", "api:formulas"),
    *("stash_item_add", "stash_money", "stash_money_take"),
    *("api:stash_items", "api:stash_money", "api:stash_money_give"),
}
# Reopening it, deleting it or taking that back, and taking access to it away.
OPEN_WHEN_ARCHIVED = {
    *("campaign_set_archived", "api:campaign_archive", "api:campaign_unarchive"),
    *("campaign_delete", "api:campaign_delete", "campaign_restore", "api:campaign_restore"),
    *("invitation_revoke", "api:invitation"),
    *("public_link_revoke", "api:public_link"),
    *("member_remove", "api:member", "member_leave", "api:leave"),
    *("discord_remove", "api:discord_webhook", "discord_untie", "api:discord_untie"),
    *("log_read", "api:log_read"),  # How far they have read is no part of the campaign.
}
# These take a POST, and store nothing.
ONLY_READING = {
    *("post_preview", "note_preview"),
    *("home", "campaign_home", "deleted_campaigns", "invitation", "owner"),
    *("characters", "character", "character_changes", "portrait", "campaign_lists"),
    *("characters_export", "characters_template"),
    *("saved_tests", "saved_tests_export", "saved_tests_template"),
    *("sessions", "session", "session_record", "session_record_md", "rules", "notes", "page"),
    *("note_versions", "rulebook", "rulebook_download", "rulebook_preview"),
    *("history", "history_csv", "history_jsonl", "history_xlsx"),
    *("my_history", "my_history_csv", "my_history_jsonl", "my_history_xlsx"),
    "stash",
    "discord_interactions",  # For anyone but Discord.
    *("random_table_preview", "random_table_preview_new"),
    *("password_forgotten", "backup_download", "api:odds", "api:odds_free"),
    *("api:answer_odds", "api:note_preview", "api:rulebook_preview", "api:table_preview"),
    *("api:characters_upload", "api:characters_preview"),
    *("api:saved_tests_upload", "api:saved_tests_preview"),
}


def in_a_campaign(calls):
    return [call for call in calls if call.route.is_in_a_campaign]


def writes(visitor, calls):
    """The names of the routes at which the calls change something."""
    answers = [(call, visitor.send(call)) for call in calls if not call.is_safe]
    assert [str(call) for call, answer in answers if answer.status >= 500] == []
    return {call.route.name for call, answer in answers if answer.changed}


def test_a_stranger_is_asked_to_sign_in(world):
    stranger = Visitor()
    for call in bare_calls(world):
        if call.route.policy != "public":
            answer = stranger.send(call)
            sent_to = answer.response.get("Location", "").partition("?")[0]
            expected = (401, "") if call.route.api_class else (302, reverse("sign_in"))
            assert (answer.status, sent_to) == expected, str(call)


def test_to_an_outsider_a_campaign_does_not_exist_even_if_they_own_the_site(world, outsider):
    User.objects.update(is_owner=False)
    outsider.is_owner = True
    outsider.save()
    visitor = Visitor(outsider)
    for call in in_a_campaign(bare_calls(world)):
        if call.arguments is world.arguments:
            nowhere = replace(call, arguments={**call.arguments, "campaign_id": uuid.uuid4()})
            real, missing = visitor.send(call), visitor.send(nowhere)
            assert (real.status, real.content) == (missing.status, missing.content), str(call)
            assert real.status in (404, 405), str(call)


def test_pages_for_gms_and_for_the_owner_turn_others_away(world):
    cast = world.cast
    User.objects.update(is_owner=False)
    for policy, members in ("gm", [cast.player, cast.spectator]), ("owner", [cast.gm]):
        calls = [call for call in bare_calls(world) if call.route.policy == policy]
        for visitor in map(Visitor, members):
            assert {visitor.send(call).status for call in calls} == {403}


def test_reading_changes_nothing(sweep):
    opened = [call for call, _ in sweep.pages]
    others = [call for call in bare_calls(sweep.world) if call.is_safe and call not in opened]
    answers = sweep.pages + [(call, sweep.gm.send(call)) for call in others]
    assert [str(call) for call, answer in answers if answer.changed] == []


def test_every_write_has_a_call_that_works(sweep):
    """If one has none, the tests here only ever see it refused. Give it a recipe."""
    posts = {call.name: call for call in reversed(bare_calls(sweep.world)) if not call.is_safe}
    idle = [call for name, call in posts.items() if name not in sweep.working]
    assert {call.route.name for call in idle if sweep.gm.send(call).status != 405} == ONLY_READING


def test_who_can_change_what(sweep):
    cast, gm = sweep.world.cast, sweep.gm
    # Only calls that work for the GM can show that another is refused.
    working = in_a_campaign(sweep.working.values())
    assert len(working) > 100

    by_api = [call for call in working if call.route.api_class]
    assert writes(Visitor(cast.gm, read_only=True), by_api) == set()
    assert writes(Visitor(cast.spectator), working) == OPEN_TO_SPECTATORS
    assert writes(Visitor(cast.other_player), working) == OPEN_TO_PLAYERS

    def once_archived(call):
        def prepare():
            if call.prepare:
                call.prepare()
            Campaign.objects.update(archived_at=timezone.now())

        return replace(call, prepare=prepare)

    assert writes(gm, map(once_archived, working)) - OPEN_WHEN_ARCHIVED == set()


def test_an_id_from_another_campaign_is_as_good_as_none(world, sweep):
    """Even to the GM of both, in an address, in a form and in the API's bodies."""
    elsewhere = make_world("2d10", text="Elsewhere")
    foreign = dict(zip(world.ids, elsewhere.ids, strict=True))
    del foreign[str(world.cast.campaign.id)]
    gm, tried, faults = Visitor(world.cast.gm), set(), []
    for call in in_a_campaign(sweep.calls):
        for part, name, own, text in _places_of_ids(call, foreign):
            if (place := (str(call), name, bool(call.data))) in tried:
                continue
            tried.add(place)
            theirs, nobodys = (
                gm.send(_with(call, part, name, json.loads(text.replace(own, other))))
                for other in (foreign[own], str(uuid.uuid4()))
            )
            if (
                (theirs.status, theirs.changed) != (nobodys.status, nobodys.changed)
                or theirs.status >= 500
                or (part == "arguments" and theirs.changed)
                # The GM's own name is at the top of every page.
                or re.search(b"Elsewhere(?! gm)", theirs.content)
            ):
                faults.append((*place, theirs.status, nobodys.status))
    assert faults == []
    assert len(tried) > 200


def _places_of_ids(call, ids):
    values = [("arguments", name, str(call.arguments[name])) for name in call.route.parameters]
    values += [("data", name, value) for name, value in call.data.items()]
    values += [("data", name, value) for name, some in call.offered.items() for value in some]
    for part, name, value in values:
        text = json.dumps(value)
        yield from ((part, name, own, text) for own in ids if own in text)


def _with(call, part, name, value):
    return replace(call, **{part: {**getattr(call, part), name: value}})
