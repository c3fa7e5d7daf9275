"""Each limit on text and on a roll takes its last allowed value and names itself at the next.

Limits on files, on a campaign's size and on rates are tested beside what they limit.
"""

import re
from pathlib import Path

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError

from accounts.actions.accounts import account_create
from bridges.actions.discord_links import MOST_CHANNELS
from campaigns import limits
from campaigns.actions.campaigns import campaign_update
from campaigns.actions.characters import character_create, character_update
from campaigns.actions.invitations import MOST_OPEN
from campaigns.actions.lists import counter_create
from campaigns.actions.note_versions import MOST_VERSIONS
from campaigns.actions.notes import note_write, page_create
from campaigns.actions.plans import MOST_PLANNED
from campaigns.actions.saved_tests import saved_test_create
from campaigns.actions.sessions import scene_set, session_start
from campaigns.actions.tokens import MOST_TOKENS, token_create
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_add
from scenes.actions.posts import post_write
from scenes.models.batches import BATCH_SPEAKERS, BATCHES
from scenes.models.clocks import MOST_CLOCKS
from scenes.models.fights import MOST_ENTRIES
from scenes.models.items import MOST_ITEMS, PAST_USES_KEPT
from scenes.models.posts import POST_EDITS, POST_ROLLS
from scenes.models.tables import MOST_TABLES
from scenes.models.threads import OPEN_THREADS
from tests.support.rolling import roll, side
from wiki.models.links import FORMER_NAMES
from wiki.models.pictures import MOST_PICTURES
from wiki.models.showings import MOST_SHOWINGS


def a_roll(cast, *modifiers, **fields):
    return roll(cast.gm, side(cast.vex, *modifiers), **fields)


def a_sheet(cast, **fields):
    return character_update(actor=cast.gm, character_id=cast.vex.id, **fields)


TEXTS = {
    "account": (100, lambda c, text: account_create(username=text, password=None)),
    "campaign": (100, lambda c, text: campaign_update(actor=c.gm, name=text)),
    "character": (100, lambda c, text: character_create(actor=c.gm, name=text)),
    "counter": (100, lambda c, text: counter_create(actor=c.gm, name=text)),
    "page": (100, lambda c, text: page_create(actor=c.gm, title=text)),
    "saved test": (
        100,
        lambda c, t: saved_test_create(actor=c.gm, name=t, picks={"skill": "climb"}),
    ),
    "session": (100, lambda c, text: session_start(actor=c.gm, title=text)),
    "side": (100, lambda c, text: roll(c.gm, side(text, 40))),
    "token": (100, lambda c, text: token_create(user=c.gm.user, name=text)),
    "label": (200, lambda c, text: a_roll(c, label=text)),
    "label of free dice": (200, lambda c, text: roll_free(actor=c.gm, dice="d6", label=text)),
    "scene": (200, lambda c, text: scene_set(actor=c.gm, scene=text)),
    "roll note": (2_000, lambda c, t: roll_note_add(actor=c.gm, roll_id=a_roll(c).id, text=t)),
    "post": (20_000, lambda c, text: post_write(actor=c.gm, text=text)),
    "background": (100_000, lambda c, t: note_write(actor=c.gm, character_id=c.vex.id, body=t)),
    "description": (100_000, lambda c, text: campaign_update(actor=c.gm, description=text)),
    "gear": (100_000, lambda c, text: a_sheet(c, gear=text)),
}
NUMBERS = {
    "modifiers": (20, lambda c, count: a_roll(c, *[1] * count)),
    "bonus": (200, lambda c, size: a_roll(c, size)),
    "penalty": (200, lambda c, size: a_roll(c, -size)),
    "dice": (100, lambda c, count: roll_free(actor=c.gm, dice=f"{count - 1}d6+d8")),
    "faces": (1_000, lambda c, faces: roll_free(actor=c.gm, dice=f"d{faces}")),
}


def assert_stops_at(limit, attempt):
    with pytest.raises(ValidationError) as refusal:
        attempt(limit + 1)
    (messages,) = refusal.value.message_dict.values()
    assert str(limit) in messages[0].replace(",", "")
    attempt(limit)


@pytest.mark.parametrize("what", TEXTS)
def test_text(d100, what):
    limit, write = TEXTS[what]
    # This letter grows when it is folded for a search, or put in capitals.
    assert_stops_at(limit, lambda length: write(d100, "ß" * length))


