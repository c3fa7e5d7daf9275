from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_POST

from accounts.form_handling import errors_shown_on, form_page, posted
from accounts.once.pages import happens_once, repeatable
from campaigns.access.characters import get_controlled_character, get_portrait
from campaigns.actions import portraits as actions
from campaigns.forms.characters import PortraitForm
from campaigns.models import Member
from campaigns.policies import members_only


# Browsers ask each time, so that someone who has left stops seeing it.
@members_only
@cache_control(private=True, no_cache=True)
@conditional_page
def portrait(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    return HttpResponse(get_portrait(viewer, character_id).image, content_type=actions.CONTENT_TYPE)


@members_only
@repeatable  # `_store` spends the key, so that its transaction does not last through the decoding.
def portrait_edit(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_controlled_character(viewer, character_id)
    form = PortraitForm(posted(request), request.FILES or None)
    if form.is_valid():
        with errors_shown_on(form):
            image = actions.portrait_encoded(form.cleaned_data["picture"])
            return _store(request, viewer=viewer, character_id=character_id, image=image)
    context = {"form": form, "character": character}
    return form_page(request, "campaigns/characters/portrait.html", context)


@happens_once
def _store(request: HttpRequest, viewer: Member, character_id: UUID, image: bytes) -> HttpResponse:
    return redirect(actions.portrait_store(actor=viewer, character_id=character_id, image=image))


@members_only
@require_POST
def portrait_remove(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    return redirect(actions.portrait_remove(actor=viewer, character_id=character_id))
