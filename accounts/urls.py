from django.contrib.auth.views import LoginView
from django.urls import path

from accounts.policies import public

urlpatterns = [path("sign-in/", public(LoginView.as_view()), name="sign_in")]
