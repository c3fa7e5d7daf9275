"""What a channel is owed, read as a spectator would see it at this moment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from bridges.discord.cards import (
    Card,
    fit_in_a_message,
    greeting_card,
    line_card,
    post_card,
    reminder_card,
    request_card,
    roll_card,
)
from bridges.models import DiscordWebhook
from campaigns.access.events import visible_events
from campaigns.models import Event, GameSession, Member
from rolls.access.amendments import see_amendments
from rolls.access.request_view import see_request
from rolls.access.requests import visible_requests, with_sides
from rolls.access.roll_view import see
from rolls.access.rolls import visible_rolls, with_record
from rolls.access.visibility import onlooker
from rolls.models import Amendment
from scenes.access.lines import visible_lines
from scenes.access.posts import see_posts, visible_posts
from scenes.actions.lines import LINE_EVENT
from scenes.actions.posts import AHEAD_OF_ITS_ROLLS, POST_EVENT

EVENTS_AT_ONCE = 50
NOTICE = timedelta(hours=24)


@dataclass
class Batch:
    """One message, and where its webhook will stand once it is delivered."""

    cursor: int
    reminded: list[str] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)

    def take(self, card: Card) -> bool:
        """Add a card if there is room for it."""
        if fits := fit_in_a_message([*self.cards, card]):
            self.cards.append(card)
        return fits

    def settle(self, webhook: DiscordWebhook) -> None:
        """It is dealt with, and what it covers is not to be posted again."""
        changes: dict[str, object] = {"cursor": self.cursor, "reminded": self.reminded}
        if webhook.owes_greeting:  # One that was asked for meanwhile is still owed.
            changes["owes_greeting"] = False
        if any(getattr(webhook, name) != value for name, value in changes.items()):
            DiscordWebhook.objects.filter(id=webhook.id).update(**changes)

    @property
    def is_empty(self) -> bool:
        return not self.cards

    @property
    def message(self) -> dict[str, object]:
        return {"embeds": [card.embed for card in self.cards], "allowed_mentions": {"parse": []}}


def site_url_of(webhook: DiscordWebhook) -> str:
    return settings.ROLLBOOK_URL or webhook.site_url


def imminent_sessions() -> QuerySet[GameSession]:
    """A whole day counts from its noon, so its reminder comes in the middle of the day before."""
    now = timezone.now()
    planned = GameSession.objects.filter(started_at=None, cancelled_at=None)
    return planned.filter(planned_for__range=(now, now + NOTICE)).order_by("planned_for", "id")


def next_post(webhook: DiscordWebhook) -> Batch:
    viewer, site_url = onlooker(webhook.campaign), site_url_of(webhook)
    batch = Batch(webhook.cursor)
    if webhook.owes_greeting:
        batch.take(greeting_card(webhook.campaign, site_url))
    for session in imminent_sessions().filter(campaign=webhook.campaign):
        starts = int(session.planned_for.timestamp()) if session.planned_for else 0
        key = f"{session.id} {session.planned_day or starts}"
        card = reminder_card(session, starts, site_url)
        if key in webhook.reminded or (webhook.posts_reminders and batch.take(card)):
            batch.reminded.append(key)

    events = list(visible_events(viewer).filter(id__gt=webhook.cursor)[:EVENTS_AT_ONCE])
    cards: dict[int, Card] = {}
    if events and webhook.posts_rolls:
        cards.update(_roll_cards(viewer, events, site_url))
        cards.update(_line_cards(viewer, events))
    if events and webhook.posts_requests:
        cards.update(_request_cards(viewer, events, site_url))
    if events and webhook.posts_story:
        cards.update(_post_cards(viewer, events, site_url))
    if cards:
        # Read after the events, so that it has every one that was stored along with them.
        told = DiscordWebhook.objects.filter(id=webhook.id).values_list("told", flat=True)
        for event_id in told.first() or ():
            cards.pop(event_id, None)
    for event in events:
        if event.id in cards and not batch.take(cards[event.id]):
            break
        batch.cursor = event.id
    return batch


def _roll_cards(
    viewer: Member, events: Sequence[Event], site_url: str
) -> Iterator[tuple[int, Card]]:
    """A roll is posted for the event that made it what it now is.

    So one that changed while it waited is posted once, and a star or a note posts nothing.
    A folded roll is left to the line that stands for it, as on the table.
    """
    made = {event.subject: event.id for event in events if event.kind == Event.Kind.ROLL}
    changed = {(e.subject, e.created_at): e.id for e in events if e.kind == Event.Kind.ROLL_CHANGE}
    ids = [*made, *(subject for subject, _ in changed)]
    rolls = list(with_record(visible_rolls(viewer).filter(id__in=ids, folded=False)))
    amendments: dict[UUID, list[Amendment]] = defaultdict(list)
    telling = Amendment.objects.filter(roll__in=rolls).exclude(kind=Amendment.Kind.MOVE)
    for amendment in telling.select_related("author").order_by("number"):
        amendments[amendment.roll_id].append(amendment)

    for roll in rolls:
        if not (seen := see(roll, viewer)):
            continue
        # One that was stored after the roll was read is left to its own event.
        read = [each for each in amendments[roll.id] if each.number <= roll.revision]
        if changes := see_amendments(roll, viewer, read):
            event_id, change = changed.get((roll.id, changes[-1].created_at)), changes[-1].label
            if changes[-1].kind == Amendment.Kind.AUDIENCE:
                change = "Shown to the table"
        else:
            event_id, change = made.get(roll.id), "Reroll" if seen.is_reroll else ""
        if event_id:
            yield event_id, roll_card(seen, site_url, change)


def _line_cards(viewer: Member, events: Sequence[Event]) -> Iterator[tuple[int, Card]]:
    written = {event.subject: event.id for event in events if event.kind == LINE_EVENT}
    for line in visible_lines(viewer).filter(id__in=written):
        yield written[line.id], line_card(line)


def _post_cards(
    viewer: Member, events: Sequence[Event], site_url: str
) -> Iterator[tuple[int, Card]]:
    """A post goes once, as it now reads, for the event of its writing and not for a later edit."""
    announced = {(e.subject, e.created_at): e.id for e in events if e.kind == POST_EVENT}
    posts = visible_posts(viewer).filter(id__in=[subject for subject, _ in announced])
    for post in see_posts(posts, viewer):
        if event_id := announced.get((post.id, post.created_at + AHEAD_OF_ITS_ROLLS)):
            yield event_id, post_card(post, site_url)


def _request_cards(
    viewer: Member, events: Sequence[Event], site_url: str
) -> Iterator[tuple[int, Card]]:
    opened = {event.subject: event.id for event in events if event.kind == Event.Kind.REQUEST}
    for request in with_sides(visible_requests(viewer).filter(id__in=opened)):
        seen = see_request(request, viewer, with_prompts=False)
        if seen and seen.is_open:
            yield opened[request.id], request_card(seen, site_url)
