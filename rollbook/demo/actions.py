from datetime import timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.actions.accounts import account_create
from accounts.actions.owner import site_lock
from accounts.actions.tasks import task_start
from accounts.models import Task, User
from accounts.tasks.kinds import Outcome, Progress
from campaigns.actions.campaigns import campaign_create
from campaigns.actions.locking import backdated
from campaigns.models import Campaign, Member, Role
from rollbook.demo.drowned_bell.story import DrownedBell
from rollbook.demo.last_train.story import LastTrain
from rollbook.demo.table import Table
from rollbook.demo.winter_post.story import WinterPost

Story = type[DrownedBell | LastTrain | WinterPost]

STORIES: tuple[Story, ...] = (DrownedBell, LastTrain, WinterPost)
BEGAN = timedelta(days=28)
KIND = "demo"


@transaction.atomic
def demo_create(*, user: User | None = None) -> list[Campaign]:
    """Add the demo campaigns that the user, or else the site's owner, does not run already.

    While there is no owner, they wait for `demo_claim`.
    """
    # A second click waits here and then finds them made. So does `owner_create`.
    site_lock()
    user = user or User.objects.filter(is_owner=True).first()
    present = set(_demo_gms(user).values_list("campaign__name", flat=True))
    return [_play(story, user) for story in STORIES if story.name not in present]


def demo_start(*, user: User) -> Task:
    return task_start(user=user, kind=KIND, title="Playing the demo campaigns")


def demo_work(task: Task, progress: Progress) -> Outcome:
    demo_create(user=task.user)
    message = "The demo campaigns are ready. You are their GM, so try anything."
    return Outcome(message, url=reverse("home"), link="Look around")


def demo_claim(*, user: User, **signal: object) -> None:
    """Make the new owner the GM of the demo campaigns that were waiting for one."""
    _demo_gms(None).update(user=user, name=str(user))


def _demo_gms(user: User | None) -> QuerySet[Member]:
    demos = Campaign.objects.filter(name__in=[story.name for story in STORIES], deleted_at=None)
    if user is None:  # An imported copy has a GM without an account too, but is somebody's.
        demos = demos.exclude(id__in=Member.objects.exclude(user=None).values("campaign"))
    return Member.objects.filter(campaign__in=demos, user=user, role=Role.GM, left_at=None)


def _play(story: Story, user: User | None) -> Campaign:
    today = timezone.now().astimezone(ZoneInfo(user.time_zone if user else "UTC"))
    founder = user or account_create(username=str(uuid4()), password=None)
    with backdated(today - BEGAN):
        gm = campaign_create(
            user=founder, name=story.name, system=story.system, description=story.description
        )
    if user is None:  # Only an account can start a campaign. This one is never committed.
        gm.user, gm.name = None, "Demo GM"
        gm.save()
        founder.delete()
    story(Table(gm, today)).play()
    return gm.campaign
