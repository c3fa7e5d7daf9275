from django.urls import include, path

from campaigns.views import account, campaigns, gallery, invitations, members, newcomers, passwords

in_a_campaign = [
    path("settings/", campaigns.settings, name="campaign_settings"),
    path("settings/archived/", campaigns.set_archived, name="campaign_set_archived"),
    path("settings/delete/", campaigns.delete, name="campaign_delete"),
    path("restore/", campaigns.restore, name="campaign_restore"),
    path("members/", members.overview, name="members"),
    path("members/leave/", members.leave, name="member_leave"),
    path("members/<uuid:member_id>/", members.manage, name="member"),
    path("members/<uuid:member_id>/remove/", members.remove, name="member_remove"),
    path("members/<uuid:member_id>/invite/", members.invite_to_claim, name="member_invite"),
    path("members/<uuid:member_id>/merge/", members.merge, name="member_merge"),
    path("members/welcome/", newcomers.welcome, name="welcome"),
    path("characters/<uuid:character_id>/take/", newcomers.take, name="character_take"),
    path("members/invitations/<uuid:invitation_id>/", invitations.share, name="invitation"),
    path(
        "members/invitations/<uuid:invitation_id>/revoke/",
        invitations.revoke,
        name="invitation_revoke",
    ),
]

urlpatterns = [
    path("account/", account.profile, name="account"),
    path("account/password/", passwords.change, name="password_change"),
    path("password/<uuid:user_id>/<slug:token>/", passwords.set_by_link, name="password_set"),
    path("account/delete/", account.delete, name="account_delete"),
    path("account/tokens/", account.create_token, name="token_create"),
    path("account/tokens/<uuid:token_id>/revoke/", account.revoke_token, name="token_revoke"),
    path("campaigns/new/", gallery.create, name="campaign_create"),
    path("campaigns/deleted/", campaigns.deleted, name="deleted_campaigns"),
    path("join/<slug:code>/", invitations.join, name="join"),
    path("c/<uuid:campaign_id>/", include(in_a_campaign)),
]
