"""A recap to start from. Every member reads a recap, so it is made from what a spectator sees."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.form_handling import form_page
from campaigns.access.notes import get_note_to_edit
from campaigns.access.sessions import played_sessions
from campaigns.forms.notes import NoteForm
from campaigns.models import GameSession, Member
from campaigns.policies import members_only
from campaigns.views.note_editor import EDITOR
from rolls.access.visibility import onlooker
from rolls.history.exports.markdown import escaped
from rolls.history.highlights import Highlight, highlights
from rolls.history.scene_headings import scenes_of

MOST_SCENES = 100  # With the longest titles and every highlight, the outline still fits a note.


@members_only
@require_safe
@cache_control(private=True, no_store=True)  # Going Back after a save must find what was saved.
def recap_outline(request: HttpRequest, viewer: Member, session_id: UUID) -> HttpResponseBase:
    """The recap's editor with the outline typed in. Nothing is stored until it is saved."""
    session = get_object_or_404(played_sessions(viewer), id=session_id)
    recap = get_note_to_edit(viewer, session_id=session.id, for_gms=False)
    outline = outline_of(session)
    if recap.text_for(viewer) or not outline:
        return redirect(recap.edit_url)
    form = NoteForm(None, recap, viewer)
    form.suggest("body", outline)
    return form_page(request, EDITOR, {"form": form, "note": recap, "is_outline": True})


def outline_of(session: GameSession) -> str:
    return "\n\n".join(_paragraphs(onlooker(session.campaign), session))


def _paragraphs(reader: Member, session: GameSession) -> Iterator[str]:
    scenes = scenes_of(reader, session)[:MOST_SCENES]
    best: defaultdict[str, dict[UUID, Highlight]] = defaultdict(dict)
    for highlight in highlights(reader, session):
        scene = highlight.roll.scene if highlight.roll.scene in scenes else ""
        best[scene].setdefault(highlight.roll.id, highlight)
    for scene in ["", *scenes]:
        if scene:
            yield f"## {escaped(scene)}"
        for highlight in sorted(best[scene].values(), key=lambda each: each.roll.created_at):
            roll = highlight.roll
            yield f"{highlight.title}: {escaped(roll.who)}, {escaped(roll.title)}"
            yield roll.url
