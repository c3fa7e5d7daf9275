from campaigns.actions.lists import AFTER_RENAMING
from campaigns.actions.sessions import AFTER_THE_SCENE, AFTER_UNDOING_START
from campaigns.archive.records import RECORDS
from campaigns.events.kinds import EVENT_KINDS
from campaigns.sheets.ties import CHARACTER_TIES, NPC_STAGES
from campaigns.systems.table_dice import TABLE_DICE
from rolls.access.lineups import LINEUPS
from rolls.effects.kinds import EFFECT_KINDS
from rolls.history.log import ENTRY_KINDS
from rolls.pipeline.sources import ROLL_SOURCES
from rolls.pipeline.standing import STANDING_SOURCES
from rolls.table.panels import PANELS
from scenes.access.fights import has_fight, is_fighting_openly
from scenes.actions.conditions import conditions_end_with_scene
from scenes.actions.initiative import initiative_follow_name
from scenes.actions.lines import LINE_EVENT, lines_release
from scenes.actions.table_rolls import roll_on_its_table
from scenes.actions.threads import THREAD
from scenes.clocks.effects import CLOCK_EFFECT, ClockEffects
from scenes.clocks.events import CLOCK, CLOCKS_PANEL
from scenes.clocks.ledger import CLOCK_EVENT
from scenes.clocks.records import ClockMoveRecord, ClockRecord
from scenes.conditions.changing import CONDITION_EVENT
from scenes.conditions.effects import CONDITION_EFFECT, ConditionEffects
from scenes.conditions.events import CONDITION
from scenes.conditions.panel import CONDITIONS_PANEL
from scenes.conditions.records import CONDITIONS_TIE, ConditionRecord
from scenes.conditions.standing import StandingConditions
from scenes.fights.changing import FIGHT_EVENT, TURN_EVENT
from scenes.fights.events import FIGHT_CHANGED, TURN_PASSED
from scenes.fights.panel import FIGHT, lineup_of
from scenes.fights.records import FIGHT_TIE, FightRecord, InitiativeRecord
from scenes.lines.entries import LineEntries
from scenes.lines.events import LINE
from scenes.lines.records import LineRecord
from scenes.screen.npcs import NPCS, listed_npcs
from scenes.screen.preparation import session_in_hand
from scenes.screen.sections import SECTIONS, TOOLS, Section, Tool
from scenes.tables.records import RandomTableRecord
from scenes.tables.views import roller
from scenes.threads.effects import ThreadEffects
from scenes.threads.events import THREAD_EVENT
from scenes.threads.records import ThreadRecord
from scenes.threads.section import THREADS_SECTION

EVENT_KINDS.register(LINE_EVENT, LINE)
ENTRY_KINDS.register("line", LineEntries())
RECORDS.register("line", LineRecord)
AFTER_UNDOING_START.register("lines", lines_release)

SECTIONS.register(
    "preparation", Section("Preparation", "scenes/screen/preparation.html", session_in_hand)
)
SECTIONS.register(NPCS, Section("NPCs", "scenes/screen/npcs.html", listed_npcs))
RECORDS.register("initiative", InitiativeRecord)
RECORDS.register("fight", FightRecord)
CHARACTER_TIES.register("fights", FIGHT_TIE)
AFTER_RENAMING.register("initiative", initiative_follow_name)
NPC_STAGES.register("fights", is_fighting_openly)
EVENT_KINDS.register(FIGHT_EVENT, FIGHT_CHANGED)
EVENT_KINDS.register(TURN_EVENT, TURN_PASSED)
PANELS.register("fight", FIGHT)
LINEUPS.register("fight", lineup_of)
TOOLS.register("fight", Tool("Start a fight", "fight_start", lambda c: not has_fight(c)))
TOOLS.register("joining", Tool("Add to the fight", "fight_add", has_fight))
EVENT_KINDS.register(CLOCK_EVENT, CLOCK)
EFFECT_KINDS.register(CLOCK_EFFECT, ClockEffects())
PANELS.register("clocks", CLOCKS_PANEL)
TOOLS.register("clock", Tool("New clock", "clock_create"))
RECORDS.register("clock", ClockRecord)
RECORDS.register("clock_move", ClockMoveRecord)

EFFECT_KINDS.register(THREAD, ThreadEffects())
EVENT_KINDS.register(THREAD, THREAD_EVENT)
RECORDS.register("thread", ThreadRecord)
SECTIONS.register("threads", THREADS_SECTION)

RECORDS.register("random_table", RandomTableRecord)
ROLL_SOURCES.register(TABLE_DICE.key, roll_on_its_table)
SECTIONS.register("tables", Section("Tables", "scenes/tables/section.html", roller))

EVENT_KINDS.register(CONDITION_EVENT, CONDITION)
EFFECT_KINDS.register(CONDITION_EFFECT, ConditionEffects())
PANELS.register("conditions", CONDITIONS_PANEL)
STANDING_SOURCES.register("conditions", StandingConditions())
AFTER_THE_SCENE.register("conditions", conditions_end_with_scene)
CHARACTER_TIES.register("conditions", CONDITIONS_TIE)
RECORDS.register("condition", ConditionRecord)
TOOLS.register("condition", Tool("Give a condition", "conditions"))
TOOLS.register(
    "scene", Tool("Scene modifier", "scene_modifiers", lambda campaign: campaign.rules.has_tests)
)
