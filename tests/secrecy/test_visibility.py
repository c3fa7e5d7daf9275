"""Queries find exactly what the view of a roll shows, whoever asks and whatever the roll."""

from itertools import permutations, product
from random import Random

from campaigns.access.events import visible_events
from campaigns.models import Event
from campaigns.text import fold
from rolls.access.matching import has_words
from rolls.access.request_view import see_request
from rolls.access.requests import visible_requests, with_sides
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.access.side_view import SOMEONE
from rolls.access.visibility import Level, dice_shown, name_shown, onlooker, skill_shown
from rolls.actions.audiences import roll_set_audience
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.requests import request_open
from rolls.models import Audience
from rolls.statistics.scope import with_side
from scenes.actions.posts import post_write
from tests.support.rolling import roll, side, spec

# Two players' characters, an NPC who is unknown, one who is known, and a character without a
# player. No name or skill contains another.
SKILLS = {"Vex": "climb", "Zoë": "sneak", "Gate guard": "notice", "Miller": "lore", "Kit": "heal"}
NAMES = [*SKILLS, "Wyvern"]  # It has no sheet.


def play(cast, seed):
    """Each side and pair of sides, under each audience. The rest is left to chance."""
    random, gm, campaign = Random(seed), cast.gm, cast.campaign
    campaign.characters.create(name="Miller", is_npc=True, introduced=True)
    campaign.characters.create(name="Kit")
    campaign.characters.create(name="Sphinx", is_npc=True)
    characters = {each.name: each for each in campaign.characters.all()}
    for names, audience in product([*zip(NAMES), *permutations(NAMES, 2)], Audience.values):
        # A roll in the open introduces its NPCs.
        campaign.characters.filter(name__in=["Gate guard", "Sphinx"]).update(introduced=False)
        sides = [side(characters[n], skill=SKILLS[n]) if n in SKILLS else side(n) for n in names]
        npc = random.choice([None, characters["Miller"].id, characters["Sphinx"].id])
        if audience != "gm" and {"Vex", "Zoë"} & {*names} and random.random() < 0.3:
            request_open(actor=gm, spec=spec(gm, *sides, audience=audience))
        if audience != "gm" and {*names} <= {"Vex", "Wyvern"}:
            roll(cast.player, *sides, audience=audience, label="Errand")
        made = roll(gm, *sides, audience=audience, against=npc, label="Errand")
        if random.random() < 0.2:
            roll_note_add(actor=gm, roll_id=made.id, text="Postscript")
        if random.random() < 0.1:
            later = random.choice([each for each in Audience.values if each != audience])
            roll_set_audience(actor=gm, roll_id=made.id, audience=later)


def whisper(cast):
    """By each who can, as each whom they can be, and then moved to each audience."""
    voices = [(cast.gm, cast.vex), (cast.gm, cast.guard), (cast.player, cast.vex)]
    listeners = [], [cast.other_player.id], [cast.player.id, cast.spectator.id]
    for (author, speaker), to in product(voices, listeners):
        text = " ".join(f"[[1d6 # {each}]]" for each in Audience.values)
        post = post_write(actor=author, text=text, character_id=speaker.id, to=to)
        for each in post.rolls.exclude(roll__label="private").select_related("roll"):
            roll_set_audience(actor=cast.gm, roll_id=each.roll_id, audience=each.roll.label)


def ids(rows):
    return {row.id for row in rows}


def test_python_and_sql_agree_on_who_sees_what(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 0
    play(d100, seed=0)
    whisper(d100)
    campaign = d100.campaign
    rolls = {each.id: each for each in with_record(campaign.rolls.all())}
    requests, events = list(with_sides(campaign.requests.all())), list(campaign.events.all())

    for viewer in d100.gm, d100.player, d100.other_player, d100.spectator, onlooker(campaign):
        views = see_all(rolls.values(), viewer)
        for least in Level.THAT_THEY_ROLLED, Level.OUTCOME, Level.ALL:
            assert ids(visible_rolls(viewer, least)) == ids(v for v in views if v.level >= least)
        assert_sides_agree(viewer, views)
        assert_words_agree(viewer, views, rolls)

        known = (each for each in requests if see_request(each, viewer, with_prompts=False))
        assert ids(visible_requests(viewer)) == ids(known)
        told = [event for event in events if event.reaches(viewer)]
        assert ids(visible_events(viewer)) == ids(told)
        as_made = ids(each for each in rolls.values() if not each.revision)
        told_of = {event.subject for event in told if event.kind == Event.Kind.ROLL}
        assert told_of & as_made == ids(views) & as_made


def assert_sides_agree(viewer, views):
    sides = viewer.campaign.sides.filter(roll__in=visible_rolls(viewer))
    for condition, is_shown in [
        (name_shown, lambda each: each.name != SOMEONE),
        (skill_shown, lambda each: each.tested or each.dice or each.player_id),
        (dice_shown, lambda each: each.dice),
    ]:
        shown = {(view.id, each.name) for view in views for each in view.sides if is_shown(each)}
        assert set(sides.filter(condition(viewer)).values_list("roll", "name")) == shown
        if condition is dice_shown:
            continue
        with_outcome = ids(view for view in views if view.level >= Level.OUTCOME)
        joined = {
            pair
            for position in (0, 1)
            for pair in with_side(visible_rolls(viewer, Level.OUTCOME), viewer, "it", position)
            .filter(condition(viewer, "it__"), it__isnull=False)
            .values_list("id", "it__name")
        }
        assert joined == {pair for pair in shown if pair[0] in with_outcome}


def assert_words_agree(viewer, views, rolls):
    def words(view):
        if view.level is Level.THAT_THEY_ROLLED and len(rolls[view.id].players) > 1:
            return {"errand"}  # Two players share one search text, so it has neither's side.
        texts = [view.label, view.against, *(note.text for note in view.notes)]
        return {*map(fold, texts + [text for s in view.sides for text in (s.name, s.tested)])}

    for word in map(fold, [*NAMES, *SKILLS.values(), "Sphinx", "Errand", "Postscript"]):
        found = visible_rolls(viewer).filter(has_words(viewer, word)).values_list("id", flat=True)
        assert set(found) == ids(view for view in views if word in words(view)), word
