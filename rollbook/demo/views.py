from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed
from accounts.policies import SignedInRequest, owner_only
from accounts.views.tasks import answer_with
from rollbook.demo.actions import demo_start


@owner_only
@require_POST
def create(request: SignedInRequest) -> HttpResponse:
    with errors_flashed(request):
        return answer_with(request, demo_start(user=request.user))
    return redirect("home")
