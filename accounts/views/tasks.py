"""A task's page, and the answer of a view that has started one."""

from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.actions.tasks import task_cancel
from accounts.form_handling import errors_flashed
from accounts.models import Task
from accounts.once.pages import FIELD as ONCE
from accounts.policies import SignedInRequest, signed_in
from accounts.tasks.access import get_task, tasks_ahead
from accounts.tasks.running import runner_is_up, task_wait
from accounts.turns import standing_by

QUICK_SECONDS = 3
LATER = "The site or its database is stopping. This goes on when it is back."


@signed_in
@require_safe
@never_cache
def page(request: SignedInRequest, task_id: UUID) -> HttpResponse:
    task = get_task(request.user, task_id)
    if request.htmx and task.is_at_rest:
        return HttpResponseClientRefresh()
    if task.state == Task.State.HELD:
        return redirect(task.url)
    template = "tasks/page.html#progress" if request.htmx else "tasks/page.html"
    ahead = tasks_ahead(task) if task.state == Task.State.WAITING else 0
    return TemplateResponse(request, template, {"task": task, "ahead": ahead})


@signed_in
@require_POST
def cancel(request: SignedInRequest, task_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        task_cancel(user=request.user, task_id=task_id)
    return redirect("task", task_id)


def answer_with(request: HttpRequest, task: Task, *, may_be_quick: bool = False) -> HttpResponse:
    """A program sends no one-time key, and expects the work to be done when it gets its answer.

    A person is answered likewise if the task `may_be_quick`, and is.
    """
    if may_be_quick:
        with standing_by():
            task_wait(task, seconds=QUICK_SECONDS)
    is_person = ONCE in request.POST
    if is_person and not (may_be_quick and task.is_at_rest):
        return follow(task)
    return _result_of(request, task)


def follow(task: Task) -> HttpResponse:
    """Lead a person to the task's page. Where nothing else would run the task, run it first."""
    if not runner_is_up():
        with standing_by():
            task_wait(task)
    return redirect(task)


def _result_of(request: HttpRequest, task: Task) -> HttpResponse:
    """Wait, and then lead to the result or raise the reason that there is none."""
    with standing_by(), suppress(OperationalError):
        task_wait(task)
    if task.state == Task.State.HELD:
        return redirect(task.url)
    if not task.ended_at:  # A 503 would ask for a second sending, but the task is still to come.
        headers = {"Location": task.get_absolute_url()}
        return HttpResponse(LATER, "text/plain; charset=utf-8", status=202, headers=headers)
    if task.state != Task.State.DONE:
        reason = task.message or "This was cancelled."
        raise ValidationError({"file": reason} if task.upload_bytes else reason)
    messages.success(request, task.message)
    return redirect(task.url)
