"""By registry, since the order within each is that of the page or of the archive."""

from campaigns.access.journal import CAUSE_KINDS
from campaigns.actions.accounts import BEFORE_DELETING_ACCOUNT
from campaigns.actions.lists import AFTER_RENAMING
from campaigns.actions.sessions import AFTER_THE_SCENE, AFTER_UNDOING_START
from campaigns.archive.records import RECORDS
from campaigns.events.kinds import EVENT_KINDS
from campaigns.notices.kinds import NOTICE_KINDS
from campaigns.sheets.ties import CHARACTER_TIES, COUNTER_TIES, NPC_STAGES
from campaigns.systems.table_dice import TABLE_DICE
from rolls.access.lineups import LINEUPS
from rolls.access.rosters import KITS
from rolls.actions.amending import AFTER_AMENDING
from rolls.effects.kinds import EFFECT_KINDS
from rolls.history.log import ENTRY_KINDS
from rolls.pipeline.sources import ROLL_SOURCES
from rolls.pipeline.standing import STANDING_SOURCES
from rolls.table.panels import PANELS
from scenes.access.awards import AWARD_CAUSE, awards_as_causes
from scenes.access.fights import has_fight, is_fighting_openly
from scenes.access.posts import get_speaker_portrait
from scenes.actions.conditions import conditions_end_with_scene
from scenes.actions.initiative import initiative_follow_name
from scenes.actions.lines import LINE_EVENT, lines_release
from scenes.actions.posts import POST_EVENT, posts_release
from scenes.actions.table_rolls import roll_on_its_table
from scenes.actions.threads import THREAD_EFFECT, THREAD_EVENT
from scenes.awards.records import (
    AWARDS_TIE,
    AwardRecord,
    AwardShareRecord,
    awarded_counters,
    awards_release,
)
from scenes.belongings.journals import STASH_EVENT
from scenes.belongings.money import stashed_counters
from scenes.belongings.panel import STASH, STASH_PANEL
from scenes.belongings.records import (
    ITEMS_TIE,
    ItemRecord,
    PastUseRecord,
    StashChangeRecord,
    StashMoneyRecord,
)
from scenes.belongings.standing import StandingItems, kit_of
from scenes.clocks.effects import CLOCK_EFFECT, ClockEffects
from scenes.clocks.events import CLOCK
from scenes.clocks.ledger import CLOCK_EVENT
from scenes.clocks.panel import CLOCKS_PANEL
from scenes.clocks.records import ClockMoveRecord, ClockRecord
from scenes.conditions.changing import CONDITION_EVENT
from scenes.conditions.effects import CONDITION_EFFECT, ConditionEffects
from scenes.conditions.events import CONDITION
from scenes.conditions.panel import CONDITIONS_PANEL
from scenes.conditions.records import CONDITIONS_TIE, ConditionRecord
from scenes.conditions.standing import StandingConditions
from scenes.fights.changing import FIGHT_EVENT, TURN_EVENT
from scenes.fights.events import FIGHT, TURN
from scenes.fights.notices import NPC_TURN_NOTICE, NPC_TURN_NOTICES, TURN_NOTICE, TURN_NOTICES
from scenes.fights.panel import FIGHT_PANEL, lineup_in
from scenes.fights.records import FIGHT_TIE, FightRecord, InitiativeRecord
from scenes.lines.entries import LineEntries
from scenes.lines.events import LINE
from scenes.lines.records import LineRecord
from scenes.posts.entries import PostEntries
from scenes.posts.events import POST, redraw_post_of
from scenes.posts.imported.records import BatchRecord, BatchSpeakerRecord
from scenes.posts.imported.speakers import speakers_forget
from scenes.posts.notices import MENTION_NOTICE, MENTIONS, WHISPER_NOTICE, WHISPERS
from scenes.posts.panel import BOX_PANEL
from scenes.posts.records import POSTS_TIE, PostRecord
from scenes.posts.texts import POST_TEXTS
from scenes.screen.npcs import NPCS, listed_npcs
from scenes.screen.pages import PAGES, latest_pages
from scenes.screen.preparation import session_in_hand
from scenes.screen.sections import SECTIONS, TOOLS, Section, Tool
from scenes.tables.records import RandomTableRecord
from scenes.tables.section import TABLES_SECTION
from scenes.threads.effects import ThreadEffects
from scenes.threads.events import THREAD
from scenes.threads.records import ThreadRecord
from scenes.threads.section import THREADS_SECTION
from wiki.sharing.images import SHARED_IMAGES
from wiki.texts import TEXT_KINDS

