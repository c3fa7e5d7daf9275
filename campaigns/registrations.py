from accounts.tasks.kinds import TASK_KINDS
from campaigns.actions import long_merges
from campaigns.archive import campaign_records, rulebook_records
from campaigns.archive.records import RECORDS

RECORDS.register("campaign", campaign_records.CampaignRecord)
RECORDS.register("member", campaign_records.MemberRecord)
RECORDS.register("rulebook_version", rulebook_records.RulebookVersionRecord)
RECORDS.register("character", campaign_records.CharacterRecord)
RECORDS.register("portrait", campaign_records.PortraitRecord)
RECORDS.register("attitude", campaign_records.AttitudeRecord)
RECORDS.register("change", campaign_records.ChangeRecord)
RECORDS.register("saved_test", campaign_records.SavedTestRecord)
RECORDS.register("pin", campaign_records.PinRecord)
RECORDS.register("signature", campaign_records.SignatureRecord)
RECORDS.register("session", campaign_records.SessionRecord)
RECORDS.register("reply", campaign_records.ReplyRecord)
RECORDS.register("note", campaign_records.NoteRecord)
RECORDS.register("note_version", campaign_records.NoteVersionRecord)

TASK_KINDS.register(long_merges.KIND, long_merges.merge_work)
