from django.urls import URLPattern, URLResolver, include, path

from campaigns.api import (
    account,
    campaigns,
    characters,
    journal,
    members,
    note_versions,
    notes,
    notice_choices,
    notices,
    polls,
    ranges,
    rulebooks,
    rules,
    saved_tests,
    secret_blocks,
    sessions,
    sheets,
    signatures,
    tasks,
)

of_a_character = [
    path("", characters.CharacterDetail.as_view(), name="character"),
    path("retire/", characters.CharacterRetire.as_view(), name="character_retire"),
    path("restore/", characters.CharacterRestore.as_view(), name="character_restore"),
    path("hand-over/", characters.CharacterHandOver.as_view(), name="character_hand_over"),
    path("take/", members.CharacterTake.as_view(), name="character_take"),
    path("introduce/", characters.CharacterIntroduce.as_view(), name="character_introduce"),
    path("make-npc/", characters.CharacterMakeNPC.as_view(), name="character_make_npc"),
    path("make-pc/", characters.CharacterMakePC.as_view(), name="character_make_pc"),
    path("habits/<slug:trait_key>/", characters.CharacterHabit.as_view(), name="habit"),
    path("copy/", characters.CharacterCopy.as_view(), name="character_copy"),
    path("changes/", journal.ChangeList.as_view(), name="character_changes"),
    path("counter-history/", journal.CounterHistoryList.as_view(), name="counter_history"),
    path("adjust-counter/", sheets.CounterAdjust.as_view(), name="counter_adjust"),
    path("grant-luck/", sheets.LuckGrant.as_view(), name="luck_grant"),
    path("attitudes/", sheets.AttitudeList.as_view(), name="attitudes"),
    path("attitudes/<uuid:toward_id>/", sheets.AttitudeDetail.as_view(), name="attitude"),
    path("signatures/", signatures.SignatureList.as_view(), name="signatures"),
    path(
        "signatures/<uuid:saved_test_id>/", signatures.SignatureDetail.as_view(), name="signature"
    ),
    path("portrait/", sheets.CharacterPortrait.as_view(), name="portrait"),
    path("background/", notes.Background.as_view(), name="background"),
    path("gm-notes/", notes.GMNotes.as_view(), name="gm_notes"),
]

of_a_session = [
    path("", sessions.SessionDetail.as_view(), name="session"),
    path("start/", sessions.SessionStart.as_view(), name="session_start"),
    path("undo-start/", sessions.SessionUndoStart.as_view(), name="session_undo_start"),
    path("end/", sessions.SessionEnd.as_view(), name="session_end"),
    path("cancel/", sessions.SessionCancel.as_view(), name="session_cancel"),
    path("restore/", sessions.SessionRestore.as_view(), name="session_restore"),
    path("replies/", sessions.ReplyList.as_view(), name="replies"),
    path("recap/", notes.Recap.as_view(), name="recap"),
    path("preparation/", notes.Preparation.as_view(), name="preparation"),
]

of_a_poll = [
    path("", polls.PollDetail.as_view(), name="poll"),
    path("answers/", polls.PollAnswers.as_view(), name="poll_answers"),
    path("choose/", polls.PollChoose.as_view(), name="poll_choose"),
    path("reopen/", polls.PollReopen.as_view(), name="poll_reopen"),
]

of_a_saved_test = [
    path("", saved_tests.SavedTestDetail.as_view(), name="saved_test"),
    path("pin/", saved_tests.SavedTestPin.as_view(), name="saved_test_pin"),
]

of_a_campaign: list[URLPattern | URLResolver] = [
    path("", campaigns.CampaignDetail.as_view(), name="campaign"),
    path("scene/", campaigns.CampaignScene.as_view(), name="scene"),
    path("archive/", campaigns.CampaignArchive.as_view(), name="campaign_archive"),
    path("unarchive/", campaigns.CampaignUnarchive.as_view(), name="campaign_unarchive"),
    path("delete/", campaigns.CampaignDelete.as_view(), name="campaign_delete"),
    path("restore/", campaigns.CampaignRestore.as_view(), name="campaign_restore"),
    path("leave/", members.Leave.as_view(), name="leave"),
    path("notice-choices/", notice_choices.OwnChoices.as_view(), name="notice_choices"),
    path("members/", members.MemberList.as_view(), name="members"),
    path("members/<uuid:member_id>/", members.MemberDetail.as_view(), name="member"),
    path("members/<uuid:member_id>/merge/", members.MemberMerge.as_view(), name="member_merge"),
    path("invitations/", members.InvitationList.as_view(), name="invitations"),
    path(
        "invitations/<uuid:invitation_id>/", members.InvitationDetail.as_view(), name="invitation"
    ),
    path("rules/", rules.CampaignRules.as_view(), name="rules"),
    path("ranges/", ranges.CampaignRanges.as_view(), name="ranges"),
    path("rulebook/", rulebooks.CampaignRulebook.as_view(), name="rulebook"),
    path("rulebook/versions/", rulebooks.VersionList.as_view(), name="rulebook_versions"),
    path("traits/", rules.TraitList.as_view(), name="traits"),
    path("traits/<str:trait_key>/", rules.TraitDetail.as_view(), name="trait"),
    path("counters/", rules.CounterList.as_view(), name="counters"),
    path("counters/<str:counter_key>/", rules.CounterDetail.as_view(), name="counter"),
    path("characters/", characters.CharacterList.as_view(), name="characters"),
    path("characters/<uuid:character_id>/", include(of_a_character)),
    path("saved-tests/", saved_tests.SavedTestList.as_view(), name="saved_tests"),
    path("saved-tests/<uuid:saved_test_id>/", include(of_a_saved_test)),
    path("polls/", polls.PollList.as_view(), name="polls"),
    path("polls/<uuid:poll_id>/", include(of_a_poll)),
    path("sessions/", sessions.SessionList.as_view(), name="sessions"),
    path("sessions/start/", sessions.SessionStartNew.as_view(), name="session_start_new"),
    path("sessions/<uuid:session_id>/", include(of_a_session)),
    path("notes/", notes.NoteList.as_view(), name="notes"),
    path("notes/<uuid:note_id>/versions/", note_versions.OfNote.as_view(), name="note_versions"),
    path("notes/<uuid:note_id>/restore/", note_versions.Restore.as_view(), name="note_restore"),
    path("notes/<uuid:note_id>/secrets/", secret_blocks.OfNote.as_view(), name="note_secrets"),
    path("notes/<uuid:note_id>/reveal/", secret_blocks.Reveal.as_view(), name="note_reveal"),
    path("pages/", notes.PageList.as_view(), name="pages"),
    path("pages/<uuid:page_id>/", notes.PageDetail.as_view(), name="page"),
    path("pages/<uuid:page_id>/versions/", note_versions.OfPage.as_view(), name="page_versions"),
]

urlpatterns = [
    path("token/", account.OwnToken.as_view(), name="token"),
    path("notices/", notices.NoticeList.as_view(), name="notices"),
    path("notices/read/", notices.NoticesRead.as_view(), name="notices_read"),
    path("tasks/", tasks.TaskList.as_view(), name="tasks"),
    path("tasks/<uuid:task_id>/", tasks.TaskDetail.as_view(), name="task"),
    path("tasks/<uuid:task_id>/cancel/", tasks.TaskCancel.as_view(), name="task_cancel"),
    path("campaigns/", campaigns.CampaignList.as_view(), name="campaigns"),
    path("campaigns/<uuid:campaign_id>/", include(of_a_campaign)),
    path("invitations/<str:code>/accept/", members.InvitationAccept.as_view(), name="accept"),
]
