from django.urls import path

from scenes.awards import views

urlpatterns = [
    path("", views.award_list, name="awards"),
    path("new/", views.award_give, name="award_give"),
    path("<uuid:award_id>/", views.award, name="award"),
    path("<uuid:award_id>/undo/", views.award_undo, name="award_undo"),
]