@pytest.mark.parametrize("what", NUMBERS)
def test_numbers(d100, what):
    limit, write = NUMBERS[what]
    assert_stops_at(limit, lambda number: write(d100, number))


# For each model, the words of its row among the stated limits, and the number there.
COUNTED = {
    "Amendment": ("amendments of a roll", limits.AMENDMENTS),
    "Batch": ("Imported logs in a campaign", BATCHES),
    "BatchSpeaker": ("speakers in one", BATCH_SPEAKERS),
    "Character": ("characters;", limits.CHARACTERS),
    "Entry": ("Entries in a fight", MOST_ENTRIES),
    "Clock": ("Clocks;", MOST_CLOCKS),
    "Condition": ("Conditions of a character", limits.CONDITIONS),
    "DiscordChannel": ("Discord channels", MOST_CHANNELS),
    "Effect": ("applied from a roll", limits.EFFECTS),
    "Formula": ("Saved formulas", limits.FORMULAS),
    "GameSession": ("Planned sessions", MOST_PLANNED),
    "Invitation": ("open invitations", MOST_OPEN),
    "Item": ("Items on a sheet", MOST_ITEMS),
    "PastUse": ("Past uses of items", PAST_USES_KEPT),
    "Member": ("Members;", limits.MEMBERS),
    "Name": ("Former names", FORMER_NAMES),
    "Note": ("pages in a campaign", limits.PAGES),
    "NoteVersion": ("versions of a note", MOST_VERSIONS),
    "Picture": ("Pictures in a campaign", MOST_PICTURES),
    "Poll": ("Open polls", limits.OPEN_POLLS),
    "PollOption": ("dates in one poll", limits.POLL_OPTIONS),
    "PostRoll": ("rolls in one post", POST_ROLLS),
    "PostVersion": ("edits of one post", POST_EDITS),
    "RandomTable": ("Random tables;", MOST_TABLES),
    "Request": ("open requests", limits.OPEN_REQUESTS),
    "RollNote": ("Notes on a roll", limits.ROLL_NOTES),
    "RulebookVersion": ("Versions of a rulebook", limits.RULEBOOK_VERSIONS),
    "SavedTest": ("saved tests", limits.SAVED_TESTS),
    "Showing": ("pages and pictures shown", MOST_SHOWINGS),
    "Signature": ("Signature tricks", limits.SIGNATURES),
    "Thread": ("Open threads", OPEN_THREADS),
    "Token": ("API tokens", MOST_TOKENS),
}
# One or a few for each row, or each pair of rows, of other models.
DEPENDENT = {
    *("Attitude", "CalendarFeed", "DiscordWebhook", "Pin", "Portrait", "Reply"),
    *("Rendering", "RequestSide", "Side", "Site", "Star", "Submission", "TableResult"),
    "PollAnswer",
    *("DiscordCode", "DiscordUser"),
    *("Fight", "Initiative", "ReadMark"),
    *("MailPause", "NoticeChoice"),
    *("Link", "PictureUse", "PublicLink", "SpeakerCount", "StashMoney"),
}
EXPIRING = {"Event", "Guess", "Notice", "SpentKey", "Task", "TaskPiece"}
STATED_TO_HAVE_NONE = {
    *("Campaign", "CharacterChange", "ClockMove", "Line", "Post", "Roll", "User"),
    *("Award", "AwardShare", "StashChange"),
}


def test_whatever_can_be_added_has_a_stated_limit():
    ours = map(apps.get_app_config, ("accounts", "campaigns", "rolls", "wiki", "scenes", "bridges"))
    models = {model.__name__ for app in ours for model in app.get_models()}
    assert models == COUNTED.keys() | DEPENDENT | EXPIRING | STATED_TO_HAVE_NONE

    manual = (Path(__file__).parents[2] / "docs/security.md").read_text()
    rows = [line.split(" | ") for line in manual.partition("## Limits")[2].splitlines()]
    for model, (words, limit) in COUNTED.items():
        ((what, stated),) = [row for row in rows if len(row) == 2 and words in row[0]]
        place = what[: what.index(words)].count(";")
        assert re.findall(r"\d[\d,]*", stated)[place] == f"{limit:,}", model
