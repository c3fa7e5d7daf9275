import secrets
import uuid
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.casing import AnyCase
from accounts.notifications import notify_access_changed

NAME_LENGTH = 100


def new_code() -> str:
    """The secret in a link: 128 random bits."""
    return secrets.token_urlsafe(16)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        name = " ".join(User.normalize_username(username or "").split())
        # Among namesakes, the one whom this spelling has always signed in.
        closeness = models.Case(
            models.When(username=name, then=0), models.When(username__iexact=name, then=1)
        )
        return self.filter(username__any_case=name).order_by(closeness, "namesake")[:1].get()


class User(AbstractBaseUser):
    """An account. It is disabled or anonymised, never deleted: the record points at it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField("name", max_length=NAME_LENGTH, unique=True)
    # Above 0 only where the database's locale once let in both Zoë and ZOË. Each keeps their name.
    namesake = models.PositiveSmallIntegerField(default=0, db_default=0)
    display_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    email = models.EmailField(blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    is_active = models.BooleanField(default=True)
    is_owner = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    # Raising one ends, for good, the sign-ins or the password links made before.
    sign_in_series = models.PositiveIntegerField(default=0)
    link_series = models.PositiveIntegerField(default=0)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                AnyCase("username"),
                "namesake",
                name="user_name_unique_in_any_case",
                violation_error_message="Someone here already has that name.",
            )
        ]
        triggers = [notify_access_changed("id", "password", "is_active")]

    def __str__(self) -> str:
        return self.display_name or self.username

    def get_session_auth_hash(self) -> str:
        """Django signs a session out once this is no longer what it was at signing in."""
        of_password = super().get_session_auth_hash()
        if not self.sign_in_series:
            return of_password
        return salted_hmac(str(self.sign_in_series), of_password, algorithm="sha256").hexdigest()


class Site(models.Model):
    """What belongs to the whole site. There is one row, made when it is first needed."""

    owner_code = models.CharField(max_length=32, default=new_code)
    open_sign_up = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "This site"


class Guess(models.Model):
    """One try at a secret link that led nowhere."""

    guesser = models.CharField(max_length=64, db_index=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Guess by {self.guesser}"


class SpentKey(models.Model):
    """A write that came with a one-time key, and how it was answered. See `accounts.once`."""

    # Of the key and whose it is.
    digest = models.CharField(max_length=64, primary_key=True)
    # Of what was asked, to tell a retry from another call under the same key.
    asked = models.CharField(max_length=64)
    answer = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.digest


class Task(models.Model):
    """Long work that an account asked for, done outside the request. See `accounts.tasks`."""

    class State(models.TextChoices):
        RECEIVING = "receiving", "Storing the upload"
        HELD = "held", "Waiting for you"
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="tasks")
    kind = models.CharField(max_length=40)
    title = models.CharField(max_length=2 * NAME_LENGTH)
    # Its page offers `again_url`, if that is among them, when it has come to nothing.
    arguments = models.JSONField(default=dict)
    # Of the form's one-time key and its file, by which a second sending finds this task.
    digest = models.CharField(max_length=64, blank=True)
    upload_bytes = models.PositiveBigIntegerField(default=0)
    # What it counts for against the account's quota.
    megabytes = models.PositiveIntegerField(default=0)
    # Long tasks have a queue of their own, so that a short one never waits for minutes.
    is_long = models.BooleanField(default=False)
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Attempts that a clean stop ended, which are not held against it.
    stops = models.PositiveSmallIntegerField(default=0)
    percent = models.PositiveSmallIntegerField(null=True, blank=True)
    # What came of it, or why it failed, and the address and words of a link to the result.
    # While it is held, the address is that of its preview.
    message = models.TextField(blank=True)
    url = models.TextField(blank=True)
    link = models.TextField(blank=True)
    # What its first part found, until it ends. It is for its own kind to show, to whom it sees fit.
    findings = models.JSONField(null=True, blank=True)
    # The id of the one thing that it made, if it made one: a campaign, or an imported log.
    made = models.UUIDField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user"], condition=models.Q(ended_at=None), name="one_task_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("task", args=[self.id])

    @property
    def is_at_rest(self) -> bool:
        """Whether it has ended, or goes on only once its owner says so."""
        return bool(self.ended_at) or self.state == self.State.HELD


class TaskPiece(models.Model):
    """Part of a task's upload, until the task ends. Backups leave these out."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="pieces", db_index=False)
    number = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "number"], name="task_piece_once")]

    def __str__(self) -> str:
        return f"Piece {self.number} of {self.task_id}"
