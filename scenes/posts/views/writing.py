"""The box on the table. Without script, all but a plain line is written on a page of its own."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.form_handling import posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.actions.checks import clean_text
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.live.patches import patch
from scenes.access.posts import require_posting
from scenes.models.posts import POST_LENGTH
from scenes.posts.addressing import Roster
from scenes.posts.cards import post_card, preview_html
from scenes.posts.commands import read_command
from scenes.posts.forms import PostForm
from scenes.posts.rendering import making_way

FORM = "scenes/posts/form.html"
PAGE = "scenes/posts/write.html"


@members_only
@require_http_methods(["GET", "POST"])
@cache_control(private=True, no_store=True)  # Going Back must not bring a spent key back.
def post_write(request: PageRequest, viewer: Member) -> HttpResponse:
    form = PostForm(viewer, posted(request))
    if not form.is_bound:
        require_posting(viewer)
        template = "scenes/posts/box.html#box" if request.htmx else PAGE
        return TemplateResponse(request, template, {"form": form, "state": form})
    if form.is_valid():
        with form.showing_errors():
            post = form.send()
            if request.htmx:
                return patch(request, drawn=[post_card(viewer, post)])
            return redirect("table", viewer.campaign_id)
    template = f"{FORM}#problems" if request.htmx else PAGE
    return TemplateResponse(request, template, {"form": form}, status=form.status)


@members_only
@require_safe
@cache_control(private=True, no_store=True)
def post_choices(request: PageRequest, viewer: Member) -> HttpResponse:
    """The speakers and listeners as they are now, with those of the query chosen."""
    return TemplateResponse(request, f"{FORM}#choices", {"form": PostForm(viewer, request.GET)})


@members_only
@repeatable
@require_POST
def post_preview(request: PageRequest, viewer: Member) -> HttpResponse:
    form, preview = PostForm(viewer, request.POST), None
    form.fields["text"].required = False
    if form.is_valid() and form.cleaned_data["text"]:
        with form.showing_errors():
            preview = _preview(form)
    template = f"{FORM}#preview_or_problems" if request.htmx else PAGE
    context = {"form": form, "preview": preview}
    return TemplateResponse(request, template, context, status=form.status if form.errors else 200)


def _preview(form: PostForm) -> SafeString:
    """It names whom `/w` has found, since a first name can fit someone unexpected."""
    viewer, typed = form.viewer, form.cleaned_data["text"]
    command = read_command(clean_text("text", typed, POST_LENGTH), Roster(viewer))
    with making_way(command.text):
        body = preview_html(viewer, command.text)
    names = [each.name for each in form.others if each.id in command.to] if command.to else []
    context = {"body": body, "is_whisper": command.to is not None, "names": names}
    return render_to_string(f"{FORM}#preview", context)
