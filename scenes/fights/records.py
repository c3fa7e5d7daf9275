"""A fight in a campaign's archive, and its hold on the characters who are in it."""

from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    Id,
    ListField,
    Number,
    Picks,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, Shape, require
from campaigns.models import Campaign, Character
from campaigns.sheets.ties import CharacterTie
from engine import notation
from rolls.models import Roll
from scenes.models.fights import (
    FIGHTS_TOOL,
    INITIATIVE_SIZE,
    MOST_ENTRIES,
    MOST_STEPS,
    Entry,
    Fight,
    Initiative,
)


class EntryRecord(Record[Entry]):
    model, order = Entry, ("position",)

    id = Id()
    character = Reference(Character)
    position = Number(0, MOST_ENTRIES - 1)
    arrival = Number(0)
    initiative = Number(-INITIATIVE_SIZE, INITIATIVE_SIZE, null=True)
    roll = Reference(Roll, null=True)
    hidden = BooleanField()
    awaits_number = BooleanField()


class StepShape(Shape):
    entry = Id()
    round = Number(1)
    reached = ListField(child=Id(), max_length=MOST_ENTRIES)


class FightRecord(Record[Fight]):
    model, tool = Fight, FIGHTS_TOOL

    id = Id()
    started_at = Time()
    round = Number(1)
    turn = Id(allow_null=True)
    shown_round = Number(1)
    shown_turn = Id(allow_null=True)
    steps = ListField(child=StepShape(), max_length=MOST_STEPS)
    entries = EntryRecord(many=True)

    def complete(self, row: Fight, campaign: Campaign, parts: Parts) -> None:
        entries = parts["entries"]
        ids, seen = {each.id for each in entries}, {e.id for e in entries if not e.hidden}
        require(len(entries) <= MOST_ENTRIES, f"A fight holds at most {MOST_ENTRIES} entries.")
        require(row.turn in (ids or {None}), "The turn is none of its entries’.")
        require(row.shown_turn in (seen or {None}), "The shown turn is none that players see.")
        require(all(step["entry"] in ids for step in row.steps), "A step names no entry.")


class InitiativeRecord(Record[Initiative]):
    model = Initiative

    method = ChoiceField(Initiative.Method.values)
    formula = Text(notation.MAX_LENGTH, blank=False)
    npc_formula = Text(notation.MAX_LENGTH)
    picks = Picks()


def _in_the_fight(character: Character) -> str | None:
    if Entry.objects.filter(character=character).exists():
        return f"{character} is in the fight. Take them out of it at the table first."
    return None


FIGHT_TIE = CharacterTie(_in_the_fight, _in_the_fight, lambda _: None)
