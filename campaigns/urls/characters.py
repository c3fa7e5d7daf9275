from django.urls import URLPattern, URLResolver, include, path

from campaigns.views import (
    characters,
    journal,
    lists,
    portraits,
    saved_tests,
    sheets,
    signatures,
    spreadsheets,
)

one_character = [
    path("", sheets.character, name="character"),
    path("changes/", journal.character_changes, name="character_changes"),
    path("counters/<slug:key>/", sheets.counter_step, name="counter_step"),
    path("luck/", sheets.character_luck_grant, name="character_luck_grant"),
    path("habits/<slug:trait_key>/reset/", sheets.habit_reset, name="habit_reset"),
    path("signatures/", signatures.signature, name="signature"),
    path("edit/", characters.character_edit, name="character_edit"),
    path("hand-over/", characters.character_hand_over, name="character_hand_over"),
    path("retire/", characters.character_retire, {"retired": True}, name="character_retire"),
    path("return/", characters.character_retire, {"retired": False}, name="character_return"),
    path("make-npc/", characters.character_make_npc, name="character_make_npc"),
    path("make-pc/", characters.character_make_pc, name="character_make_pc"),
    path("delete/", characters.character_delete, name="character_delete"),
    path("introduce/", characters.character_introduce, name="character_introduce"),
    path("copy/", characters.character_copy, name="character_copy"),
    path("portrait.webp", portraits.portrait, name="portrait"),
    path("portrait/", portraits.portrait_edit, name="portrait_edit"),
    path("portrait/remove/", portraits.portrait_remove, name="portrait_remove"),
]

campaign_lists = [
    path("", lists.campaign_lists, name="campaign_lists"),
    path("new-trait/<slug:kind_key>/", lists.trait_create, name="trait_create"),
    path("traits/<slug:key>/", lists.trait_edit, name="trait_edit"),
    path("traits/<slug:key>/remove/", lists.trait_remove, name="trait_remove"),
    path("ranges/", lists.ranges_edit, name="ranges_edit"),
    path("new-counter/", lists.counter_create, name="counter_create"),
    path("counters/<slug:key>/", lists.counter_edit, name="counter_edit"),
    path("counters/<slug:key>/remove/", lists.counter_remove, name="counter_remove"),
]

EMPTY = {"empty": True}

all_characters: list[URLPattern | URLResolver] = [
    path("", characters.characters, name="characters"),
    path("new/", characters.character_create, name="character_create"),
    path("new-npc/", characters.character_create, {"is_npc": True}, name="npc_create"),
    path("import/", spreadsheets.characters_import, name="characters_import"),
    path("export.<extension>", spreadsheets.characters_export, name="characters_export"),
    path("template.<extension>", spreadsheets.characters_export, EMPTY, "characters_template"),
    path("lists/", include(campaign_lists)),
    path("<uuid:character_id>/", include(one_character)),
    path("<uuid:npc_id>/attitudes/<uuid:character_id>/", sheets.attitude, name="attitude"),
]

all_saved_tests = [
    path("", saved_tests.saved_tests, name="saved_tests"),
    path("new/", saved_tests.saved_test_create, name="saved_test_create"),
    path("import/", spreadsheets.saved_tests_import, name="saved_tests_import"),
    path("export.<extension>", spreadsheets.saved_tests_export, name="saved_tests_export"),
    path("template.<extension>", spreadsheets.saved_tests_export, EMPTY, "saved_tests_template"),
    path("<uuid:saved_test_id>/", saved_tests.saved_test_edit, name="saved_test_edit"),
    path("<uuid:saved_test_id>/remove/", saved_tests.saved_test_retire, name="saved_test_retire"),
    path("<uuid:saved_test_id>/pin/", saved_tests.saved_test_pin, name="saved_test_pin"),
]

urlpatterns = [
    path("c/<uuid:campaign_id>/characters/", include(all_characters)),
    path("c/<uuid:campaign_id>/saved-tests/", include(all_saved_tests)),
]
