from django.urls import URLPattern, URLResolver, include, path

from scenes.fights.views import entries, initiative, turns

of_an_entry = [
    path("", entries.fight_entry, name="fight_entry"),
    path("move/", entries.fight_entry_move, name="fight_entry_move"),
    path("remove/", entries.fight_entry_remove, name="fight_entry_remove"),
    path("portrait/", entries.fight_entry_portrait, name="fight_entry_portrait"),
]

of_the_fight: list[URLPattern | URLResolver] = [
    path("start/", entries.fight_start, name="fight_start"),
    path("add/", entries.fight_add, name="fight_add"),
    path("<uuid:fight_id>/end/", entries.fight_end, name="fight_end"),
    path("next/", turns.fight_next, name="fight_next"),
    path("back/", turns.fight_back, name="fight_back"),
    path("choose/", turns.fight_choose, name="fight_choose"),
    path("numbers/", initiative.fight_numbers, name="fight_numbers"),
    path("roll/", initiative.fight_roll, name="fight_roll"),
    path("initiative/", initiative.initiative_edit, name="initiative_edit"),
    path("entries/<uuid:entry_id>/", include(of_an_entry)),
]

urlpatterns = [path("table/fight/", include(of_the_fight))]
