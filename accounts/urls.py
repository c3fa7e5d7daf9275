from django.urls import path

from accounts.views import owner, passwords, signing_in, tasks

urlpatterns = [
    path("sign-in/", signing_in.sign_in, name="sign_in"),
    path("sign-out/", signing_in.sign_out, name="sign_out"),
    path("sign-up/", signing_in.sign_up, name="sign_up"),
    path("password/", passwords.forgotten, name="password_forgotten"),
    path("welcome/<slug:code>/", owner.create, name="owner_create"),
    path("tasks/<uuid:task_id>/", tasks.page, name="task"),
    path("tasks/<uuid:task_id>/cancel/", tasks.cancel, name="task_cancel"),
    path("owner/", owner.overview, name="owner"),
    path("owner/sign-up/", owner.set_sign_up, name="owner_sign_up"),
    path("owner/accounts/<uuid:user_id>/active/", owner.set_active, name="owner_account_active"),
    path("owner/accounts/<uuid:user_id>/link/", owner.password_link, name="owner_password_link"),
]
