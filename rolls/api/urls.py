"""The routes under `campaigns/<campaign_id>/`, and those that go across campaigns."""

from django.urls import include, path

from rolls.api import (
    amendments,
    attendance,
    events,
    formulas,
    free_dice,
    history,
    log,
    odds,
    prices,
    recap_outline,
    requests,
    rolls,
    session_record,
    statistics,
    unread,
)

of_a_roll = [
    path("", rolls.RollDetail.as_view(), name="roll"),
    path("repeat/", rolls.RollRepeat.as_view(), name="roll_repeat"),
    path("notes/", rolls.RollNotes.as_view(), name="roll_notes"),
    path("notes/<uuid:roll_note_id>/hide/", rolls.RollNoteHide.as_view(), name="roll_note_hide"),
    path("notes/<uuid:roll_note_id>/show/", rolls.RollNoteShow.as_view(), name="roll_note_show"),
    path("star/", rolls.RollStar.as_view(), name="roll_star"),
    path("amendments/", amendments.AmendmentList.as_view(), name="amendments"),
    path("spend-luck/", amendments.SpendLuck.as_view(), name="luck_spend"),
    path("correct/", amendments.Correct.as_view(), name="roll_correct"),
    path("rule/", amendments.Rule.as_view(), name="roll_rule"),
    path("void/", amendments.Void.as_view(), name="roll_void"),
    path("restore/", amendments.Restore.as_view(), name="roll_restore"),
    path("reroll/", amendments.Reroll.as_view(), name="roll_reroll"),
    path("set-audience/", amendments.SetAudience.as_view(), name="roll_set_audience"),
    path("apply-amount/", amendments.ApplyAmount.as_view(), name="amount_apply"),
    path("apply-price/", prices.ApplyPrice.as_view(), name="price_apply"),
    path("give-gift/", prices.GiveGift.as_view(), name="gift_give"),
    path("apply-to/", amendments.ApplyAmountTo.as_view(), name="amount_apply_to"),
    path("undo-effect/", amendments.UndoEffect.as_view(), name="effect_undo"),
    path("apply-attitude/", amendments.ApplyAttitude.as_view(), name="attitude_apply"),
]

of_a_request = [
    path("", requests.RequestDetail.as_view(), name="request"),
    path("rolls/", requests.RequestRolls.as_view(), name="request_rolls"),
    path("cancel/", requests.RequestCancel.as_view(), name="request_cancel"),
    path("sides/<uuid:side_id>/answer/", requests.RequestAnswer.as_view(), name="request_answer"),
    path("sides/<uuid:side_id>/odds/", odds.AnswerOdds.as_view(), name="answer_odds"),
]

of_a_session = [
    path("attendance/", attendance.SessionAttendance.as_view(), name="attendance"),
    path("recap/outline/", recap_outline.RecapOutline.as_view(), name="recap_outline"),
    path("record/", session_record.SessionRecord.as_view(), name="session_record"),
    path("record/export.md", session_record.MarkdownExport.as_view(), name="session_record_md"),
]

across_campaigns = [
    path("", history.History.as_view(), name="history"),
    path("export.xlsx", history.XLSXExport.as_view(), name="history_xlsx"),
    path("export.csv", history.CSVExport.as_view(), name="history_csv"),
    path("export.jsonl", history.JSONLinesExport.as_view(), name="history_jsonl"),
]

urlpatterns = [
    path("rolls/", rolls.RollList.as_view(), name="rolls"),
    path("rolls/export.xlsx", rolls.XLSXExport.as_view(), name="rolls_xlsx"),
    path("rolls/export.csv", rolls.CSVExport.as_view(), name="rolls_csv"),
    path("rolls/export.jsonl", rolls.JSONLinesExport.as_view(), name="rolls_jsonl"),
    path("rolls/group/", rolls.GroupRoll.as_view(), name="rolls_group"),
    path("rolls/free/", free_dice.FreeRoll.as_view(), name="rolls_free"),
    path("rolls/move/", amendments.Move.as_view(), name="rolls_move"),
    path("rolls/<uuid:roll_id>/", include(of_a_roll)),
    path("requests/", requests.RequestList.as_view(), name="requests"),
    path("requests/<uuid:request_id>/", include(of_a_request)),
    path("formulas/", formulas.FormulaList.as_view(), name="formulas"),
    path("formulas/recent/", formulas.RecentFormulas.as_view(), name="recent_formulas"),
    path("formulas/<uuid:formula_id>/", formulas.FormulaDetail.as_view(), name="formula"),
    path("sessions/<uuid:session_id>/", include(of_a_session)),
    path("log/", log.Log.as_view(), name="log"),
    path("log/unread/", unread.Unread.as_view(), name="log_unread"),
    path("log/read/", unread.MarkRead.as_view(), name="log_read"),
    path("events/", events.Events.as_view(), name="events"),
    path("odds/", odds.Odds.as_view(), name="odds"),
    path("odds/free/", free_dice.FreeOdds.as_view(), name="odds_free"),
    path("statistics/", statistics.Statistics.as_view(), name="statistics"),
    path("statistics/dice/", statistics.DiceStatistics.as_view(), name="dice_statistics"),
]
