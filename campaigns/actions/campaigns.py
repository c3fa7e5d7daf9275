from collections.abc import Callable
from dataclasses import asdict
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, ProhibitNullCharactersValidator
from django.db import transaction
from django.db.models import F
from django.shortcuts import get_object_or_404

from accounts.actions.accounts import account_lock
from accounts.models import User
from accounts.registries import Registry
from accounts.validation import errors_under, tidy_name
from campaigns import limits
from campaigns.access.members import restorable_memberships
from campaigns.actions.events import event_for, event_store_once
from campaigns.actions.locking import GMS, locked, now
from campaigns.actions.sessions import session_end
from campaigns.models import Campaign, Event, Member, Rendering, Role, SavedTest
from campaigns.rulebooks.reading import checked_rulebook
from campaigns.secret_blocks import has_secrets
from campaigns.systems import SYSTEMS, System
from campaigns.systems.games import OWN_RULEBOOK, game_keys, game_named
from campaigns.systems.rulebook import RulebookSystem
from campaigns.text import fold
from engine.rulebooks import games

# Each takes the GM who has just written the campaign's description.
AFTER_DESCRIBING = Registry[Callable[[Member], None]]()


def campaign_create(
    *,
    user: User,
    name: str,
    system: str,
    description: str = "",
    rulebook: str = "",
    new_id: UUID | None = None,
) -> Member:
    """Make a campaign with its game's starting lists, and return its first GM.

    `rulebook` is the text of the GM's own, for which `system` is "rulebook".
    """
    rules, text = _starting_rules(system, rulebook)
    _require_no_secrets(description)
    with transaction.atomic():
        user = account_lock(user)
        if new_id and (made := user.members.filter(campaign=new_id).first()):
            return made
        campaign = Campaign(name=tidy_name(name, "name"), system=system, description=description)
        campaign.id = new_id or uuid4()
        campaign.created_at = campaign.clock = now()
        campaign.start_lists(rules)
        _validate(campaign)
        campaign.save()
        SavedTest.objects.bulk_create(
            SavedTest(campaign=campaign, **asdict(test)) for test in rules.starting_tests
        )
        # Gives the first open table a place in the stream to resume from.
        event_for(campaign, Event.Kind.SESSION).save()
        gm = campaign.members.create(
            user=user, name=str(user), role=Role.GM, joined_at=campaign.clock
        )
        if text:
            campaign.rulebook = campaign.rulebook_versions.create(
                number=1, text=text, author=gm, created_at=campaign.clock
            )
            campaign.save(update_fields=["rulebook"])
        _follow_description(gm)
        return gm


def campaign_update(
    *,
    actor: Member,
    name: str | None = None,
    description: str | None = None,
    luck_enabled: bool | None = None,
    posting: str | None = None,
) -> Campaign:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        if name is not None and (name := tidy_name(name, "name")) != campaign.name:
            campaign.name = name
            # Calendars show the name in each session's event.
            campaign.sessions.exclude(planned_for=None).update(revision=F("revision") + 1)
        if description is not None and description != campaign.description:
            _require_no_secrets(description)
            campaign.description = description
            Rendering.objects.filter(id=campaign.id).delete()
            _follow_description(actor)
        if luck_enabled is not None and luck_enabled != campaign.luck_enabled:
            campaign.luck_enabled = luck_enabled
            event_store_once(event_for(campaign, Event.Kind.PARTY))
        if posting is not None and posting != campaign.posting:
            campaign.posting = posting
            event_store_once(event_for(campaign, Event.Kind.PARTY))
        _validate(campaign)
        campaign.save(update_fields=["name", "description", "luck_enabled", "posting"])
        return campaign


def campaign_set_archived(*, actor: Member, archived: bool) -> Campaign:
    """Archiving ends the live session, which nobody could end afterwards."""
    with locked(actor, GMS, even_if_archived=True) as actor:
        campaign = actor.campaign
        if archived == bool(campaign.archived_at):
            return campaign
        if archived and campaign.live_session_id:
            session_end(actor=actor, session_id=campaign.live_session_id)
            campaign.refresh_from_db()
        campaign.archived_at = campaign.clock if archived else None
        campaign.save(update_fields=["archived_at"])
        event_for(campaign, Event.Kind.SESSION).save()
        return campaign


def campaign_delete(*, actor: Member, name: str) -> Campaign:
    """Hide it from everyone until it is restored or purged. `name` is the GM's confirmation."""
    with locked(actor, GMS, even_if_archived=True) as actor:
        campaign = actor.campaign
        if fold(name).split() != fold(campaign.name).split():
            raise ValidationError({"name": f"To delete it, type its name: {campaign}."})
        campaign.deleted_at = now()
        campaign.save(update_fields=["deleted_at"])
        # Writing the role fires the trigger that makes each member's streams authorise again.
        campaign.members.filter(left_at=None).exclude(user=None).update(role=F("role"))
        return campaign


@transaction.atomic
def campaign_restore(*, user: User, campaign_id: UUID) -> Campaign:
    # The usual lock finds no deleted campaign. This one keeps a purge from starting meanwhile.
    places = restorable_memberships(account_lock(user)).select_for_update(of=["campaign"])
    campaign = get_object_or_404(places, campaign=campaign_id).campaign
    campaign.deleted_at = None
    campaign.save(update_fields=["deleted_at"])
    return campaign


def _starting_rules(system: str, rulebook: str) -> tuple[System, str]:
    """The rules that a campaign starts with, and their text if they are a rulebook."""
    if system == OWN_RULEBOOK:
        if not rulebook.strip():
            raise ValidationError({"rulebook": "Give the rulebook that you play by."})
        text, book = checked_rulebook(rulebook, "rulebook")
        return RulebookSystem(system, book), text
    if system not in game_keys():
        keys = ", ".join([*game_keys(), OWN_RULEBOOK])
        raise ValidationError({"system": f"Choose one of: {keys}."})
    if rulebook:
        problem = f"To play by a rulebook of your own, choose “{OWN_RULEBOOK}” as the system."
        raise ValidationError({"rulebook": problem})
    return game_named(system), "" if system in SYSTEMS else games.text(system)


def _follow_description(writer: Member) -> None:
    for follow in AFTER_DESCRIBING.values():
        follow(writer)


def _require_no_secrets(description: str) -> None:
    if has_secrets(description):
        problem = "The description has no secret blocks, and every member reads it. Use a page."
        raise ValidationError({"description": problem})


def _validate(campaign: Campaign) -> None:
    campaign.clean_fields(exclude=["lists"])
    with errors_under("description"):  # A text field's own `max_length` binds only forms.
        MaxLengthValidator(limits.NOTE_LENGTH)(campaign.description)
        ProhibitNullCharactersValidator()(campaign.description)
