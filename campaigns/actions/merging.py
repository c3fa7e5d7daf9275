"""Making one member of two: a place that an import left, and the person whose place it was."""

from collections.abc import Callable, Iterator
from typing import Any
from uuid import UUID

import pgtrigger
from django.contrib.postgres.fields import ArrayField
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Field, QuerySet, UUIDField
from psycopg.errors import UniqueViolation

from accounts.registries import Registry
from campaigns.access.members import get_member
from campaigns.access.places import higher_role, members_with_accounts
from campaigns.actions.locking import GMS, locked
from campaigns.actions.members import member_retire
from campaigns.actions.notices import notices_follow_role
from campaigns.models import Member
from campaigns.models.lookups import campaign_lookups

# What an app works out again from members' ids. Each step gets the member who remains.
AFTER_MERGE: Registry[Callable[[Member], None]] = Registry()


def member_merge(*, actor: Member, member_id: UUID, into_id: UUID) -> Member:
    """Give a place that has no account to a member who has one. Returns that member."""
    with locked(actor, GMS) as actor:
        place = get_member(actor, member_id)
        member = members_with_accounts(actor).filter(id=into_id).first()
        if member is None:
            raise ValidationError({"into_id": "Choose a member who has an account."})
        place_merge(place, member)
        return member


def place_merge(place: Member, member: Member) -> None:
    """All that was the place's becomes the member's. The caller holds the lock, and a GM's say."""
    if place.user_id:
        raise ValidationError(f"{place} already has an account.")
    campaign = member.campaign
    campaign.invitations.filter(claims=place, revoked_at=None).update(revoked_at=campaign.clock)
    # The record's triggers guard what it says. These statements write nothing but members' ids.
    with pgtrigger.ignore():
        for key in keys_to_members():
            _repoint(key, place, member)
        for rows, name in _lists_of_ids(campaign.id):
            _relist(rows, name, place, member)
    place.merged_into = member
    place.save(update_fields=["merged_into"])
    for step in AFTER_MERGE.values():
        step(member)

    member.role = higher_role(member, place)
    member.save(update_fields=["role"])
    member_retire(place)
    notices_follow_role(member)


def keys_to_members() -> "list[Field[Any, Any]]":
    """Every foreign key to a member, in any app, those behind many-to-many fields included."""
    fields = (field for model in campaign_lookups() for field in model._meta.local_fields)
    return [field for field in fields if field.related_model is Member]


def _repoint(key: "Field[Any, Any]", place: Member, member: Member) -> None:
    """Where there can be only one of a thing, such as a reply, the member's own is kept."""
    rows = key.model._base_manager.filter(**{key.name: place})
    if not _moved(rows, key.name, member):
        for pk in list(rows.values_list("pk", flat=True)):
            if not _moved(row := rows.filter(pk=pk), key.name, member):
                row.delete()


def _moved(rows: QuerySet[Any], name: str, member: Member) -> bool:
    try:
        with transaction.atomic():
            rows.update(**{name: member})
    except IntegrityError as error:
        if not isinstance(error.__cause__, UniqueViolation):
            raise
        return False
    return True


def _lists_of_ids(campaign_id: UUID) -> Iterator[tuple[QuerySet[Any], str]]:
    """No two things share an id, so a list that holds a member's is a list of members."""
    for model, lookup in campaign_lookups().items():
        for field in model._meta.local_fields:
            if isinstance(field, ArrayField) and isinstance(field.base_field, UUIDField):
                yield model._base_manager.filter(**{lookup: campaign_id}), field.name


def _relist(rows: QuerySet[Any], name: str, place: Member, member: Member) -> None:
    """There are many rows and few different lists, so each list is rewritten once."""
    naming = rows.filter(**{f"{name}__contains": [place.id]})
    for ids in list(naming.order_by().values_list(name, flat=True).distinct()):
        naming.filter(**{name: ids}).update(**{name: sorted({*ids, member.id} - {place.id})})
