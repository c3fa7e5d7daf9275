"""Queries find exactly what the view of a roll shows, whoever asks and whatever the roll."""

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.access.events import visible_events
from campaigns.text import fold
from rolls.access.matching import has_words
from rolls.access.request_view import see_request
from rolls.access.requests import visible_requests
from rolls.access.roll_view import SOMEONE, see
from rolls.access.rolls import visible_rolls
from rolls.access.visibility import Level, dice_shown, name_shown, onlooker, skill_shown
from rolls.actions.audiences import roll_set_audience
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.requests import request_open
from rolls.models import Audience
from rolls.statistics.scope import with_side
from tests.support.rolling import roll, side, spec

# Each has a name and a skill that no other text contains. The last has no sheet.
SKILLS = {"Vex": "climb", "Zoë": "sneak", "Gate guard": "notice", "Miller": "lore", "Kit": "heal"}
SIDES = st.lists(st.sampled_from([*SKILLS, "Wyvern"]), min_size=1, max_size=2, unique=True)
AUDIENCES = st.sampled_from(Audience.values)


@pytest.fixture
def table(d100):
    d100.campaign.characters.create(name="Miller", is_npc=True, introduced=True)
    d100.campaign.characters.create(name="Kit")  # Whom nobody plays.
    d100.campaign.characters.create(name="Sphinx", is_npc=True)
    return d100


@settings(max_examples=120)
@given(
    names=SIDES,
    against=st.sampled_from([None, "Miller", "Sphinx"]),
    audience=AUDIENCES,
    later=st.none() | AUDIENCES,
    by_player=st.booleans(),
)
def test_python_and_sql_agree_on_who_sees_what(table, names, against, audience, later, by_player):
    with transaction.atomic():
        characters = {each.name: each for each in table.campaign.characters.all()}
        sides = [side(characters[n], skill=SKILLS[n]) if n in SKILLS else side(n) for n in names]
        may_roll = by_player and {*names} <= {"Vex", "Wyvern"} and audience != "gm" and not against
        author = table.player if may_roll else table.gm
        npc = against and characters[against].id
        made = roll(author, *sides, audience=audience, against=npc, label="Errand")
        event = table.campaign.events.get(subject=made.id)
        if later and later != audience:
            roll_set_audience(actor=table.gm, roll_id=made.id, audience=later)
            event = None
        made = roll_note_add(actor=table.gm, roll_id=made.id, text="Postscript")
        can_ask = audience != "gm" and {"Vex", "Zoë"} & {*names}
        asked = can_ask and request_open(
            actor=table.gm, spec=spec(table.gm, *sides, audience=audience)
        )

        members = table.gm, table.player, table.other_player, table.spectator
        for viewer in (*members, onlooker(table.campaign)):
            seen = see(made, viewer)
            level = seen.level if seen else Level.NOTHING
            for least in Level.THAT_THEY_ROLLED, Level.OUTCOME, Level.ALL:
                assert visible_rolls(viewer, least).exists() == (level >= least)
            if event:
                told = visible_events(viewer).filter(id=event.id).exists()
                assert told == event.reaches(viewer) == bool(seen)
            if asked:
                known = see_request(asked, viewer, with_prompts=False)
                assert visible_requests(viewer).exists() == bool(known)
            if seen:
                assert_sides_agree(viewer, made, seen)
                assert_words_agree(viewer, made, seen)
        transaction.set_rollback(True)


def assert_sides_agree(viewer, made, seen):
    def found(condition):
        return {each.name for each in made.sides.filter(condition)}

    named = {each.name for each in seen.sides} - {SOMEONE}
    assert found(name_shown(viewer)) == named
    assert found(dice_shown(viewer)) == {each.name for each in seen.sides if each.dice}
    tested = {each.name for each in seen.sides if each.tested or each.dice or each.player_id}
    assert found(skill_shown(viewer)) == tested

    for each in made.side_list if seen.level >= Level.OUTCOME else ():
        rolls = with_side(visible_rolls(viewer), viewer, "joined", each.position)
        assert rolls.filter(name_shown(viewer, "joined__")).exists() == (each.name in named)
        assert rolls.filter(skill_shown(viewer, "joined__")).exists() == (each.name in tested)


def assert_words_agree(viewer, made, seen):
    def words(roll, sides, notes, against):
        texts = [roll.label, against, *(note.text for note in notes)]
        texts += [text for each in sides for text in (each.name, each.tested)]
        return {fold(text) for text in texts if text not in ("", SOMEONE)}

    stored = words(made, made.side_list, made.note_list, made.against_name)
    found = {word for word in stored if visible_rolls(viewer).filter(has_words(viewer, word))}
    if seen.level is Level.THAT_THEY_ROLLED and len(made.players) > 1:
        # Two players share one search text, so it has neither's side.
        assert found == {"errand"}
    else:
        assert found == words(seen, seen.sides, seen.notes, seen.against)
