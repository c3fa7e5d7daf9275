from django.urls import include, path

from scenes.belongings import views

of_an_item = [
    path("edit/", views.item_edit, name="item_edit"),
    path("move/", views.item_move, name="item_move"),
    path("more/", views.item_adjust, {"amount": 1}, name="item_more"),
    path("fewer/", views.item_adjust, {"amount": -1}, name="item_fewer"),
    path("use/", views.item_use, {"in_use": True}, name="item_use"),
    path("put-away/", views.item_use, {"in_use": False}, name="item_put_away"),
    path("remove/", views.item_remove, name="item_remove"),
]

urlpatterns = [
    path("characters/<uuid:character_id>/items/new/", views.item_add, name="item_add"),
    path("characters/<uuid:character_id>/give-money/", views.money_give, name="money_give"),
    path("items/<uuid:item_id>/", include(of_an_item)),
    path("stash/", views.stash, name="stash"),
    path("stash/new/", views.item_add, name="stash_item_add"),
    path("stash/money/", views.stash_money_adjust, name="stash_money"),
    path("stash/take-money/", views.money_give, name="stash_money_take"),
]
