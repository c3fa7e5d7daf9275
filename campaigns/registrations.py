from accounts.tasks.kinds import TASK_KINDS
from campaigns.access.journal import CAUSE_KINDS, characters_as_causes
from campaigns.actions import long_merges
from campaigns.actions.merging import AFTER_MERGE
from campaigns.archive import (
    campaign_records,
    character_records,
    note_records,
    poll_records,
    rulebook_records,
    saved_test_records,
    session_records,
)
from campaigns.archive.records import RECORDS
from campaigns.notes.revising import recount_after_merge
from campaigns.notices.kinds import NOTICE_KINDS
from campaigns.notices.polls import POLL, POLL_NOTICES
from campaigns.notices.sessions import SESSION_NOTICES
from campaigns.sheets.causes import CHARACTER_CAUSE

RECORDS.register("campaign", campaign_records.CampaignRecord)
RECORDS.register("member", campaign_records.MemberRecord)
RECORDS.register("rulebook_version", rulebook_records.RulebookVersionRecord)
RECORDS.register("character", character_records.CharacterRecord)
RECORDS.register("portrait", character_records.PortraitRecord)
RECORDS.register("attitude", character_records.AttitudeRecord)
RECORDS.register("change", character_records.ChangeRecord)
RECORDS.register("saved_test", saved_test_records.SavedTestRecord)
RECORDS.register("pin", saved_test_records.PinRecord)
RECORDS.register("signature", saved_test_records.SignatureRecord)
RECORDS.register("session", session_records.SessionRecord)
RECORDS.register("reply", session_records.ReplyRecord)
RECORDS.register("poll", poll_records.PollRecord)
RECORDS.register("poll_option", poll_records.PollOptionRecord)
RECORDS.register("poll_answer", poll_records.PollAnswerRecord)
RECORDS.register("note", note_records.NoteRecord)
RECORDS.register("note_version", note_records.NoteVersionRecord)

CAUSE_KINDS.register(CHARACTER_CAUSE, characters_as_causes)
AFTER_MERGE.register("notes", recount_after_merge)
TASK_KINDS.register(long_merges.KIND, long_merges.merge_work)

for key, kind in SESSION_NOTICES.items():
    NOTICE_KINDS.register(key, kind)
NOTICE_KINDS.register(POLL, POLL_NOTICES)
