"""The task that stores a vault's pages and pictures, all or none.

Nobody sees its rows until it commits. So it writes them without the campaign's lock, and takes
that only at the end, to check what others may have changed meanwhile.
"""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from urllib.parse import urlencode
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db import connection
from django.template.defaultfilters import pluralize
from django.urls import reverse

from accounts.models import Task
from accounts.tasks.kinds import Outcome, Progress
from accounts.tasks.uploads import upload_of
from accounts.turns import slow_work
from campaigns.access.members import get_viewer
from campaigns.access.notes import pages
from campaigns.access.roles import require_importer
from campaigns.actions.locking import GMS, locked, now
from campaigns.actions.notes import page_check
from campaigns.actions.tools import tool_use
from campaigns.models import Member, Note
from campaigns.text import listed
from wiki.links.names import names_follow
from wiki.models import Link
from wiki.models.links import LINKS_TOOL
from wiki.models.pictures import PICTURES_TOOL
from wiki.pictures.encoding import encoded
from wiki.pictures.storing import picture_store, room_take
from wiki.texts import note_text, texts_follow
from wiki.vault.drafts import Draft
from wiki.vault.planning import Plan
from wiki.vault.remarks import Remark
from wiki.vault.unpacking import Packed, Vault

BATCH = 100
PAGES_TO_A_PICTURE = 100  # In the time that they take.


def preview_of(viewer: Member, task: Task) -> Plan:
    with slow_work(), _opened(task) as vault:
        return Plan(viewer, vault)


def import_work(task: Task, progress: Progress) -> Outcome:
    actor = get_viewer(task.user, UUID(task.arguments["campaign"]))
    require_importer(actor)
    writer = _unlocked(actor)
    with _opened(task) as vault:
        copies = task.arguments["copies"]
        plan = Plan(actor, vault, copies=copies, progress=lambda *_: progress(0, 1))
        if plan.problem:
            raise ValidationError(plan.problem)
        total = len(plan.pictures) * PAGES_TO_A_PICTURE + len(plan.drafts)
        urls: dict[Packed, str | None] = {}
        for file in plan.pictures:
            progress(len(urls) * PAGES_TO_A_PICTURE, total)
            urls[file] = _picture_stored(writer, plan, file)
    for start in range(0, len(plan.drafts), BATCH):
        progress(total - len(plan.drafts) + start, total)
        drafts = plan.drafts[start : start + BATCH]
        notes = [_page(writer, draft, plan.text_of(draft, urls.get)) for draft in drafts]
        _store(writer, notes)
    connection.check_constraints()  # Left for later, this would run under the lock.
    _settle(actor, plan, has_pictures=any(urls.values()))
    return _outcome(writer, plan, pictures=len({*urls.values()} - {None}))


@contextmanager
def _opened(task: Task) -> Iterator[Vault]:
    with upload_of(task) as file:
        yield Vault(file, task.arguments["code_page"])


def _unlocked(actor: Member) -> Member:
    """A copy whose campaign already has the tools, since noting one would lock its row."""
    writer = copy.copy(actor)
    writer.campaign = campaign = copy.copy(actor.campaign)
    campaign.tools_used = [*campaign.tools_used, LINKS_TOOL, PICTURES_TOOL]
    campaign.clock = max(campaign.clock, now())
    return writer


def _picture_stored(writer: Member, plan: Plan, file: Packed) -> str | None:
    content = plan.vault.bytes_of(file)
    # One that was downloaded from here is still here, and encoding it again would blur it.
    same = writer.campaign.pictures.filter(digest=sha256(content).hexdigest()).defer("image")
    if not (picture := same.first()):
        try:
            ready = encoded(ContentFile(content))
        except ValidationError:
            plan.note(Remark.UNREADABLE, file)
            return None
        picture = picture_store(writer, ready)
        room_take(writer.campaign)  # Only to fail early. It counts again under the lock.
    return picture.get_absolute_url()


def _page(writer: Member, draft: Draft, body: str) -> Note:
    page = page_check(
        actor=writer,
        title=draft.title,
        body=body,
        for_gms=True,
        category=draft.category,
        tags=draft.tags,
    )
    page.id = draft.id  # A namesake's links have it already.
    return page


def _store(writer: Member, notes: list[Note]) -> None:
    Note.objects.bulk_create(notes)
    names_follow(writer.campaign, notes, are_new=True)
    texts_follow(writer.campaign, writer, (replace(note_text(each), is_new=True) for each in notes))


def _settle(actor: Member, plan: Plan, *, has_pictures: bool) -> None:
    with locked(actor, GMS) as actor:
        plan.check_against(dict(pages(actor).order_by().values_list("id", "title")))
        if has_pictures:
            room_take(actor.campaign)
        if Link.objects.filter(campaign=actor.campaign).exists():
            tool_use(actor.campaign, LINKS_TOOL)


def _outcome(writer: Member, plan: Plan, *, pictures: int) -> Outcome:
    if not (count := len(plan.drafts)):
        url = reverse("notes", args=[writer.campaign_id])
        return Outcome("The vault had no new page, so nothing was changed.", url, "Go to the wiki")
    message = f"Imported {count:,} page{pluralize(count)}"
    message += f" with {pictures:,} picture{pluralize(pictures)}" if pictures else ""
    message += ", for GMs only."
    if unreadable := plan.noted.get(Remark.UNREADABLE):
        message += f" {Remark.UNREADABLE.value}: {listed(unreadable)}."
    query = urlencode({"saved_at": writer.campaign.clock.isoformat()})
    url = f"{reverse('pages_open', args=[writer.campaign_id])}?{query}"
    return Outcome(message, url, "See them, and choose which to open")
