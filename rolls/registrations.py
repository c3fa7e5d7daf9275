from campaigns.access.journal import CAUSE_KINDS
from campaigns.actions.merging import AFTER_MERGE
from campaigns.archive.records import RECORDS
from campaigns.events.kinds import EVENT_KINDS, EventKind
from campaigns.models import Event
from campaigns.notices.kinds import NOTICE_KINDS
from campaigns.rulebooks.ties import RULEBOOK_TIES
from campaigns.sheets.ties import CHARACTER_TIES, COUNTER_TIES
from rolls.api.events import empty_json, request_json, roll_json, session_json, verdict_json
from rolls.archive.formula_records import FormulaRecord
from rolls.archive.request_records import RequestRecord
from rolls.archive.roll_records import RollRecord
from rolls.effects.attitudes import AttitudeEffects
from rolls.effects.causes import ROLL_CAUSE, rolls_as_causes
from rolls.effects.counters import CounterEffects
from rolls.effects.kinds import EFFECT_KINDS
from rolls.effects.prices import GIFT, PRICE, GiftEffects, PriceEffects
from rolls.history.character_ties import FORMULAS_TIE, ROLLS_TIE, counters_with_effects
from rolls.history.log import ENTRY_KINDS
from rolls.history.roll_entries import RollEntries
from rolls.history.rulebook_ties import RULEBOOK_TIE
from rolls.history.verdict_entries import VerdictEntries
from rolls.models import Effect
from rolls.pipeline.merging import reindex_own_contests
from rolls.pipeline.notices import REQUEST_NOTICE, REQUEST_NOTICES
from rolls.pipeline.verdicts import VERDICT_EVENT
from rolls.table.boards import requests_of
from rolls.table.events import party_html, request_html, roll_html, session_html, verdict_html
from rolls.table.panels import PANELS, Panel

ROLL = EventKind(roll_html, roll_json, '`{"id", "roll"}`, with null once it is hidden from you.')
REQUEST = EventKind(
    request_html, request_json, '`{"id", "request"}`, with null once it is hidden from you.'
)
VERDICT = EventKind(
    verdict_html, verdict_json, '`{"id", "verdict"}`: a group test’s, by its request’s id, or null.'
)
SESSION = EventKind(session_html, session_json, '`{"live_session", "scene"}`.')
PARTY = EventKind(
    party_html,
    empty_json,
    "characters, their Luck, the members or the campaign’s lists have changed.",
)

EVENT_KINDS.register(Event.Kind.ROLL.value, ROLL)
EVENT_KINDS.register(Event.Kind.ROLL_CHANGE.value, ROLL)
EVENT_KINDS.register(Event.Kind.REQUEST.value, REQUEST)
EVENT_KINDS.register(Event.Kind.REQUEST_CHANGE.value, REQUEST)
EVENT_KINDS.register(Event.Kind.SESSION.value, SESSION)
EVENT_KINDS.register(Event.Kind.PARTY.value, PARTY)
EVENT_KINDS.register(VERDICT_EVENT, VERDICT)

NOTICE_KINDS.register(REQUEST_NOTICE, REQUEST_NOTICES)

EFFECT_KINDS.register(Effect.ATTITUDE, AttitudeEffects())
EFFECT_KINDS.register(PRICE, PriceEffects())
EFFECT_KINDS.register(GIFT, GiftEffects())
EFFECT_KINDS.register(Effect.COUNTER, CounterEffects())

ENTRY_KINDS.register("roll", RollEntries())
ENTRY_KINDS.register("verdict", VerdictEntries())
PANELS.register(
    "requests", Panel("rolls/table/requests.html", lambda batch, viewer: requests_of(viewer))
)

RECORDS.register("request", RequestRecord)
RECORDS.register("roll", RollRecord)
RECORDS.register("formula", FormulaRecord)

CHARACTER_TIES.register("rolls", ROLLS_TIE)
CHARACTER_TIES.register("formulas", FORMULAS_TIE)
COUNTER_TIES.register("rolls", counters_with_effects)
CAUSE_KINDS.register(ROLL_CAUSE, rolls_as_causes)
RULEBOOK_TIES.register("rolls", RULEBOOK_TIE)
AFTER_MERGE.register("rolls", reindex_own_contests)
