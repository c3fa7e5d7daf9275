from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.policies import SignedInRequest, owner_only
from rollbook.demo.actions import demo_create


@owner_only
@require_POST
def create(request: SignedInRequest) -> HttpResponse:
    demo_create(user=request.user)
    messages.success(request, "The demo campaigns are ready. You are their GM, so try anything.")
    return redirect("home")