EVENT_KINDS.register(LINE_EVENT, LINE)
EVENT_KINDS.register(FIGHT_EVENT, FIGHT)
EVENT_KINDS.register(TURN_EVENT, TURN)
EVENT_KINDS.register(CLOCK_EVENT, CLOCK)
EVENT_KINDS.register(THREAD_EVENT, THREAD)
EVENT_KINDS.register(CONDITION_EVENT, CONDITION)
EVENT_KINDS.register(POST_EVENT, POST)
EVENT_KINDS.register(STASH_EVENT, STASH)

ENTRY_KINDS.register("line", LineEntries())
ENTRY_KINDS.register("post", PostEntries())

TEXT_KINDS.register("post", POST_TEXTS)

NOTICE_KINDS.register(TURN_NOTICE, TURN_NOTICES)
NOTICE_KINDS.register(NPC_TURN_NOTICE, NPC_TURN_NOTICES)

PANELS.register("fight", FIGHT_PANEL)
PANELS.register("clocks", CLOCKS_PANEL)
PANELS.register("conditions", CONDITIONS_PANEL)
PANELS.register("stash", STASH_PANEL)
PANELS.register("post_box", BOX_PANEL)

EFFECT_KINDS.register(CLOCK_EFFECT, ClockEffects())
EFFECT_KINDS.register(THREAD_EFFECT, ThreadEffects())
EFFECT_KINDS.register(CONDITION_EFFECT, ConditionEffects())

LINEUPS.register("fight", lineup_in)
ROLL_SOURCES.register(TABLE_DICE.key, roll_on_its_table)
STANDING_SOURCES.register("conditions", StandingConditions())
STANDING_SOURCES.register("items", StandingItems())
KITS.register("items", kit_of)

SECTIONS.register(
    "preparation", Section("Preparation", "scenes/screen/preparation.html", session_in_hand)
)
SECTIONS.register(NPCS, Section("NPCs", "scenes/screen/npcs.html", listed_npcs))
SECTIONS.register(PAGES, Section("Pages", "scenes/screen/pages.html", latest_pages))
SECTIONS.register("threads", THREADS_SECTION)
SECTIONS.register("tables", TABLES_SECTION)

TOOLS.register("fight", Tool("Start a fight", "fight_start", lambda c: not has_fight(c)))
TOOLS.register("joining", Tool("Add to the fight", "fight_add", has_fight))
TOOLS.register("clock", Tool("New clock", "clock_create"))
TOOLS.register("condition", Tool("Give a condition", "conditions"))
TOOLS.register("scene", Tool("Scene modifier", "scene_modifiers", lambda c: c.rules.has_tests))
TOOLS.register("loot", Tool("Add loot", "stash_item_add"))
TOOLS.register("award", Tool("Award the party", "award_give"))

RECORDS.register("line", LineRecord)
RECORDS.register("initiative", InitiativeRecord)
RECORDS.register("fight", FightRecord)
RECORDS.register("clock", ClockRecord)
RECORDS.register("clock_move", ClockMoveRecord)
RECORDS.register("thread", ThreadRecord)
RECORDS.register("random_table", RandomTableRecord)
RECORDS.register("condition", ConditionRecord)
RECORDS.register("batch", BatchRecord)
RECORDS.register("batch_speaker", BatchSpeakerRecord)
RECORDS.register("post", PostRecord)
RECORDS.register("item", ItemRecord)
RECORDS.register("past_use", PastUseRecord)
RECORDS.register("stash_money", StashMoneyRecord)
RECORDS.register("stash_change", StashChangeRecord)
RECORDS.register("award", AwardRecord)
RECORDS.register("award_share", AwardShareRecord)

NOTICE_KINDS.register(WHISPER_NOTICE, WHISPERS)
NOTICE_KINDS.register(MENTION_NOTICE, MENTIONS)

CHARACTER_TIES.register("fights", FIGHT_TIE)
CHARACTER_TIES.register("conditions", CONDITIONS_TIE)
CHARACTER_TIES.register("posts", POSTS_TIE)
CHARACTER_TIES.register("items", ITEMS_TIE)
CHARACTER_TIES.register("awards", AWARDS_TIE)
COUNTER_TIES.register("awards", awarded_counters)
CAUSE_KINDS.register(AWARD_CAUSE, awards_as_causes)
COUNTER_TIES.register("stash", stashed_counters)
NPC_STAGES.register("fights", is_fighting_openly)

AFTER_AMENDING.register("posts", redraw_post_of)
AFTER_RENAMING.register("initiative", initiative_follow_name)
AFTER_THE_SCENE.register("conditions", conditions_end_with_scene)
AFTER_UNDOING_START.register("lines", lines_release)
AFTER_UNDOING_START.register("posts", posts_release)
AFTER_UNDOING_START.register("awards", awards_release)
BEFORE_DELETING_ACCOUNT.register("speakers", speakers_forget)

SHARED_IMAGES.register(
    "speaker_portrait", lambda viewer, key: get_speaker_portrait(viewer, key).image
)
